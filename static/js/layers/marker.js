// The marked input, which studies examine, as a handle to drag.

import { palette } from "../draw/palette.js";
import { label } from "../draw/shapes.js";
import { fixed, snapped } from "../ui/format.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, { marker }) {
    if (!marker) return;
    const text = `x = (${marker.map((x) => fixed(x, 1)).join(", ")})`;
    label(pen, view, [marker[0], marker[1] ?? 0], text, palette().ink);
  },

  handles: ({ marker }, { editor }) =>
    marker
      ? [
          {
            label: "Drag the input x",
            place: [marker[0], marker[1] ?? 0],
            move: (place, gesture) =>
              editor.change(
                { marker: place.slice(0, marker.length).map((x) => snapped(x, 0.1)) },
                gesture,
              ),
          },
        ]
      : [],
};
