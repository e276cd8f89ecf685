// One run of a race: its setting, its boundary and its figures.

import { plottedNow, watchPlotted } from "../../core/plane.js";
import { LETTERS, lanesOf, roomFor } from "../../core/rivals.js";
import { freshPen, projection } from "../../draw/canvas.js";
import { createFieldPainter } from "../../draw/field.js";
import { drawPoints, markerRadius } from "../../draw/markers.js";
import { MEASURES, scoreOf, spelt } from "../../draw/measures.js";
import { batched, h, setText } from "../../ui/dom.js";
import { fixed, whole } from "../../ui/format.js";
import { createChooser } from "./chooser.js";
import { adopt } from "./edits.js";

/** Points are drawn smaller than on the input plot, or they would hide the field. */
const POINT_SHARE = 0.72;

/** @type {(index: number, store: Store, flag: HTMLElement) => HTMLElement} */
function plot(index, store, flag) {
  const [field, marks] = [h("canvas"), h("canvas")];
  const name = { role: "img", "aria-label": `What run ${LETTERS[index]} answers over the inputs` };
  const square = h("div", { class: "square-plot" }, h("div", name, field, marks), flag);
  const room = h("div", { class: "fill" }, square);
  let size = 0;
  const view = () => projection(store.get().bounds, size);
  const get = () => {
    const now = store.get();
    return { ...now, picture: now.picture?.race?.lanes[index] ?? null, focus: null };
  };
  const paintField = batched(createFieldPainter(field, { ...store, get }, view));
  const paintPoints = batched(() => {
    const points = plottedNow(store.get());
    const pen = freshPen(marks, size, size);
    if (!points || !size) return;
    drawPoints(pen, points, view(), POINT_SHARE * markerRadius(points.inputs.length, size));
  });
  new ResizeObserver(([{ contentRect }]) => {
    size = Math.floor(Math.min(contentRect.width, contentRect.height));
    square.style.width = square.style.height = `${size}px`;
    paintField();
    paintPoints();
  }).observe(room);
  store.watch(["picture", "bounds", "theme"], paintField);
  watchPlotted(store, paintPoints);
  store.watch(["bounds", "theme"], paintPoints);
  return room;
}

/** @type {(lane: Picture | undefined, leads: boolean) => [tone: string, text: string]} */
function flagFor(lane, leads) {
  if (lane?.status === "diverged")
    return ["bad", `Diverged in epoch ${whole(lane.state.epoch + 1)}`];
  if (lane?.status === "converged")
    return ["good", `Converged in epoch ${whole(lane.state.epoch)}`];
  return leads ? ["good", "Leading"] : ["", ""];
}

/**
 * @param {number} index
 * @param {App} app
 * @param {HTMLElement} add the button that adds a rival
 */
export function createLane(index, app, add) {
  const { store } = app;
  const letter = LETTERS[index];
  const inLesson = Boolean(store.get().lessonStep);
  const label = h(inLesson ? "h3" : "p", { class: inLesson ? "" : "value subtitle" });
  const setUp = inLesson
    ? { heading: [label], value: "" }
    : index
      ? createChooser(index, app, add)
      : { heading: [h("h3", {}, "Your run, as it is")], value: label };

  const flag = h("p", { class: "flag", "data-testid": `flag-${letter}` });
  const scoreName = h("span", { class: "label" });
  const [score, error] = ["score", "error"].map((id) =>
    h("b", { "data-testid": `${id}-${letter}` }),
  );
  const take = h(
    "button",
    {
      "aria-label": `Adopt ${letter}`,
      "data-help": "Make this the playground's run, with its setting and its weights.",
      onclick: () => adopt(app, index),
    },
    "Adopt",
  );
  take.hidden = inLesson;

  store.watch(["options", "experiment", "lessonStep"], (now) => {
    setText(label, lanesOf(now)[index]?.label ?? "");
  });
  store.watch(["picture", "race"], (now) => {
    const { race } = now.picture ?? {};
    const lane = race?.lanes[index];
    const begun = (now.race?.progress?.clock.updates ?? 0) > (now.state?.updates ?? 0);
    const [tone, text] =
      index >= roomFor(now.experiment)
        ? ["bad", "Too many weights to race"]
        : flagFor(lane, begun && !inLesson && race?.leader === index);
    const measure = scoreOf(now);
    flag.dataset.tone = tone;
    setText(flag, text);
    setText(scoreName, MEASURES[measure]);
    setText(score, spelt(measure, lane?.metrics[measure] ?? null));
    setText(error, fixed(lane?.metrics.train_error));
    take.disabled = !begun || !lane || lane.status === "diverged";
  });

  const figures = [scoreName, score, h("span", { class: "label" }, "Training error"), error];
  return h(
    "div",
    { class: "lane", role: "group", "aria-label": `Run ${letter}`, "data-lane": index },
    h("div", { class: "heading" }, h("b", { class: "letter" }, letter), ...setUp.heading),
    setUp.value,
    plot(index, store, flag),
    h("div", { class: "standing" }, h("p", {}, ...figures), take),
  );
}
