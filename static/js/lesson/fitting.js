// On the wall nobody should have to scroll, so the column leaves out what it has no room for.

import { find } from "../ui/dom.js";

/** In the order in which they are given up. compact-guide.css says what each means. */
const ASKING = ["prose", "tracks", "name", "type"];
/** While results are held, the class needs the question more than the goal. */
const GUESSING = ["name", "type", "tracks", "aim", "prose"];
const EXPLAINING = ["prose", "goal", "tracks", "type", "name", "controls", "run"];

export function keepColumnFitted() {
  const [page, reading] = [find(".lesson"), find(".reading")];

  function fit() {
    const explained = reading.querySelector(".then")?.checkVisibility();
    // A step with no goal has only its text to say what it is about.
    const needsProse = !explained && !reading.querySelector(".goal");
    const held = "held" in document.documentElement.dataset;
    const asking = (held ? GUESSING : ASKING).filter((part) => part !== "prose" || !needsProse);
    const parts = explained ? EXPLAINING : asking;
    page.dataset.spare = "";
    for (const part of parts) {
      if (reading.scrollHeight <= reading.clientHeight + 1) break;
      page.dataset.spare += ` ${part}`;
    }
    // With no room for the question, the goal has to ask it.
    if (page.dataset.spare.endsWith("aim prose")) page.dataset.spare = ASKING.join(" ");
  }

  const changes = new MutationObserver(fit);
  changes.observe(find(".outcome"), { childList: true });
  changes.observe(document.documentElement, { attributes: true });
  // The formulas take another row when their numbers arrive.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(find(".stage"));
}
