// The training instances of one input as a table to edit, with what each adds to the vote.

import { estimatesOf, plain } from "../core/estimates.js";
import { classMarker } from "../draw/markers.js";
import { numberBox } from "../ui/controls.js";
import { h, iconButton, rebuilder, setText } from "../ui/dom.js";
import { fixed } from "../ui/format.js";

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store, editor }) {
  const body = h("tbody");
  const rebuild = rebuilder(body);
  const titles = ["t", "xᵗ", "Class", "|x − xᵗ|", "Vote"];
  const head = h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)));
  const undo = iconButton("undo", "Undo", editor.undo, "Undo (Ctrl+Z)");
  element.append(
    h("header", {}, h("h2", {}, "Instances"), undo),
    h("table", {}, h("thead", {}, head), body),
  );

  /** @type {(t: number, target: number, names: string[]) => {element: HTMLElement, box: ReturnType<typeof numberBox>, distance: HTMLElement, vote: HTMLElement}} */
  function row(t, target, names) {
    const [minimum, maximum] = store.get().bounds[0];
    const box = numberBox(
      { title: `x of instance ${t + 1}`, minimum, maximum },
      (x) => editor.editPoints((points) => ({ ...points, inputs: points.inputs.with(t, [x]) })),
      { format: plain },
    );
    const onclick = () =>
      editor.editPoints((points) => ({
        ...points,
        targets: points.targets.with(t, (target + 1) % names.length),
      }));
    const about = { "aria-label": `Class of instance ${t + 1}`, "aria-description": names[target] };
    const flip = h(
      "button",
      { ...about, "data-help": "Change its class.", onclick },
      classMarker(target),
      names[target],
    );
    const [distance, vote] = [h("td"), h("td")];
    const cells = [h("td", {}, box.element), h("td", {}, flip), distance, vote];
    return {
      element: h("tr", {}, h("th", { scope: "row" }, String(t + 1)), ...cells),
      box,
      distance,
      vote,
    };
  }

  /** @type {ReturnType<typeof row>[]} */
  let rows = [];
  store.watch(["points", "picture", "theme", "canUndo"], ({ points, picture, theme, canUndo }) => {
    undo.disabled = !canUndo;
    if (!points || !picture) return;
    rebuild([points.targets, theme], () => {
      rows = points.targets.map((target, t) => row(t, target, points.classes ?? []));
      return rows.map((one) => one.element);
    });
    const { settings, found, estimate } = estimatesOf(picture);
    for (const [t, { element, box, distance, vote }] of rows.entries()) {
      const weight = estimate.weights[t];
      box.show(points.inputs[t][0]);
      setText(distance, plain(found.distances[t]));
      setText(vote, settings.method === "kernel" ? weight.toFixed(3) : fixed(weight, 0));
      element.style.setProperty("--say", String(weight / (Math.max(...estimate.weights) || 1)));
    }
  });
}
