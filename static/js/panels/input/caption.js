import { isWide, placeOn } from "../../core/plane.js";
import { isCurve } from "../../core/points.js";
import { setText } from "../../ui/dom.js";
import { fixed, unitName, whole } from "../../ui/format.js";
import { className, isNamed, quantity, shortened } from "../../ui/names.js";
import { freedomOf } from "./pen.js";

const HINTS = {
  add: "Click to add a point; drag one to move it",
  brush: "Drag to spray points",
  erase: "Drag to rub points out",
};

/** @type {(picture: Picture, probe: number[]) => string} */
function placeName({ data, slice, target }, probe) {
  const row = slice ? data.inputs.indexOf(probe) : -1;
  if (row >= 0) {
    const wanted = [data.targets[row]].flat()[target];
    return `Row ${whole(row + 1)} (${data.classes ? shortened(data.classes[wanted], 14) : quantity(wanted)})`;
  }
  return slice || isNamed(data)
    ? `(${placeOn(slice, probe).map(quantity).join("; ")})`
    : `x = (${probe.map((x) => fixed(x, 2)).join(", ")})`;
}

/** @param {AppState} now */
function captionFor(now) {
  const { picture, focus, probe, probed, tool, lessonStep, layers, points } = now;
  const still = points && isWide(points) && !lessonStep ? "Point at a row to see its answer" : "";
  const hint = { fixed: still, movable: "Drag a point to move it", editable: HINTS[tool] }[
    freedomOf(now)
  ];
  const told = picture && layers.map((layer) => layer.caption?.(picture)).find(Boolean);
  if (told) return told;
  // A lesson that draws over the plot has its own numbers on show.
  if (lessonStep && layers.length) return hint;
  if (picture && focus) return `Showing ${unitName(picture, focus)}`;
  const outputs = probed?.at(-1);
  if (!picture || !probe || !outputs) return hint;
  const { classes, target_names } = picture.data;
  const place = placeName(picture, probe);
  if (!classes && target_names) {
    const answers = outputs.map((y, i) => `${shortened(target_names[i], 20)} = ${quantity(y)}`);
    return `${place}  →  ${isCurve(picture.data) ? answers.join("; ") : answers[picture.target]}`;
  }
  if (!classes || picture.experiment.model.kind === "perceptron") {
    return `${place}  →  y = ${outputs.map((y) => (classes ? y : fixed(y))).join(", ")}`;
  }
  const k = outputs.length === 1 ? 1 : outputs.indexOf(Math.max(...outputs));
  return `${place}  →  P(${shortened(className(picture.data, k), 20)}) = ${outputs[outputs.length === 1 ? 0 : k].toFixed(3)}`;
}

/**
 * Says which unit the plot is showing, or what the network answers under the pointer.
 * @param {HTMLElement} element
 * @param {Store} store
 */
export function mountCaption(element, store) {
  store.watch(["picture", "focus", "probed", "tool"], (now) => setText(element, captionFor(now)));
}
