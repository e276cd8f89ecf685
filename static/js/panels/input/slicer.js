// In place of the drawing tools: which two of many inputs the plot shows, and what becomes of the rest.

import { Busy, Refused, Unreachable } from "../../core/api.js";
import { FIRST_TWO, fittedBounds, isDrawable, isWide } from "../../core/plane.js";
import { isCurve, targetCount } from "../../core/points.js";
import { h, rebuilder, setText } from "../../ui/dom.js";
import { counted } from "../../ui/format.js";
import { inputName, quantity, shortened } from "../../ui/names.js";

const MOST_LISTED = 20;
const HELP =
  "The network uses every input. A ring marks a row that it gets wrong from all of them, so a point can lie on the wrong colour and still be right. Points cannot be drawn or dragged here.";

/** @type {WeakMap<string[], [number, number]>} The inputs to go back to from the components. */
const pairs = new WeakMap();

/** @type {(axes: NonNullable<Work["axes"]>, app: App) => Promise<void>} */
async function show(axes, { store, api }) {
  const { experiment, points, source } = store.get();
  if (!points) return;
  if (axes !== "principal") return store.set({ axes, bounds: fittedBounds(points, axes) });
  const before = store.get().axes;
  try {
    const look = { experiment, epochs: 0, frames: 0, views: { axes, grid: { size: 2 } } };
    const { slice } = await api.train(look, new AbortController().signal);
    if (store.get().source === source && store.get().axes === before)
      store.set({ axes, bounds: fittedBounds(points, axes, slice) });
  } catch (error) {
    if (![Busy, Refused, Unreachable].some((kind) => error instanceof kind)) throw error;
    const text = "The server did not work them out. Try again in a moment.";
    store.set({ remark: { title: "No principal components.", text } });
  }
}

/** @type {(title: string, names: string[], chosen: number, choose: (index: number) => void) => HTMLElement} */
function menu(title, names, chosen, choose) {
  const options = names.map((name) => h("option", {}, shortened(name, 60)));
  const onchange = () => choose(select.selectedIndex);
  const select = h("select", { "aria-label": title, onchange }, ...options);
  select.selectedIndex = chosen;
  return h("label", {}, h("span", { class: "label" }, title), select);
}

/** @type {(points: Points, app: App) => HTMLElement[]} */
function axisControls(points, app) {
  /** @type {Work["axes"]} */
  const axes = app.store.get().axes ?? [0, 1];
  const principal = axes === "principal";
  if (!principal) pairs.set(points.input_names, axes);
  const pair = pairs.get(points.input_names) ?? FIRST_TWO;
  const onclick = () => show(principal ? pair : "principal", app);
  const attributes = {
    class: "chip",
    "aria-label": "Principal components",
    "aria-pressed": principal,
    "data-help": "The two directions in which the standardised inputs vary most.",
  };
  const components = h("button", { ...attributes, onclick }, "Components");
  const names = points.input_names.map((_, j) => inputName(points, j));
  const menus = ["Across", "Up"].map((title, axis) => {
    const all = principal ? [...names, `Component ${axis + 1}`] : names;
    return menu(title, all, principal ? names.length : pair[axis], (j) => {
      // Choosing the input that is on the other axis swaps the two.
      const other = j === pair[1 - axis] ? pair[axis] : pair[1 - axis];
      show(axis ? [other, j] : [j, other], app);
    });
  });
  return [...menus, components];
}

/** @type {(points: Points, picture: Picture | null, most: number) => string} */
function whatIsHeld(points, picture, most) {
  if (!isWide(points)) {
    const why = targetCount(points) > 1 ? "several targets" : "so many rows";
    return `With ${why}, points cannot be drawn or dragged here.`;
  }
  const { slice, views } = picture ?? {};
  if (!slice) return "";
  if (slice.variance) {
    const others = counted(slice.origin.length - 2, "other component");
    return `Shading: ${others} held at 0, the training mean.`;
  }
  const held = [...slice.origin.keys()].filter((j) => !Object(views?.axes ?? [0, 1]).includes(j));
  const listed = held
    .slice(0, most)
    .map((j) => `${shortened(inputName(points, j), 40)}: ${quantity(slice.origin[j])}`);
  const more = most && held.length > most ? [`and ${held.length - most} more`] : [];
  const count = counted(held.length, "other input");
  return `Shading: ${count} held at the training mean. ${[...listed, ...more].join("; ")}`;
}

/** @param {App} app */
export function createSlicer(app) {
  const { store } = app;
  const controls = h("div", { class: "cluster" });
  const note = h("p", { class: "held", "data-testid": "held" });
  const element = h("div", { class: "slicer" }, controls, note);
  const rebuild = rebuilder(controls);

  store.watch(
    ["points", "axes", "target", "lessonStep"],
    ({ points, axes, target, lessonStep }) => {
      element.hidden = !points || isDrawable(points) || Boolean(lessonStep);
      if (!points || element.hidden) return;
      const targets = Array.from(
        { length: isCurve(points) ? 1 : targetCount(points) },
        (_, i) => points.target_names?.[i] ?? `r${i + 1}`,
      );
      rebuild([points.input_names, targets, axes, target], () => [
        ...(isWide(points) ? axisControls(points, app) : []),
        ...(targets.length > 1
          ? [menu("Colour", targets, target, (chosen) => store.set({ target: chosen }))]
          : []),
      ]);
    },
  );

  let described = "";
  /** Lists as many values as there is room for. Its tip has more. */
  function describe() {
    const { points, picture } = store.get();
    if (!points || element.hidden) return;
    const current = picture?.data.input_names === points.input_names ? picture : null;
    const text = whatIsHeld(points, current, MOST_LISTED);
    if (text === described) return;
    described = text;
    note.dataset.help = isWide(points) ? `${text.replace(/\.$/, "")}. ${HELP}` : text;
    for (let most = MOST_LISTED; most >= 0; most--) {
      setText(note, whatIsHeld(points, current, most));
      if (note.scrollHeight <= note.clientHeight + 2) break;
    }
  }
  store.watch(["points", "picture"], describe);
  new ResizeObserver(() => {
    described = "";
    describe();
  }).observe(note);
  return element;
}
