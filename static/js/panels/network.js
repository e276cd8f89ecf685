// The network diagram: each unit a live picture of its output, each edge a weight.

import { layerSizes, shownUnits } from "../core/layers.js";
import { describe } from "../core/paths.js";
import { batched, h, iconButton, keyEntry, rebuilder, setText } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { drawDiagram } from "./network/drawing.js";
import { mountEdgeGestures } from "./network/edges.js";
import { createFeatureMenu } from "./network/features.js";
import { buildHandles } from "./network/handles.js";
import { createInspector } from "./network/inspector.js";
import { layOut, roomForUnits } from "./network/layout.js";

const MAP_SIZE = { coarse: 16, fine: 48 };
const NEW_LAYER_UNITS = 4;

/** @param {App} app */
function layerStepper({ store, editor, catalogue }) {
  const most = describe(catalogue, "model.hidden").maxItems;
  /** @param {(hidden: number[]) => number[]} change */
  const relayer = (change) =>
    editor.change({ "model.hidden": change(store.get().experiment.model.hidden) });
  const fewer = iconButton("minus", "Remove a hidden layer", () =>
    relayer((sizes) => sizes.slice(0, -1)),
  );
  const more = iconButton("plus", "Add a hidden layer", () =>
    relayer((sizes) => [...sizes, sizes.at(-1) ?? NEW_LAYER_UNITS]),
  );
  const count = h("span", { class: "layers" });
  store.watch(["experiment"], ({ experiment: { model }, lessonStep }) => {
    const perceptron = model.kind === "perceptron";
    const depth = model.hidden.length;
    setText(count, perceptron && !depth ? "no hidden layers" : counted(depth, "hidden layer"));
    fewer.hidden = more.hidden = perceptron || lessonStep?.controls.includes("shape") === false;
    fewer.disabled = model.hidden.length === 0;
    more.disabled = model.hidden.length === most;
  });
  return h("div", { class: "cluster" }, fewer, count, more);
}

function key() {
  const help = "Thicker is larger. Drag an edge to change it, or click a unit to type its weights.";
  const entries = [
    keyEntry("positive", "positive"),
    keyEntry("negative", "negative"),
    keyEntry("bias", "bias"),
  ];
  return h("div", { class: "key", "data-help": help }, ...entries);
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, app) {
  const { store, player } = app;
  const canvas = h("canvas", { "aria-hidden": true });
  const handles = h("div", { class: "handles" });
  const stage = h("div", { class: "diagram" }, canvas, handles);
  const inspector = createInspector(app);
  const features = createFeatureMenu(app);
  const header = h("header", {}, h("h2", {}, "Network"), key(), layerStepper(app));
  element.append(header, stage, inspector.element, features.element);

  const rebuild = rebuilder(handles);
  /** @type {import("./network/layout.js").Layout | null} */
  let layout = null;
  /** @type {WeightPlace | null} */
  let edge = null;
  let room = { width: stage.clientWidth, height: stage.clientHeight };

  /** @type {typeof inspector.open} In a lit diagram the first click chooses the unit. */
  function openUnit(place, near) {
    const { lit } = store.get();
    /** @type {Unit} */
    const unit = [place[0], place[1]];
    if (lit && lit.unit(unit) < 2) lit.chooseUnit(unit);
    else inspector.open(place, near);
  }

  const paint = batched(() => {
    const { picture, focus, probed, lit, theme } = store.get();
    if (!picture) return;
    const { state, data } = picture;
    rebuild(
      [
        layerSizes(state),
        shownUnits(picture),
        state.features,
        !state.feature_scaling,
        data.classes,
        data.input_names,
        data.target_names,
        room,
        theme,
      ],
      () => {
        layout = layOut(picture, room.width, room.height);
        Object.assign(canvas.style, { width: `${layout.width}px`, height: `${layout.height}px` });
        handles.className = `handles ${layout.head}`;
        return buildHandles(app, layout, picture, {
          weights: openUnit,
          features: features.open,
        });
      },
    );
    if (layout) drawDiagram(canvas, layout, picture, { focus, edge, probed, lit });
  });

  /** Keeps each layer's page of units within the layer, and as long as there is room for. */
  function fitPages() {
    const { experiment, state, shown } = store.get();
    const count = roomForUnits(experiment.model.hidden.length + 2, room.width, room.height);
    const ends = state ? layerSizes(state) : [0];
    const sizes = [ends[0], ...experiment.model.hidden, ends[ends.length - 1]];
    const first = sizes.map((size, layer) =>
      Math.max(0, Math.min(shown.first[layer] ?? 0, size - count)),
    );
    if (String([count, first]) !== String([shown.count, shown.first]))
      store.set({ shown: { first, count } });
  }

  new ResizeObserver(([{ contentRect }]) => {
    room = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
    fitPages();
    paint();
  }).observe(stage);
  store.watch(["experiment", "state"], fitPages);
  store.watch(["shown"], player.refresh);
  store.watch(["picture", "focus", "probed", "lit", "theme"], paint);
  player.need(({ shown }, fine) => ({
    hidden: { size: fine ? MAP_SIZE.fine : MAP_SIZE.coarse, all_layers: true, ...shown },
  }));
  mountEdgeGestures(canvas, app, {
    layout: () => layout,
    inspect: (place, near) => (store.get().lit?.chooseWeight ?? inspector.open)(place, near),
    highlight(place) {
      edge = place;
      paint();
    },
  });
}
