// Says what the picture shows, and how far its boundary can be believed.

import { spaceOf } from "../../core/hidden-space.js";
import { counted, percent } from "../../ui/format.js";

const FLATS = ["point", "line", "plane"];

/** @param {Picture} picture */
function shown(picture) {
  const { data } = picture;
  const { layer, units, variance, ranges, stride } = spaceOf(picture);
  const feature = picture.state.feature_scaling ? "scaled feature" : "feature";
  const what = counted(units, layer ? "unit" : feature);
  const some = stride > 1 ? `, one point in ${stride}` : "";
  if (variance !== null) {
    return `${ranges.length} ${some ? "" : "principal "}components of ${what}: ${percent(variance)} of the variance${some}.`;
  }
  if (!layer) return `No hidden layer: the output sees ${what}${some}.`;
  if (units > 1) return `${what}, one on each axis${some}.`;
  return `One unit, so one axis${data.classes ? ", with a row for each class" : ""}${some}.`;
}

/** @param {Picture} picture */
function meaning(picture) {
  const { last, variance, agreement, ranges } = spaceOf(picture);
  const { classes, inputs } = picture.data;
  if (!inputs.length) return "Add points to the input plot to see where they land.";
  if (!classes) {
    if (ranges.length === 3) return "Points are coloured by their targets.";
    const slice = variance === null ? "" : " in this slice of the space";
    return `The shading is the output${slice}, ${last ? "which is linear here" : "through the later layers"}.`;
  }
  const flat = FLATS[ranges.length - 1];
  if (variance === null) {
    if (!last) return "More layers follow, so the boundary need not be flat here.";
    return classes.length > 2
      ? "The outputs' boundaries are flat here, and exact."
      : `The output's boundary is exactly a ${flat} here.`;
  }
  const kind = last ? "the flat boundary" : "a curved boundary";
  return `Only a slice of ${kind}: ${percent(agreement)} of points keep their side.`;
}

/** @param {Picture} picture */
export const noteFor = (picture) => [shown(picture), meaning(picture)];
