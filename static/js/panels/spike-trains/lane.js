// One synapse's spikes along 100 ms, so that a time is also a percentage of the lane's width.

import { h, rebuilder } from "../../ui/dom.js";
import { ARROWS } from "../../ui/keys.js";

const DURATION = 100;
/** How near, in pixels, a press must be to take hold of a spike. */
const REACH = 7;
const HELP = "Arrow keys choose a time, Enter adds or removes a spike, and Shift drags one.";

const within = (/** @type {number} */ time) => Math.max(1, Math.min(DURATION, Math.round(time)));

/**
 * @param {number} synapse
 * @param {App} app
 */
export function createLane(synapse, { store, editor }) {
  /** @type {() => number[]} */
  const times = () => store.get().options.neuron.arrivals[synapse];
  const marks = h("div");
  const rebuild = rebuilder(marks);
  const element = h(
    "div",
    {
      class: "lane",
      role: "slider",
      tabindex: 0,
      "aria-label": `Spikes at synapse ${synapse + 1}`,
      "aria-description": HELP,
    },
    h("b", {}, String(synapse + 1)),
    marks,
  );
  let cursor = DURATION / 2;

  function show() {
    rebuild(times(), () => times().map((time) => h("i", { style: `left: ${time}%` })));
    element.classList.toggle("inhibits", store.get().options.neuron.weights[synapse] < 0);
    element.style.setProperty("--cursor", String(cursor));
    element.ariaValueNow = String(cursor);
    element.ariaValueText = `${cursor} ms, ${times().includes(cursor) ? "a" : "no"} spike`;
  }

  /** @type {(spikes: number[], gesture?: unknown) => void} */
  function set(spikes, gesture) {
    const sorted = spikes.toSorted((a, b) => a - b);
    const arrivals = store.get().options.neuron.arrivals.with(synapse, sorted);
    editor.change({ "options.neuron.arrivals": arrivals }, gesture);
  }
  const others = () => times().filter((time) => time !== cursor);

  /** @type {(time: number, gesture?: unknown) => void} Moves the spike at the cursor. */
  function carryTo(time, gesture) {
    if (times().includes(time)) return;
    const rest = others();
    cursor = time;
    set([...rest, time], gesture);
  }

  /** @param {PointerEvent} event */
  function timeAt({ clientX }) {
    const { left, width } = element.getBoundingClientRect();
    return (DURATION * (clientX - left)) / width;
  }

  /** A press on a spike removes it, unless it turns into a drag. */
  let press = { removes: false, x: 0 };
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const gap = (/** @type {number} */ time) => Math.abs(time - timeAt(event));
    const [nearest] = times().toSorted((a, b) => gap(a) - gap(b));
    const reach = event.pointerType === "touch" ? 2 * REACH : REACH;
    const held = (gap(nearest) / DURATION) * element.clientWidth <= reach;
    cursor = held ? nearest : within(timeAt(event));
    press = { removes: held, x: event.clientX };
    element.setPointerCapture(event.pointerId);
    if (!held) set([...others(), cursor], press);
  });
  element.addEventListener("pointermove", (event) => {
    if (!element.hasPointerCapture(event.pointerId)) return;
    if (press.removes && Math.abs(event.clientX - press.x) < REACH / 2) return;
    press.removes = false;
    carryTo(within(timeAt(event)), press);
  });
  element.addEventListener("pointerup", ({ pointerId }) => {
    if (element.hasPointerCapture(pointerId) && press.removes) set(others());
  });
  element.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    const onSpike = times().includes(cursor);
    if (event.key === "Enter") set(onSpike ? others() : [...times(), cursor]);
    if (!arrow) return;
    event.preventDefault();
    const time = within(cursor + arrow[0] - 10 * arrow[1]);
    if (event.shiftKey && onSpike) carryTo(time);
    else cursor = time;
    show();
  });

  return { element, show };
}
