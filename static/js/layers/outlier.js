// The last point, as a handle to drag away from its class.

import { withMoved } from "../core/points.js";
import { label } from "../draw/shapes.js";
import { snapped } from "../ui/format.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, { data: { inputs, targets, classes } }) {
    const last = inputs.length - 1;
    label(pen, view, inputs[last], `${classes?.[targets[last]]} outlier`, undefined, [0, 24]);
  },

  handles: ({ data: { inputs } }, { editor }) => [
    {
      label: "Drag the outlier",
      place: inputs[inputs.length - 1],
      move(place, gesture) {
        const tidy = place.map((x) => snapped(x, 0.1));
        editor.editPoints((points) => withMoved(points, inputs.length - 1, tidy), gesture);
      },
    },
  ],
};
