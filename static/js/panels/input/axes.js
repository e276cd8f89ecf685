import { palette } from "../../draw/palette.js";
import { PLOTLY_CONFIG, plotly, themedLayout } from "../../draw/plotly.js";
import { throttled } from "../../ui/dom.js";
import { axisTitles, isNamed, plainForPlotly, shortened } from "../../ui/names.js";

export const MARGIN = { l: 44, r: 12, t: 8, b: 34 };
const LETTER_WIDTH = 7.5;

/** Ticks such as 0.9975 or 2007.5 would run into the title, unless they are turned on their side. */
function hasLongTicks(/** @type {Range2} */ [low, high]) {
  const largest = Math.max(-low, high);
  return largest > 12 * (high - low) || high - low < 0.3 || largest >= 1e5 || low <= -100;
}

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
    const { bounds, points, axes, picture } = store.get();
    if (!points) return;
    const titles = axisTitles(points, axes, view().size > 240 ? picture?.slice : null).map(
      (title) => plainForPlotly(shortened(title, Math.floor(view().size / LETTER_WIDTH))),
    );
    const [xaxis, yaxis] = bounds.map((range, i) => ({
      range: [...range],
      title: { text: titles[i], standoff: 2, font: { size: 13 } },
      fixedrange: true,
      showgrid: false,
      zeroline: false,
      ticks: "outside",
      ticklen: 4,
      tickcolor: palette().strongLine,
      ...(isNamed(points) && { tickangle: i && hasLongTicks(range) ? -90 : 0, nticks: 7 }),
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
  store.watch(["picture"], ({ axes }) => axes === "principal" && draw());
  return draw;
}
