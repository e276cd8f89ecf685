// A recording: a process that a study has worked out whole, played with no more requests.

/**
 * How many steps the recording has; 0 until it has come.
 * @param {AppState} state
 * @returns {number}
 */
export const lengthOf = ({ picture, lessonStep }) =>
  picture?.studies?.[lessonStep?.playback?.study ?? ""]?.steps ?? 0;

/** The whole step that the playhead has reached. */
export const stepOnShow = (/** @type {AppState} */ state) =>
  Math.floor(Math.min(state.playhead, lengthOf(state)));

/** True too where there is nothing to play. */
export const hasEnded = (/** @type {AppState} */ state) => state.playhead >= lengthOf(state);

/**
 * A playhead that reaches the end stays with it, however edits change the recording's length.
 * @type {(store: Store, place: number, rolling?: boolean) => void}
 */
export function seek(store, place, rolling = false) {
  const ended = place > 0 && place >= lengthOf(store.get());
  store.set({ playhead: ended ? Infinity : Math.max(0, place), rolling: rolling && !ended });
}

/** Pauses, or plays: from the start if the end has been reached. */
export function togglePlayback(/** @type {Store} */ store) {
  const now = store.get();
  if (now.rolling) seek(store, stepOnShow(now));
  else seek(store, hasEnded(now) ? 0 : now.playhead, true);
}

/**
 * Draws a panel whenever its study's findings or the playhead change. `time` runs smoothly from
 * step to step, and is at the end where the lesson's step has no run bar.
 * @param {Store} store
 * @param {string} study
 * @param {(found: any, time: number, picture: Picture) => void} draw
 * @returns {() => void} draws again
 */
export function followPlayback(store, study, draw) {
  function redraw() {
    const { picture, playhead, lessonStep } = store.get();
    const found = picture?.studies[study];
    if (!picture || !found) return;
    draw(found, lessonStep?.playback ? Math.min(playhead, found.steps) : found.steps, picture);
  }
  store.watch(["picture", "playhead", "theme"], redraw);
  return redraw;
}
