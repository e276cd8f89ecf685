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

  async secondsForSeeds() {
    const start = performance.now();
    document.querySelector(".seeds .try").click();
    const verdict = document.querySelector("[data-testid=seeds-verdict]");
    while (!verdict.textContent.includes("succeed")) await nextFrame();
    await nextFrame();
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

/** Drags a lesson's first point a little way from where it started, or back again. */
function dragFirstPoint(plot, forwards) {
  const { steps } = JSON.parse(document.getElementById("lesson").textContent);
  const { experiment, bounds } = steps[location.hash.slice(1) - 1].stage;
  const { inputs = [[]], targets = [] } = experiment.data;
  const [x, y] = [inputs[0][0], inputs[0][1] ?? targets[0]].map(
    (value, axis) => (value - bounds[axis][0]) / (bounds[axis][1] - bounds[axis][0]),
  );
  if (Number.isNaN(x)) return;
  const { left, bottom, width } = plot.getBoundingClientRect();
  const [from, to] = forwards ? [0, 8] : [8, 0];
  for (const [type, shift] of Object.entries({ down: from, move: to, up: to })) {
    const place = { clientX: left + x * width + shift, clientY: bottom - y * width };
    plot.dispatchEvent(
      new PointerEvent(`pointer${type}`, { ...place, pointerId: 1, isPrimary: true }),
    );
  }
}

/** Milliseconds from nudging something to the frame after its answer has been drawn. */
watch.nudge = async (element, forwards) => {
  const fetchPlainly = window.fetch;
  const answered = new Promise((resolve) => {
    window.fetch = async (address, request) => {
      const response = await fetchPlainly(address, request);
      const answer = await response.json();
      if (/\/(train|race)$/.test(address)) resolve();
      return Object.assign(response, { json: async () => answer });
    };
    setTimeout(() => resolve("unmoved"), 2000);
  });
  const start = performance.now();
  if (element.type === "range") {
    element.valueAsNumber += (forwards ? 1 : -1) * Number(element.step || 1);
    element.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (element.matches(".plot-area")) {
    dragFirstPoint(element, forwards);
  } else {
    element.focus();
    const key = forwards ? "ArrowRight" : "ArrowLeft";
    element.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }
  const outcome = await answered;
  window.fetch = fetchPlainly;
  // The page draws at once, and its charts on a timer set in doing so.
  for (let turn = 0; turn < 2; turn++) await new Promise(setTimeout);
  await nextFrame();
  await nextFrame();
  return outcome ? null : performance.now() - start;
};
