// The list of lessons, with the goals met in each.

import { isMet } from "./lesson/progress.js";
import { mountPlaylists } from "./playlist/cards.js";
import { h } from "./ui/dom.js";
import { counted } from "./ui/format.js";
import { mountPresenting } from "./ui/presenting.js";
import { mountThemeSwitch } from "./ui/theme-switch.js";
import { mountTooltip } from "./ui/tooltip.js";

const cards = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-lesson]"));
const withGoals = [...cards].filter(({ dataset }) => dataset.goals).length;
let finished = 0;
for (const card of cards) {
  const { lesson = "", goals = "" } = card.dataset;
  if (!goals) continue;
  const met = goals.split(" ").map((step) => isMet(lesson, Number(step)));
  const count = met.filter(Boolean).length;
  const done = count === met.length;
  finished += Number(done);
  const pips = met.map((one) => h("i", { class: one ? "met" : "" }));
  const text = done ? "Finished" : `${count} of ${counted(met.length, "goal")}`;
  card.append(h("div", { class: "progress" }, ...pips, text));
}
if (finished)
  document.querySelector(".summary")?.append(`You have finished ${finished} of ${withGoals}.`);

// Going back would otherwise show this page as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
mountPlaylists();
mountThemeSwitch();
mountTooltip();
mountPresenting({ title: () => "Perceptarium" });
