import { h, throttled } from "../ui/dom.js";
import { PLOTLY_CONFIG, plotly, themedLayout } from "./plotly.js";

const REDRAW_MS = 50;

/**
 * A Plotly chart that fills what is left of a panel, and follows the picture.
 * @param {HTMLElement} panel
 * @param {Store} store
 * @param {string} summary what it shows, for those who cannot see it
 * @param {(picture: Picture) => {data: object[], layout: object}} figure
 * @returns {HTMLElement} the element that Plotly draws in
 */
export function mountChart(panel, store, summary, figure) {
  const chart = h("div", { class: "chart" });
  const room = panel.appendChild(
    h("div", { class: "fill", role: "img", "aria-label": summary }, chart),
  );
  let drawn = "";

  const draw = throttled(async () => {
    const library = await plotly;
    const { picture } = store.get();
    const { clientWidth: width, clientHeight: height } = room;
    if (!width) {
      // A hidden 3-D chart would hold on to one of the few WebGL contexts.
      if (drawn) library.purge(chart);
      drawn = "";
    }
    if (!width || !picture) return;
    const { data, layout } = figure(picture);
    const whole = {
      ...themedLayout(),
      margin: { l: 44, r: 12, t: 8, b: 36 },
      ...layout,
      width,
      height,
    };
    const key = JSON.stringify([data, whole]);
    if (key === drawn) return;
    drawn = key;
    library.react(chart, data, whole, PLOTLY_CONFIG);
  }, REDRAW_MS);

  new ResizeObserver(draw).observe(room);
  store.watch(["picture", "playhead", "theme"], draw);
  return chart;
}
