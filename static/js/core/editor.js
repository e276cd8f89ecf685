// Every change that a user can make to the work. Each can be undone, and training goes on through it.

import { createHistory, snapshot } from "./history.js";
import { changed } from "./paths.js";
import { haveSamePoints } from "./points.js";
import { speedFor, withSettings, workFrom } from "./presets.js";
import { isRacing } from "./rivals.js";

/** @param {Experiment} experiment */
const shapeOf = ({ model, features, data }) =>
  JSON.stringify([
    model.hidden,
    features.terms,
    features.degree,
    data.kind === "points" ? (data.classes?.length ?? null) : "classes" in data && data.classes,
  ]);

/**
 * The points, if the experiment lists them all; otherwise the server has to send them.
 * @param {Experiment} experiment
 */
export const listedPoints = ({ data }) =>
  data.kind === "points" && data.test ? /** @type {Points} */ (data) : null;

/**
 * @param {Store} store
 * @param {Player} player
 */
export function createEditor(store, player) {
  const history = createHistory(store, restore);
  /** @type {(() => void)[]} Edits to points that have not arrived yet. */
  const waiting = [];

  /**
   * @param {Partial<AppState>} work
   * @param {boolean} newRun
   */
  function apply(work, newRun = false) {
    const before = store.get();
    const { experiment, source } = { ...before, ...work };
    const listed = listedPoints(experiment);
    const sameData = haveSamePoints(experiment, before.experiment);
    const otherSet =
      source.name !== before.source.name ||
      experiment.task !== before.experiment.task ||
      "lessonStep" in work;
    if (otherSet) waiting.length = 0;
    store.set({
      ...work,
      run: before.run + Number(newRun),
      points: listed ?? (otherSet ? null : before.points),
      pointsPending: !listed && (before.pointsPending || !sameData || otherSet),
      picture: otherSet ? null : before.picture,
      focus: null,
      // Weights that have blown up stay so, whatever the settings become.
      status: before.status === "diverged" && !("state" in work) ? "diverged" : "running",
      problem: null,
      remark: null,
      ...(otherSet && { penClass: 0, target: 0, probe: null }),
    });
    player.refresh();
  }

  /** @param {Partial<Work>} entry from undo or redo */
  function restore(entry) {
    const { source, bounds, axes, state, experiment } = store.get();
    const sameSet =
      entry.source?.name === source.name && entry.experiment?.task === experiment.task;
    apply(sameSet ? { ...entry, bounds, axes } : entry, "state" in entry);
    const epoch = entry.state?.epoch ?? 0;
    if ("state" in entry && epoch !== (state?.epoch ?? 0)) {
      const text = `The run is as it was then, at epoch ${epoch.toLocaleString("en")}.`;
      store.set({ remark: { title: "Restored.", text } });
    }
  }

  /**
   * A path is into the experiment, unless it starts with "options" or is "marker".
   * @param {Record<string, unknown>} changes
   */
  function edited(changes) {
    const { experiment, options, marker, source } = store.get();
    const rooted = Object.entries(changes).map(([path, value]) => [
      /^(experiment|options|marker)\b/.test(path) ? path : `experiment.${path}`,
      value,
    ]);
    const work = changed({ experiment, options, marker }, Object.fromEntries(rooted));
    const { data } = work.experiment;
    return { ...work, source: data.kind === "generated" ? data : source };
  }

  /**
   * Starts the run again, perhaps with other settings.
   * @param {Record<string, unknown>} changes
   * @param {unknown} [gesture]
   */
  function restart(changes = {}, gesture = undefined) {
    history.remember(true, gesture);
    apply({ ...edited(changes), state: null, moments: [] }, true);
  }

  /**
   * Changes settings by path. A network that has learnt keeps its weights through a change of shape.
   * @param {Record<string, unknown>} changes
   * @param {unknown} [gesture]
   * @param {boolean} sameShape
   */
  function change(changes, gesture, sameShape = false) {
    const before = store.get();
    const work = edited(changes);
    let { experiment } = work;
    const reshaped = !sameShape && shapeOf(experiment) !== shapeOf(before.experiment);
    const untouched = !before.state?.updates && !experiment.model.weights;
    const restarts = Boolean(before.lessonStep?.edits_restart) && experiment !== before.experiment;
    // Only a change to the network itself needs its weights back when it is undone.
    history.remember((reshaped && experiment.data === before.experiment.data) || restarts, gesture);
    if (reshaped) experiment = changed(experiment, { "model.weights": null });
    if (restarts || (reshaped && untouched))
      apply({ ...work, experiment, state: null, moments: [] }, true);
    else apply({ ...work, experiment });
    if (!untouched && experiment.model.hidden.length !== before.experiment.model.hidden.length) {
      const text = "The layers before it keep their weights; the rest start afresh.";
      store.set({ remark: { title: "The depth changed.", text } });
    }
  }

  /**
   * @param {(points: Points) => Points} edit
   * @param {unknown} [gesture]
   */
  function editPoints(edit, gesture) {
    const { points, pointsPending } = store.get();
    if (!points || pointsPending) {
      waiting.push(() => editPoints(edit, gesture));
      return;
    }
    const data = edit(points);
    if (data !== points) change({ data }, gesture, data.classes === points.classes);
  }

  store.watch(["pointsPending"], ({ pointsPending }) => {
    if (!pointsPending) for (const edit of waiting.splice(0)) queueMicrotask(edit);
  });

  /** @param {Work} work */
  function replace(work) {
    history.remember(true);
    apply({ axes: undefined, ...work }, true);
  }

  /**
   * Weights set before any training become the start that Reset returns to.
   * @param {Weights} weights
   * @param {unknown} [gesture]
   */
  function setWeights(weights, gesture) {
    const { state, experiment, lessonStep } = store.get();
    if (!state || lessonStep?.edits_restart) return restart({ "model.weights": weights }, gesture);
    history.remember(true, gesture);
    apply({
      state: { ...state, weights },
      experiment: state.updates ? experiment : changed(experiment, { "model.weights": weights }),
    });
  }

  return {
    /** Plays or pauses. Weights that have blown up are not worth going on from. */
    toggle() {
      if (store.get().status === "diverged" && !isRacing(store.get())) restart();
      player.toggle();
    },

    work: () => snapshot(store.get()),
    replace,
    setWeights,

    /**
     * Moves to another step of a lesson, which has an undo history of its own.
     * @param {Work} work
     * @param {Partial<AppState>} setting
     */
    open(work, setting) {
      history.forget();
      apply({ ...work, ...setting, playing: false, tool: "add" }, true);
    },

    change,
    restart,
    editPoints,
    undo: history.undo,
    redo: history.redo,

    /**
     * @param {Preset} preset
     * @param {Record<string, unknown>} changes
     */
    load(preset, changes = {}) {
      const { experiment: own, keepSettings, speedChosen } = store.get();
      const work = workFrom(preset);
      const fresh = changed(work.experiment, changes);
      replace({ ...work, experiment: keepSettings ? withSettings(fresh, own) : fresh });
      if (!speedChosen) store.set({ speed: speedFor(preset.epochs_per_second) });
    },

    /**
     * @param {WeightPlace} place
     * @param {number} value
     * @param {unknown} [gesture]
     */
    setWeight([layer, index, column], value, gesture) {
      const { state, picture } = store.get();
      const weights = (state ?? picture?.state)?.weights;
      const rows = weights?.[layer - 1];
      if (!weights || rows?.[index]?.[column] === undefined) return;
      setWeights(
        weights.with(layer - 1, rows.with(index, rows[index].with(column, value))),
        gesture,
      );
    },

    /**
     * Goes back to a moment's network. The points and training settings stay as they are now.
     * @param {Moment} moment
     */
    rewind({ resume }) {
      if (!resume) return;
      const { state, model, features } = resume;
      const { experiment, moments } = store.get();
      store.set({ playing: false });
      // Training on from here drops the rest of the timeline, which Undo then brings back.
      history.remember(true, moments.at(-1));
      const shape = {
        "model.hidden": model.hidden,
        "model.activation": model.activation,
        features,
      };
      const reshaped = changed(experiment, shape);
      const weights = shapeOf(reshaped) === shapeOf(experiment) ? experiment.model.weights : null;
      apply({ state, experiment: changed(reshaped, { "model.weights": weights }) });
    },
  };
}
