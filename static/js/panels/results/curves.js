// Training and test error and accuracy against the epoch.

import { palette } from "../../draw/palette.js";
import { PLOTLY_CONFIG, plotly, themedLayout } from "../../draw/plotly.js";
import { h, throttled } from "../../ui/dom.js";

const REDRAW_MS = 100;

/** The first of 1, 1.5, 2, 3, 5, 7, 10, … that is at least `value`, so that axes seldom change. */
function roundedUp(/** @type {number} */ value) {
  const decade = 10 ** Math.floor(Math.log10(value));
  return decade * ([1, 1.5, 2, 3, 5, 7].find((step) => step * decade >= value) ?? 10);
}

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
 */
function layoutFor({ moments, state, logScale, experiment }, data) {
  const { line, strongLine, muted } = palette();
  const errors = /** @type {number[]} */ ([...data[0].y, ...data[1].y].filter(Boolean));
  const [least, most] = errors.length ? [Math.min(...errors), Math.max(...errors)] : [0.1, 1];
  const logRange = [Math.ceil(Math.log10(least)) - 1, Math.log10(roundedUp(most))];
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
    showgrid: false,
    linecolor: strongLine,
    title: { text: "epoch", standoff: 0, font: { size: 11 } },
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
    margin: { l: 44, r: 14, t: 8, b: 32, autoexpand: false },
    hovermode: "x unified",
    xaxis: { ...epochs, domain: [0, 0.44] },
    xaxis2: { ...epochs, domain: [0.56, 1], anchor: "y2" },
    yaxis: {
      ...axis,
      type: logScale ? "log" : "linear",
      range: logScale ? logRange : [0, roundedUp(most)],
      ...(logScale && { dtick: Math.ceil((logRange[1] - logRange[0]) / 4) }),
      exponentformat: "power",
      hoverformat: ".3g",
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
  const chart = h("div", { class: "chart", "data-testid": "curves" });
  const empty = h("p", { class: "prompt" }, "The curves grow here as it learns");
  element.append(chart, empty);
  let size = { width: 0, height: 0 };
  let drawnLayout = "";

  const draw = throttled(async () => {
    const library = await plotly;
    const now = store.get();
    empty.hidden = now.moments.length > 1;
    if (!size.width) return;
    const data = traces(now);
    const layout = { ...layoutFor(now, data), ...size };
    if (drawnLayout === JSON.stringify(layout)) {
      // Moving only the lines takes a fraction of the time of drawing the axes again.
      const atOnce = { transition: { duration: 0 }, frame: { duration: 0, redraw: false } };
      library.animate(chart, { data }, atOnce);
    } else {
      drawnLayout = JSON.stringify(layout);
      library.react(chart, data, layout, PLOTLY_CONFIG);
    }
  }, REDRAW_MS);

  new ResizeObserver(([{ contentRect }]) => {
    size = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
    draw();
  }).observe(element);
  return draw;
}
