// Choosing a built-in data set or the user's own, and its size, noise and split.

import { listedPoints } from "../core/editor.js";
import { isOwn, presetOf } from "../core/own-data.js";
import { describe } from "../core/paths.js";
import { isCustomised, withSettings } from "../core/presets.js";
import { freshPen, projection } from "../draw/canvas.js";
import { drawPoints } from "../draw/markers.js";
import { choice, slider, toggle } from "../ui/controls.js";
import { h, icon, iconButton, setText } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { ownTable } from "./data/own-table.js";

const THUMBNAIL = 40;
const COUNTS = [4, 10, 25, 50, 100, 250, 400, 600, 1000, 2000, 5000];
const NOISE_SHARES = [0, 0.025, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.75, 1];
const TASKS = { classification: "Classes", regression: "A curve" };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Preset} preset
 */
function drawThumbnail(canvas, { thumbnail, bounds, experiment }) {
  const points = /** @type {Points} */ ({
    ...thumbnail,
    test: /** @type {boolean[]} */ ([]),
    classes: experiment.task === "classification" ? ["any"] : null,
    input_names: thumbnail.inputs[0].map(String),
  });
  const radius = points.inputs.length < 10 ? 4 : points.inputs.length > 100 ? 1 : 1.2;
  drawPoints(freshPen(canvas, THUMBNAIL, THUMBNAIL), points, projection(bounds, THUMBNAIL), radius);
}

/** @type {(preset: Preset, app: App) => void} */
function choose(preset, { store, editor, catalogue }) {
  const { experiment, source, keepSettings } = store.get();
  editor.load(preset);
  // On a phone the plot is out of sight from here.
  document.querySelector(".input")?.scrollIntoView({ block: "nearest" });
  if (keepSettings || !isCustomised(experiment, presetOf({ source, experiment }, catalogue)))
    return;
  const keepMine = () => {
    store.set({ keepSettings: true });
    editor.restart({ experiment: withSettings(store.get().experiment, experiment) });
  };
  const text = "It replaces the one that you had set up.";
  store.set({
    remark: { title: "This set has its own model.", text, action: ["Keep mine", keepMine] },
  });
}

/** @type {(app: App, ownTiles: HTMLElement[]) => HTMLElement} */
function gallery(app, ownTiles) {
  const { store, catalogue } = app;
  const buttons = Object.entries(catalogue.presets).map(([name, preset]) => {
    const canvas = h("canvas");
    const hasPoints = preset.thumbnail.inputs.length > 0;
    const attributes = { "aria-label": preset.title, "data-help": preset.title };
    const onclick = () => choose(preset, app);
    const button = h("button", { ...attributes, onclick }, hasPoints ? canvas : icon("brush"));
    if (hasPoints) store.watch(["theme"], () => drawThumbnail(canvas, preset));
    store.watch(["source"], ({ source }) => {
      button.ariaPressed = String(source.name === name);
    });
    return button;
  });
  const attributes = { class: "gallery", role: "group", "aria-label": "Data sets" };
  return h("div", attributes, ...buttons, ...ownTiles);
}

/** @param {Experiment["data"]} data */
function contents(data) {
  if (data.kind !== "points") return "";
  const { inputs, input_names, target_names, classes } = data;
  // A text column gives an input for each of its values, as in "soil = clay".
  const columns = new Set(input_names.map((name) => name.split(" = ")[0])).size;
  const from = columns < input_names.length ? ` from ${counted(columns, "column")}` : "";
  const size = `${counted(inputs.length, "row")}, ${counted(input_names.length, "input")}${from}`;
  const target = target_names ? ` → ${target_names.join(", ")}` : "";
  return size + target + (classes ? ` (${classes.length} classes)` : "");
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, app) {
  const { store, editor, catalogue } = app;
  const preset = () => presetOf(store.get(), catalogue);

  /** @type {(name: string, stops: () => number[]) => import("../ui/controls.js").Control} */
  const dataSlider = (name, stops) =>
    slider(
      describe(catalogue, `Generated.${name}`),
      (value, gesture) => editor.change({ [`data.${name}`]: value }, gesture),
      stops,
    );
  const count = dataSlider("count", () => COUNTS);
  const classes = dataSlider("classes", () => [2, 3, 4, 5, 6, 7, 8]);
  const noise = dataSlider("noise", () =>
    NOISE_SHARES.map((share) => Number((share * preset().most_noise).toPrecision(2))),
  );
  const split = slider(
    describe(catalogue, "test_fraction"),
    (value, gesture) => {
      const drawn = listedPoints(store.get().experiment);
      editor.change({ test_fraction: value, ...(drawn && { "data.test": null }) }, gesture);
    },
    () => [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9],
  );
  const task = choice(
    {
      ...describe(catalogue, "task"),
      title: "Draw",
      description: "Separate classes, or fit a curve.",
    },
    (value) => editor.load(catalogue.presets.empty, { task: value }),
    TASKS,
  );
  const keep = toggle(
    {
      title: "Keep my settings",
      description:
        "Carries your model and training settings over to other data sets. When off, each set brings its own.",
    },
    (keepSettings) => store.set({ keepSettings }),
  );
  const title = h("span", { class: "subtitle" });
  const redraw = () => {
    const { source } = store.get();
    if (!isOwn(source)) editor.change({ data: { ...source, seed: source.seed + 1 } });
  };
  const sample = iconButton("reset", "New sample", redraw);

  const own = ownTable(app);
  const about = h("p", { class: "about" });

  element.append(
    h("header", {}, h("h2", {}, "Data"), title, sample),
    gallery(app, own.tiles),
    about,
    ...own.columns,
    ...[task, count, classes, noise, split, keep].map((control) => control.element),
  );

  store.watch(["experiment", "keepSettings"], ({ experiment, source, keepSettings }) => {
    const edited = experiment.data.kind === "points" && !isOwn(source);
    const blank = source.name === "empty";
    const { credit } = preset();
    setText(
      title,
      edited && blank ? "Your own points" : preset().title + (edited ? ", edited" : ""),
    );
    title.dataset.help = isOwn(source) ? source.title : "";
    setText(about, isOwn(source) ? contents(experiment.data) : (credit ?? ""));
    for (const [name, control] of Object.entries({ count, classes, noise })) {
      const value = Object(source)[name];
      const { data } = experiment;
      const listed = data.kind === "points" && {
        count: data.inputs.length,
        classes: data.classes?.length,
      };
      control.show(Object(listed)[name] ?? value);
      control.element.hidden = blank || isOwn(source) || Boolean(credit) || value === null;
      // Drawing a new sample would wipe out the edits.
      control.element.toggleAttribute("disabled", edited);
      control.element.dataset.help = edited
        ? "The points have been edited. Take a new sample to change this."
        : describe(catalogue, `Generated.${name}`).description;
    }
    sample.disabled = blank;
    sample.hidden = isOwn(source);
    sample.dataset.help = credit
      ? "Go back to the measured points, with a new choice of test points."
      : "Replace the points with a new sample.";
    task.element.hidden = !blank;
    task.show(experiment.task);
    split.show(experiment.test_fraction);
    keep.show(keepSettings);
  });
}
