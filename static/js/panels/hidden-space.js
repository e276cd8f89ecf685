// The points and a grid of inputs, as one hidden layer sees them.

import { spaceOf } from "../core/hidden-space.js";
import { describe } from "../core/paths.js";
import { mountTurning } from "../draw/space.js";
import { choice } from "../ui/controls.js";
import { batched, h, rebuilder, setText } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { settingControl } from "../ui/setting-control.js";
import { edgeOn } from "./hidden-space/camera.js";
import { drawSpace } from "./hidden-space/drawing.js";
import { MARGIN } from "./hidden-space/frame.js";
import { morphControl } from "./hidden-space/morph.js";
import { noteFor } from "./hidden-space/note.js";
import { unitSwitches } from "./hidden-space/switches.js";

const RADIANS_PER_PIXEL = 0.008;

/**
 * Which layer to look at, and in how many dimensions.
 * @param {App} app
 */
function choosers({ store, editor, catalogue }) {
  const onchange = () => editor.change({ "options.hidden_space.layer": Number(menu.value) });
  /** @type {HTMLSelectElement} */
  const menu = h("select", { "aria-label": "Layer to look at", onchange });
  const rebuild = rebuilder(menu);
  const path = "options.hidden_space.components";
  const components = choice(
    { ...describe(catalogue, path), enum: ["2", "3"] },
    (count) => editor.change({ [path]: Number(count) }),
    { 2: "2-D", 3: "3-D" },
  );
  const add = h(
    "button",
    { onclick: () => editor.change({ "model.hidden": [3] }) },
    "Add a hidden layer",
  );

  store.watch(["experiment", "options"], ({ experiment: { model }, options, lessonStep }) => {
    const { layer, components: count = 2 } = options.hidden_space ?? {};
    const depth = model.hidden.length;
    rebuild(model.hidden, () =>
      model.hidden.map((units, i) =>
        h("option", { value: i + 1 }, `Layer ${i + 1}: ${counted(units, "unit")}`),
      ),
    );
    menu.value = String(Math.min(layer ?? depth, depth));
    menu.hidden = depth < 2;
    add.hidden = depth > 0 || model.kind === "perceptron" || Boolean(lessonStep);
    components.show(String(count));
  });
  store.watch(["picture"], ({ picture }) => {
    components.element.hidden = !picture || spaceOf(picture).variance === null;
  });
  return [components.element, menu, add];
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, app) {
  const { store } = app;
  const canvas = h("canvas", { role: "img", "aria-label": "The points in hidden space" });
  const turning = "Hidden space in 3-D. Drag, or use the arrow keys, to look from another side.";
  const room = h("div", { class: "fill" }, canvas);
  const notes = [
    h("b", { "data-testid": "space-shown" }),
    h("span", { "data-testid": "space-note" }),
  ];
  const look = { size: 0, morph: 1, eye: { bearing: -1.05, elevation: 0.4 } };
  let sideways = false;
  /** The eye in use, which follows the plane while that is seen edge on. */
  let { eye } = look;

  const paint = batched(() => {
    const { picture, probed } = store.get();
    const space = picture && spaceOf(picture);
    const solid = space?.ranges.length === 3;
    if (space && solid !== room.classList.contains("turntable")) {
      room.classList.toggle("turntable", solid);
      Object.assign(room, {
        role: solid ? "application" : null,
        ariaLabel: solid ? turning : null,
      });
      if (solid) room.tabIndex = 0;
      else room.removeAttribute("tabindex");
    }
    edge.hidden = !space?.sheet.length;
    edge.ariaPressed = String(sideways);
    eye = sideways && space?.sheet.length ? edgeOn(eye, space.sheet) : look.eye;
    drawSpace(canvas, picture, { ...look, eye, probed: probed?.[space?.layer ?? 0] });
    for (const [i, text] of (picture ? noteFor(picture) : ["", ""]).entries())
      setText(notes[i], text);
  });

  const edge = h(
    "button",
    { "data-help": "Look along the plane, to see which side each point is on." },
    "Edge on",
  );
  edge.addEventListener("click", () => {
    sideways = !sideways;
    paint();
  });
  mountTurning(room, (across, down) => {
    if (!room.classList.contains("turntable")) return;
    const elevation = Math.min(1.5, Math.max(-1.5, eye.elevation + RADIANS_PER_PIXEL * down));
    look.eye = { bearing: eye.bearing - RADIANS_PER_PIXEL * across, elevation };
    sideways = false;
    paint();
  });
  const morph = morphControl((share) => {
    look.morph = share;
    paint();
  });
  morph.element.append(settingControl("options.hidden_space.lines", app));
  element.append(
    h(
      "header",
      {},
      h("h2", {}, "Hidden space"),
      h("div", { class: "cluster" }, edge, ...choosers(app)),
    ),
    room,
    h("p", { class: "space-note" }, ...notes),
    morph.element,
    ...unitSwitches(app),
  );

  new ResizeObserver(([{ contentRect }]) => {
    const [across, down] = [MARGIN.l + MARGIN.r, MARGIN.t + MARGIN.b];
    look.size = Math.max(
      100,
      Math.floor(Math.min(contentRect.width - across, contentRect.height - down)),
    );
    Object.assign(canvas.style, {
      width: `${look.size + across}px`,
      height: `${look.size + down}px`,
    });
    paint();
  }).observe(room);
  store.watch([], morph.finish);
  store.watch(["picture", "probed", "theme"], paint);
}
