// The network's curve as it was at each chosen epoch.

import { fitColour } from "../draw/fit-history.js";
import { unpack } from "../draw/maps.js";
import { palette } from "../draw/palette.js";
import { label, polyline } from "../draw/shapes.js";
import { counted } from "../ui/format.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, picture) {
    /** @type {{x: number[], epochs: number[], fits: Packed}} */
    const { x, epochs, fits } = picture.studies.fit_history;
    for (const [i, fit] of unpack(fits).entries()) {
      const places = x.map((across, j) => [across, fit[j]]);
      polyline(pen, view, places, { colour: fitColour(picture, epochs[i]), width: 2 });
    }
    pen.font = `600 14px ${palette().font}`;
    // The curves cross too often to be named where they lie.
    for (const [i, epoch] of epochs.entries()) {
      const y = 20 + 20 * i;
      const stroke = [view.place(12, y), view.place(30, y)];
      polyline(pen, view, stroke, { colour: fitColour(picture, epoch), width: 3 });
      const name = counted(epoch, "epoch");
      label(pen, view, stroke[1], name, undefined, [8 + pen.measureText(name).width / 2, 0]);
    }
  },
};
