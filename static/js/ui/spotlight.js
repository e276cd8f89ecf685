// Which panel is in front, where not all of them fit, and which one fills the screen.

import { h } from "./dom.js";
import { sentence } from "./format.js";
import { isCompact } from "./projector.js";
import { pageSwitch } from "./switches.js";

/** The width that a panel needs beside another, unless its style has a --least-width. */
const LEAST_WIDTH = 285;

/** @type {(card: HTMLElement, name: string) => number} */
const trait = (card, name) => Number(getComputedStyle(card).getPropertyValue(`--${name}`));

/** @param {HTMLElement} stage */
export function mountSpotlight(stage) {
  const picker = h("div", { class: "segments", role: "group", "aria-label": "Panel" });
  const fill = pageSwitch("filled", "enlarge", "Fill the screen with the panel", "F");
  /** @type {HTMLElement[]} */
  let cards = [];
  let front = 0;

  /** @param {number} place */
  function bring(place) {
    front = place;
    for (const [i, card] of cards.entries()) {
      card.toggleAttribute("data-front", i === front);
      // Where two fit, this one stands beside the first.
      card.toggleAttribute("data-second", i === (front || 1));
      picker.children[i].ariaPressed = String(i === front);
    }
  }

  function survey() {
    cards = [...stage.querySelectorAll(":scope > .card:not([hidden])")].map(Object);
    const buttons = cards.map((card, i) => {
      const name = card.querySelector("h2")?.textContent || sentence(card.classList[1]);
      const attributes = { "aria-label": `Panel ${i + 1}: ${name}`, "data-help": name };
      return h("button", { ...attributes, onclick: () => bring(i) }, String(i + 1));
    });
    picker.replaceChildren(...buttons);
    picker.hidden = cards.length < 2;
    bring(0);
    measure();
  }

  const twoFit = () =>
    cards.length > 1 &&
    stage.clientWidth >= (trait(cards[0], "least-width") || LEAST_WIDTH) + LEAST_WIDTH;
  const measure = () => stage.toggleAttribute("data-abreast", twoFit());

  /** @param {EventTarget | null} target */
  const placeOf = (target) => cards.findIndex((card) => card.contains(Object(target)));

  survey();
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(stage);
  stage.addEventListener("filled", survey);
  stage.addEventListener("dblclick", ({ target }) => {
    if (!Object(target).matches(".card header, .card h2")) return;
    bring(placeOf(target));
    fill.set(!fill.isOn());
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && fill.set(false));

  /** @param {string} key */
  function pick(key) {
    const place = Number(key) - 1;
    if (!cards[place]) return;
    // The full layout has every panel on show already, so there a number enlarges one.
    if (!isCompact) fill.set(!fill.isOn() || place !== front);
    bring(place);
  }

  const does = isCompact ? "Bring up that panel" : "Fill the screen with that panel";
  /** Brings up the next or the previous panel that is out of sight, or says that there is none. */
  function turn(/** @type {number} */ by) {
    let place = front + by;
    while (cards[place] && getComputedStyle(cards[place]).visibility === "visible") place += by;
    if (cards[place]) bring(place);
    return place in cards;
  }

  const lacksSecond = () => cards.length > 1 && !twoFit();
  /** Whether the second panel holds the step's controls, and is out of sight. */
  const lacksCompanion = () => lacksSecond() && trait(cards[1], "companion") > 0;
  return {
    picker,
    fill,
    lacksCompanion,
    lacksSecond,
    measure,
    turn,
    shortcut: { keys: ["1", "2", "3"], does, act: pick },
  };
}
