// Straight lines and points on the plot of a target r against one input x.

import { label, polyline } from "./shapes.js";

/**
 * The line y = w₀ + w₁x, dashed, with its name at a share of the way across the plot.
 * @type {(pen: CanvasRenderingContext2D, view: Projection, weights: number[], colour: string, name: string, share?: number) => void}
 */
export function namedLine(pen, view, [bias, slope], colour, name, share = 0.88) {
  const [left, named, right] = [0, share, 1].map((along) => {
    const [x] = view.place(along * view.size, 0);
    return [x, bias + slope * x];
  });
  polyline(pen, view, [left, right], { colour, width: 1.75, dash: [7, 5] });
  const side = share < 0.5 ? 1 : -1;
  label(pen, view, named, name, colour, [16 * side * Math.sign(slope), 19 * side]);
}

/** @type {(pen: CanvasRenderingContext2D, view: Projection, data: Points, row: number, radius: number) => void} */
export function traceDisc(pen, view, { inputs, targets }, row, radius) {
  pen.beginPath();
  pen.arc(view.x(inputs[row][0]), view.y(targets[row]), radius, 0, 2 * Math.PI);
}
