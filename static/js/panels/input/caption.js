import { setText } from "../../ui/dom.js";
import { fixed, unitName } from "../../ui/format.js";

const HINTS = {
  add: "Click to add a point; drag one to move it",
  brush: "Drag to spray points",
  erase: "Drag to rub points out",
};

/** @param {AppState} now */
function captionFor({ picture, focus, probe, probed, tool, lessonStep, layers }) {
  const hint = { fixed: "", movable: "Drag a point to move it", editable: HINTS[tool] }[
    lessonStep?.points ?? "editable"
  ];
  const told = picture && layers.map((layer) => layer.caption?.(picture)).find(Boolean);
  if (told) return told;
  // A lesson that draws over the plot has its own numbers on show.
  if (lessonStep && layers.length) return hint;
  if (picture && focus) return `Showing ${unitName(picture, focus)}`;
  const outputs = probed?.at(-1);
  if (!picture || !probe || !outputs) return hint;
  const { classes } = picture.data;
  const place = `x = (${probe.map((x) => fixed(x, 2)).join(", ")})`;
  if (!classes || picture.experiment.model.kind === "perceptron") {
    return `${place}  →  y = ${outputs.map((y) => (classes ? y : fixed(y))).join(", ")}`;
  }
  const k = outputs.length === 1 ? 1 : outputs.indexOf(Math.max(...outputs));
  return `${place}  →  P(${classes[k]}) = ${outputs[outputs.length === 1 ? 0 : k].toFixed(3)}`;
}

/**
 * Says which unit the plot is showing, or what the network answers under the pointer.
 * @param {HTMLElement} element
 * @param {Store} store
 */
export function mountCaption(element, store) {
  store.watch(["picture", "focus", "probed", "tool"], (now) => setText(element, captionFor(now)));
}
