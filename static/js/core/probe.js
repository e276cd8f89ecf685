const EVERY_MS = 80;

/**
 * Keeps `probed` equal to every layer's values at the input being pointed at.
 * @param {Store} store
 * @param {Api} api
 */
export function followProbe(store, api) {
  let asking = false;

  async function ask() {
    const { probe, picture } = store.get();
    if (!probe || !picture) return store.set({ probed: null });
    if (asking) return;
    asking = true;
    const { experiment, state } = picture;
    const body = { experiment, state, inputs: [probe], layers: true };
    // The player reports trouble with the server; here it only means that there is nothing to show.
    const answer = await api.predict(body).catch(() => null);
    const values = answer && [...answer.layers, answer.outputs].map(([row]) => row);
    store.set({ probed: store.get().probe && values });
    if (store.get().playing) await new Promise((resume) => setTimeout(resume, EVERY_MS));
    asking = false;
    if (store.get().probe !== probe || store.get().picture !== picture) ask();
  }

  store.watch(["probe", "picture"], ask);
}
