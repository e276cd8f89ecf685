// Play, step, reset, the timeline and the speed.

import { SPEEDS, updatesPerSecond } from "../core/pace.js";
import { isRacing } from "../core/rivals.js";
import { rangeInput } from "./controls.js";
import { h, icon, iconButton, setText, throttled } from "./dom.js";
import { counted, fixed, whole } from "./format.js";

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mountTransport(element, app) {
  const { store, player, editor } = app;
  const play = h("button", { class: "primary play", onclick: editor.toggle });
  store.watch(["playing"], ({ playing }) => {
    play.replaceChildren(icon(playing ? "pause" : "play"), playing ? "Pause" : "Play");
  });

  /** @type {(unit: string, help: string) => HTMLElement} */
  const stepButton = (unit, help) => {
    const onclick = () => player.step({ [`${unit}s`]: 1 });
    const attributes = { "aria-label": `Step 1 ${unit}`, "data-help": help, onclick };
    return h("button", attributes, icon(`step-${unit}`), `1 ${unit}`);
  };
  const newSeed = () =>
    editor.restart({ seed: store.get().experiment.seed + 1, "model.weights": null });

  const reset = iconButton("reset", "Reset", () =>
    isRacing(store.get()) ? player.restartRace() : editor.restart(),
  );
  const back = iconButton("left", "Step back", () => stepBack(app), "Go back one update.");
  const seedHelp = "New seed: start again from other random weights.";
  store.watch(["view", "lessonStep"], (now) => {
    back.hidden = isRacing(now);
    reset.dataset.help = isRacing(now)
      ? "Take the race back to its fork."
      : "Reset to the same starting weights.";
  });

  element.append(
    h(
      "div",
      { class: "cluster" },
      reset,
      store.get().lessonStep ? back : iconButton("dice", "New seed", newSeed, seedHelp),
      play,
      stepButton("update", "Change the weights once, on the next batch of points."),
      stepButton("epoch", "Train to the end of one pass over the training points."),
    ),
    counters(store),
    timeline(app),
    speed(store),
  );
}

/**
 * A run repeats exactly, so the update before is reached from the last moment kept before it.
 * @param {App} app
 */
function stepBack({ store, editor, player }) {
  const { state, moments } = store.get();
  const wanted = (state?.updates ?? 0) - 1;
  const from = moments.findLast(({ resume, updates }) => resume && updates <= wanted);
  if (!from) return;
  editor.rewind(from);
  if (from.updates < wanted) player.step({ updates: wanted - from.updates });
}

/** @param {Store} store */
function counters(store) {
  const epoch = h("b", { "data-testid": "epoch" });
  const updates = h("b", { "data-testid": "updates" });
  store.watch(["state", "race", "view", "lessonStep"], (now) => {
    const clock = (isRacing(now) && now.race?.progress?.clock) || now.state;
    setText(epoch, whole(clock?.epoch ?? 0));
    setText(updates, whole(clock?.updates ?? 0));
  });
  const [name, value] = [h("span"), h("b")];
  const third = h("div", {}, name, value);
  store.watch(["picture", "experiment"], ({ picture, experiment: { model, training } }) => {
    const perceptron = model.kind === "perceptron";
    // In a race each run has its own.
    third.hidden = (!perceptron && !training.adaptive) || isRacing(store.get());
    if (third.hidden) return;
    setText(name, perceptron ? "Corrections" : "η now");
    setText(
      value,
      perceptron ? whole(picture?.state.corrections ?? 0) : fixed(picture?.learning_rate),
    );
  });
  return h(
    "div",
    { class: "counters" },
    h("div", {}, h("span", {}, "Epoch"), epoch),
    h("div", {}, h("span", {}, "Updates"), updates),
    third,
  );
}

/** @param {App} app */
function timeline({ store, editor }) {
  const resumable = () => store.get().moments.filter((moment) => moment.resume);
  const range = rangeInput({ "aria-label": "Timeline" }, (position) => {
    const moments = resumable();
    editor.rewind(moments[Math.min(position, moments.length - 1)]);
    show();
  });
  const end = h("span", { class: "value" });
  const track = h(
    "div",
    { class: "track timeline" },
    h("span", {}, "Timeline"),
    end,
    range.element,
  );

  function show() {
    const { state, playing } = store.get();
    const moments = resumable();
    const here = moments.findLastIndex(({ updates }) => updates <= (state?.updates ?? 0));
    const last = Math.max(0, moments.length - 1);
    range.show(Math.max(0, here), last, `epoch ${state?.epoch ?? 0}`);
    range.element.disabled = last === 0;
    const rewound = !playing && here < last && last > 0;
    const racing = isRacing(store.get());
    setText(end, racing ? `fork at epoch ${whole(state?.epoch ?? 0)}` : rewound ? "rewound" : "");
    track.dataset.help = racing
      ? "Drag to choose the moment of the run that the race starts from."
      : "Drag back to an earlier network, shown on the present points. Play goes on from there.";
  }

  // The timeline must stop growing under the thumb before it is dragged.
  range.element.addEventListener("pointerdown", () => {
    store.set({ playing: false });
    show();
  });
  store.watch(["moments", "state", "playing", "view", "lessonStep"], throttled(show, 100));
  return track;
}

/** @param {Store} store */
function speed(store) {
  const value = h("span", { class: "value" });
  const range = rangeInput({ "aria-label": "Speed" }, (chosen) =>
    store.set({ speed: chosen, speedChosen: true }),
  );
  store.watch(["speed", "picture"], ({ speed: chosen, picture }) => {
    const perEpoch = picture?.updatesPerEpoch || 1;
    const rate = updatesPerSecond(chosen, perEpoch);
    const inEpochs = SPEEDS[chosen].epochs > 0 && rate % perEpoch === 0;
    const amount = inEpochs ? counted(rate / perEpoch, "epoch") : counted(rate, "update");
    const text = rate === Infinity ? "flat out" : `${amount}/s`;
    if (text === value.textContent && chosen === range.element.valueAsNumber) return;
    setText(value, text);
    range.show(chosen, SPEEDS.length - 1, text);
  });
  return h("div", { class: "track speed" }, h("span", {}, "Speed"), value, range.element);
}
