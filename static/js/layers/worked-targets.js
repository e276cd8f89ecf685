// A handle on each target of the point whose update is being worked.

import { placesOf } from "../core/points.js";
import { snapped } from "../ui/format.js";

/** @type {Layer} */
export const layer = {
  handles({ studies, data }, { editor }) {
    const { point } = studies.worked_update;
    return placesOf(data, point).map((place, output) => ({
      label: `Drag the target of output ${output + 1}`,
      place,
      hollow: true,
      move: ([, height], gesture) =>
        editor.editPoints((points) => {
          const moved = [points.targets[point]].flat().with(output, snapped(height, 0.05));
          return { ...points, targets: points.targets.with(point, Object(moved)) };
        }, gesture),
    }));
  },
};
