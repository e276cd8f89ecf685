// Plotly takes about a second to load, so it is fetched only once the first picture is up.

import { h } from "../ui/dom.js";
import { pixelRatio } from "../ui/projector.js";
import { palette } from "./palette.js";

const RETRY_MS = 2000;

export const PLOTLY_CONFIG = {
  displayModeBar: false,
  showSendToCloud: false,
  doubleClick: false,
  // By default 3-D is drawn at twice the size, which an ordinary screen only throws away.
  plotGlPixelRatio: Math.min(2, Math.max(1, pixelRatio())),
};

/** @type {(library: Plotly) => void} */
let arrive;
/** @type {Promise<Plotly>} */
export const plotly = new Promise((resolve) => {
  arrive = resolve;
});

export function loadPlotly() {
  const script = h("script", {
    src: new URL("../../plotly.min.js", import.meta.url),
    onload: () => arrive(Object(window).Plotly),
    onerror: () => {
      script.remove();
      setTimeout(loadPlotly, RETRY_MS);
    },
  });
  document.head.append(script);
}

export function themedLayout() {
  const { font, muted, surface, line, ink, tiny } = palette();
  return {
    font: { family: font, size: tiny, color: muted },
    hoverlabel: { bgcolor: surface, bordercolor: line, font: { family: font, color: ink } },
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    showlegend: false,
    dragmode: false,
    uirevision: "constant",
  };
}
