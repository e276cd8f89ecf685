// The boundaries of the online and batch rules, with their earlier ones faint behind them.

import { css, palette } from "../draw/palette.js";
import { zeroLine } from "../draw/shapes.js";

/** @type {Layer} */
export const layer = {
  field(pen, view, { studies }) {
    const { online, batch } = studies.online_and_batch;
    const { accent, positive } = palette();
    /** @type {[number[][], string, number[]][]} */
    const courses = [
      [online.weights, accent, []],
      [batch.weights, css(positive), [9, 6]],
    ];
    for (const [weights, colour, dash] of courses) {
      pen.globalAlpha = 0.3;
      for (const w of weights) zeroLine(pen, view, w, { colour, width: 1, dash });
      pen.globalAlpha = 1;
      zeroLine(pen, view, weights[weights.length - 1], { colour, width: 3, dash });
    }
  },
};
