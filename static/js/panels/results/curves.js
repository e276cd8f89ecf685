// Training and test error and accuracy against the epoch.

import { errorRange, mountLiveChart, roundedUp } from "../../draw/live-chart.js";
import { palette } from "../../draw/palette.js";
import { themedLayout } from "../../draw/plotly.js";
import { h } from "../../ui/dom.js";

/** @param {AppState} now */
function traces({ moments, experiment }) {
  const { ink, accent } = palette();
  const x = moments.map(({ epoch }) => epoch);
  const fit = experiment.task === "regression" ? "r2" : "accuracy";
  return /** @type {const} */ (["error", fit]).flatMap((measure, side) =>
    /** @type {const} */ (["train", "test"]).map((part) => ({
      x,
      y: moments.map(({ metrics }) => metrics[`${part}_${measure}`]),
      name: part,
      xaxis: side ? "x2" : "x",
      yaxis: side ? "y2" : "y",
      mode: "lines",
      line:
        part === "train"
          ? { color: ink, width: 1.75 }
          : { color: accent, width: 1.75, dash: "4px,2px" },
    })),
  );
}

/**
 * @param {AppState} now
 * @param {ReturnType<typeof traces>} data
 * @param {number} width
 */
function layoutFor({ moments, state, logScale, experiment }, data, width) {
  const { line, strongLine, muted, tiny } = palette();
  const margin = { l: 44, r: 14, t: 8, b: 32, autoexpand: false };
  const room = Math.max(1, width - margin.l - margin.r);
  // Between the charts stand the second one's labels, and half of the first one's last epoch.
  const half = (1 - Math.min(0.4, Math.max(0.12, (4.6 * tiny) / room))) / 2;
  const axis = {
    gridcolor: line,
    zeroline: false,
    fixedrange: true,
    nticks: 5,
    ticklabelstandoff: 3,
  };
  const epochs = {
    ...axis,
    range: [0, roundedUp(Math.max(1, moments.at(-1)?.epoch ?? 0))],
    nticks: half * room < 11 * tiny ? 3 : 5,
    tickangle: 0,
    showgrid: false,
    linecolor: strongLine,
    title: { text: "epoch", standoff: 0, font: { size: palette().tiny } },
    hoverformat: ",.1~f",
  };
  const here = moments.find(({ updates }) => updates === state?.updates);
  const rewound = here && here !== moments.at(-1) ? ["x", "x2"] : [];
  const share =
    experiment.task === "regression"
      ? { hoverformat: ".3f" }
      : { tickformat: ".0%", hoverformat: ".1%" };
  return {
    ...themedLayout(),
    margin,
    hovermode: "x unified",
    xaxis: { ...epochs, domain: [0, half] },
    xaxis2: { ...epochs, domain: [1 - half, 1], anchor: "y2" },
    yaxis: {
      ...axis,
      ...errorRange([...data[0].y, ...data[1].y], logScale),
      // An error in a table's own units can be vast, and 1.5×10⁹ would not fit where 1.5B does.
      ...((data[0].y[0] ?? 0) >= 1e4 && { exponentformat: "B" }),
    },
    yaxis2: { ...axis, ...share, range: [0, 1.03], dtick: 0.25, anchor: "x2" },
    shapes: rewound.map((xref) => ({
      type: "line",
      xref,
      yref: "paper",
      x0: here?.epoch,
      x1: here?.epoch,
      y0: 0,
      y1: 1,
      line: { color: muted, width: 1 },
    })),
  };
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mountCurves(element, { store }) {
  const empty = h("p", { class: "prompt" }, "The curves grow here as it learns");
  const { chart, draw } = mountLiveChart(element, ({ width }) => {
    const now = store.get();
    empty.hidden = now.moments.length > 1;
    const data = traces(now);
    return { data, layout: layoutFor(now, data, width) };
  });
  chart.dataset.testid = "curves";
  element.append(empty);
  return draw;
}
