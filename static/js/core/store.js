/**
 * The page's whole state, replaced a few keys at a time.
 * @param {AppState} initial
 */
export function createStore(initial) {
  let state = initial;
  /** @type {{keys: (keyof AppState)[], listener: (state: AppState) => void}[]} */
  const watchers = [];
  return {
    get: () => state,

    /** @param {Partial<AppState>} changes */
    set(changes) {
      const before = state;
      const after = { ...state, ...changes };
      state = after;
      for (const { keys, listener } of watchers) {
        if (keys.some((key) => before[key] !== after[key])) listener(state);
      }
    },

    /**
     * Calls the listener now, and whenever one of the keys changes.
     * @param {(keyof AppState)[]} keys
     * @param {(state: AppState) => void} listener
     */
    watch(keys, listener) {
      watchers.push({ keys, listener });
      listener(state);
    },
  };
}
