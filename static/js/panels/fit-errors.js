// Training and validation error by epoch. A click takes the run to an epoch; its fit can be kept.

import { mountChart } from "../draw/chart.js";
import { fitColour } from "../draw/fit-history.js";
import { css, palette } from "../draw/palette.js";
import { axis, chartKey, curve, dots } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";
import { keptFits } from "./fit-errors/kept-fits.js";
import { firstEpoch, lastEpoch, MARGIN, scrubber } from "./fit-errors/scrubber.js";
import { unitsSlider } from "./fit-errors/units-slider.js";

/** @typedef {import("../draw/fit-history.js").Errors} Errors */

const ERROR_TICKS = [-4, -3, -2, -1, 0, 1, 2].flatMap((power) =>
  [1, 2, 5].map((digit) => Number(`${digit}e${power}`)),
);

const INVITATION = {
  text: "The curves grow here as it learns",
  xref: "paper",
  yref: "paper",
  x: 0.5,
  y: 0.5,
  showarrow: false,
  font: { size: 13 },
};

/** @param {Picture} picture */
function figure(picture) {
  /** @type {{errors: Errors[], present: Errors, best: Errors | null, epochs: number[]}} */
  const { errors, present, best, epochs } = picture.studies.fit_history;
  const { ink, accent, positive } = palette();
  const here = present.epoch >= firstEpoch(picture) ? [present] : [];
  const ahead = present.epoch < picture.options.fit_history.ahead;
  const entries = [...errors, ...(ahead ? [] : [present])].filter(
    ({ epoch }) => epoch >= firstEpoch(picture),
  );
  const x = entries.map(({ epoch }) => epoch);
  const parts = /** @type {const} */ ([
    ["training", ink],
    ["validation", accent],
  ]);
  const heights = [...entries, ...here].flatMap((entry) =>
    parts.map(([part]) => entry[part] || 0.1),
  );
  const [least, most] = [Math.min(0.1, ...heights), Math.max(0.5, ...heights)];
  const range = [ERROR_TICKS.findLast((tick) => tick < 0.9 * least) ?? least, 1.3 * most];
  /** @type {(epoch: number, color: string, dash?: string) => object} */
  const upright = (epoch, color, dash) => ({
    type: "line",
    layer: "below",
    yref: "paper",
    x0: epoch,
    x1: epoch,
    y0: 0,
    y1: 1,
    line: { color, width: 1.5, dash },
  });
  const overfits = best?.validation && Number(entries.at(-1)?.validation) > 1.5 * best.validation;
  const lowest = overfits && {
    ...dots([best.epoch], [Number(best.validation)], { color: css(positive), symbol: "diamond" }),
    mode: "markers+text",
    text: ["lowest"],
    textposition: "bottom right",
  };
  return {
    data: [
      ...parts.flatMap(([part, color]) => [
        curve(
          x,
          entries.map((entry) => entry[part]),
          color,
        ),
        dots(
          here.map(({ epoch }) => epoch),
          here.map((entry) => Number(entry[part])),
          { color },
        ),
      ]),
      ...(lowest ? [lowest] : []),
    ],
    layout: {
      xaxis: axis("epoch", {
        type: "log",
        range: [firstEpoch(picture), lastEpoch(picture)].map(Math.log10),
        dtick: 1,
        exponentformat: "none",
        separatethousands: true,
      }),
      yaxis: axis("mean squared error", {
        type: "log",
        range: range.map(Math.log10),
        ...(range[1] < 1000 * range[0] && { tickvals: ERROR_TICKS }),
      }),
      shapes: epochs.filter(Boolean).map((epoch) => upright(epoch, fitColour(picture, epoch))),
      margin: { ...MARGIN, autoexpand: false },
      hovermode: false,
      annotations: entries.length ? [] : [INVITATION],
    },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, app) {
  const hint = h("span", { class: "label" }, "Drag to any epoch");
  element.append(h("header", {}, h("h2", {}, "Error over time"), hint), unitsSlider(app));
  const summary = "The training and validation errors against the epoch";
  const room = /** @type {HTMLElement} */ (
    mountChart(element, app.store, summary, figure).parentElement
  );
  room.role = "group";
  room.append(scrubber(app));
  element.append(chartKey({ boundary: "training", curve: "validation" }), keptFits(app));
}
