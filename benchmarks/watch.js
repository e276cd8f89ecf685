// Runs inside the page before its own scripts, and times what a viewer would see.

const nextFrame = () => new Promise(requestAnimationFrame);

/** @param {string} id */
const shown = (id) =>
  Number.parseFloat(document.querySelector(`[data-testid=${id}]`)?.textContent.replaceAll(",", ""));

const watch = {
  firstPicture: 0,
  /** @type {number[]} */
  clickTimes: [],

  /** @param {number} seconds */
  async rates(seconds) {
    const [start, firstEpoch] = [performance.now(), shown("epoch")];
    let [frames, updates] = [0, shown("updates")];
    while (performance.now() - start < 1000 * seconds) {
      await nextFrame();
      frames += Number(shown("updates") !== updates);
      updates = shown("updates");
    }
    const took = (performance.now() - start) / 1000;
    return [frames / took, (shown("epoch") - firstEpoch) / took];
  },

  /** @param {number} percent */
  async secondsToAccuracy(percent) {
    const start = performance.now();
    document.querySelector(".play").click();
    while (shown("test-accuracy") < percent && performance.now() - start < 5000) await nextFrame();
    return (performance.now() - start) / 1000;
  },
};
window.watch = watch;

// A whole epoch after the click has certainly included the new point. The frame after is painted.
addEventListener("pointerup", async ({ target, timeStamp }) => {
  if (!target.closest("[data-testid=input-plot]")) return;
  const perEpoch = Math.ceil(shown("point-count") / 10);
  const goal = shown("updates") + perEpoch;
  while (shown("updates") < goal) await nextFrame();
  await nextFrame();
  watch.clickTimes.push(performance.now() - timeStamp);
});

(async () => {
  while (!document.querySelector(".unit")) await nextFrame();
  await nextFrame();
  watch.firstPicture = performance.now();
})();
