// A chart of how many points are wrong as training goes on.

import { palette } from "./palette.js";

/**
 * @param {string} across the title of the horizontal axis
 * @param {number} first where each line starts on that axis
 * @param {{name: string, y: number[], line: object, mode?: string}[]} lines
 */
export function mistakesFigure(across, first, lines) {
  const { line, strongLine } = palette();
  const counts = lines[0].y.length;
  const most = Math.max(1, ...lines.flatMap(({ y }) => y));
  const span = Math.max(8, counts - 1);
  const mode = counts > 1 ? "lines" : "lines+markers";
  const axis = { gridcolor: line, zerolinecolor: strongLine, fixedrange: true };
  return {
    data: lines.map((one) => ({ x0: first, dx: 1, mode, cliponaxis: false, ...one })),
    layout: {
      showlegend: true,
      legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom", itemclick: false },
      margin: { l: 44, r: 12, t: 28, b: 36 },
      xaxis: { ...axis, title: { text: across }, range: [first - span / 40, first + span] },
      yaxis: {
        ...axis,
        title: { text: "Points wrong" },
        range: [-0.3, most + 0.5],
        dtick: Math.ceil(most / 8),
      },
    },
  };
}
