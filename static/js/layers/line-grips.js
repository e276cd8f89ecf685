// Two handles on a regression line. Dragging one up or down turns the line about the other.

import { snapped } from "../ui/format.js";

const STEP = 0.01;

/** @type {Layer} */
export const layer = {
  handles({ state, grid }, { editor }) {
    const [bias, slope] = state.weights[0][0];
    const [left, right] = grid.bounds[0];
    const places = [0.1, 0.9].map((share) => {
      const x = left + share * (right - left);
      return [x, bias + slope * x];
    });
    return ["left", "right"].map((side, i) => ({
      label: `Move the line's ${side} end`,
      place: places[i],
      move([, height], gesture) {
        const [x, y] = places[1 - i];
        const w = (height - y) / (places[i][0] - x);
        editor.setWeights([[[y - w * x, w].map((weight) => snapped(weight, STEP))]], gesture);
      },
    }));
  },
};
