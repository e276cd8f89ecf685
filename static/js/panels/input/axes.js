import { isCurve } from "../../core/points.js";
import { palette } from "../../draw/palette.js";
import { PLOTLY_CONFIG, plotly, themedLayout } from "../../draw/plotly.js";
import { throttled } from "../../ui/dom.js";

export const MARGIN = { l: 44, r: 12, t: 8, b: 34 };

/**
 * Plotly's plotting area is made to cover the canvases exactly.
 * @param {HTMLElement} element
 * @param {Store} store
 * @param {() => import("../../draw/canvas.js").Projection} view
 * @returns {() => void} draws the axes again
 */
export function mountAxes(element, store, view) {
  let drawn = "";
  Object.assign(element.style, { left: `${-MARGIN.l}px`, top: `${-MARGIN.t}px` });

  const draw = throttled(async () => {
    const library = await plotly;
    const { bounds, points } = store.get();
    if (!points) return;
    const titles = isCurve(points) ? ["input x", "target r"] : ["x₁", "x₂"];
    const [xaxis, yaxis] = bounds.map((range, i) => ({
      range: [...range],
      title: { text: titles[i], standoff: 2, font: { size: 13 } },
      fixedrange: true,
      showgrid: false,
      zeroline: false,
      ticks: "outside",
      ticklen: 4,
      tickcolor: palette().strongLine,
    }));
    const layout = {
      ...themedLayout(),
      width: view().size + MARGIN.l + MARGIN.r,
      height: view().size + MARGIN.t + MARGIN.b,
      margin: { ...MARGIN, autoexpand: false },
      xaxis,
      yaxis,
    };
    if (drawn === JSON.stringify(layout)) return;
    drawn = JSON.stringify(layout);
    library.react(element, [], layout, { ...PLOTLY_CONFIG, staticPlot: true });
  }, 30);

  store.watch(["bounds", "points", "theme"], draw);
  return draw;
}
