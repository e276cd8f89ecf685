// Not a module: before the first paint, it notes whether the page is in the projector's frame or in
// someone else's. Both get the compact layout.
{
  const { dataset } = document.documentElement;
  if (frameElement?.id === "projector") dataset.projector = dataset.compact = "";
  if (new URLSearchParams(location.search).get("embed") === "1") {
    dataset.embed = dataset.compact = "";
    // An embedded page keeps everything in memory. So it cannot touch the user's own work, and it
    // does not mind a browser that denies frames their storage.
    for (const name of ["localStorage", "sessionStorage"]) {
      const items = new Map();
      const value = {
        getItem: (/** @type {string} */ key) => items.get(key) ?? null,
        setItem: items.set.bind(items),
        removeItem: items.delete.bind(items),
      };
      Object.defineProperty(window, name, { value });
    }
    Object.defineProperty(window, "indexedDB", { value: undefined });
  }

  // A playlist that is entered from outside starts afresh, so a rehearsal gives nothing away.
  const isStop = (/** @type {string} */ address) => /[?&]playlist=/.test(address);
  const { type } = Object(performance.getEntriesByType("navigation")[0]);
  try {
    if (type === "navigate" && isStop(location.search) && !isStop(document.referrer))
      for (const key of Object.keys(sessionStorage))
        if (key.includes("/stop.")) sessionStorage.removeItem(key);
  } catch {
    // With storage blocked, nothing was kept.
  }
}
