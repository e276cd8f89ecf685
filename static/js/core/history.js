import { thinned } from "./timeline.js";

const MOST_ENTRIES = 200;
const WEIGHTS_PER_ENTRY = 12_000;

/**
 * The whole of the work, with a timeline thin enough to keep many copies of.
 * @param {Work} work
 * @returns {Work}
 */
export const snapshot = ({
  experiment,
  source,
  bounds,
  axes,
  state,
  moments,
  options = {},
  marker = null,
}) => ({
  options,
  marker,
  experiment,
  source,
  bounds,
  axes,
  state,
  moments: thinned(moments, WEIGHTS_PER_ENTRY),
});

/**
 * Undo and redo. An entry holds the run only if its edit replaced the run, so undoing a click
 * takes back the point and none of the training since.
 * @param {Store} store
 * @param {(work: Partial<Work>) => void} restore
 */
export function createHistory(store, restore) {
  /** @type {Partial<Work>[]} */
  const done = [];
  /** @type {Partial<Work>[]} */
  const undone = [];
  /** @type {unknown} */
  let lastGesture;

  /** @param {boolean} withRun */
  function present(withRun) {
    const now = store.get();
    const { experiment, source, options, marker } = now;
    return withRun ? snapshot(now) : { experiment, source, options, marker };
  }

  const publish = () => store.set({ canUndo: done.length > 0, canRedo: undone.length > 0 });

  /** @type {(from: Partial<Work>[], to: Partial<Work>[]) => void} */
  function move(from, to) {
    const entry = from.pop();
    if (!entry) return;
    to.push(present("state" in entry));
    lastGesture = undefined;
    restore(entry);
    publish();
  }

  return {
    /**
     * Call before an edit.
     * @param {boolean} withRun
     * @param {unknown} [gesture] edits that share one, as in a drag, are undone together
     */
    remember(withRun, gesture) {
      if (gesture && gesture === lastGesture) return;
      lastGesture = gesture;
      if (done.push(present(withRun)) > MOST_ENTRIES) done.shift();
      undone.length = 0;
      publish();
    },
    forget() {
      done.length = undone.length = 0;
      publish();
    },
    undo: () => move(done, undone),
    redo: () => move(undone, done),
  };
}

/** Whether two pieces of work are set up alike, however far each has been trained. */
export function haveSameEdits(/** @type {Work} */ one, /** @type {Work} */ other) {
  return /** @type {const} */ (["experiment", "options", "marker"]).every(
    (part) =>
      one[part] === other[part] || JSON.stringify(one[part]) === JSON.stringify(other[part]),
  );
}
