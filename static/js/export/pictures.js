// The menu's entries for the panels on show. The code that draws them is fetched on first use.

import { sentence } from "../ui/format.js";
import { download } from "../ui/taking.js";
import { isHint } from "./picture/omitted.js";

const FORMATS = {
  png: "A picture 1,920 pixels across, in the present theme.",
  svg: "A drawing that stays sharp at any size, with text that can be edited.",
};

/** @param {Element} card */
function titleOf(card) {
  const heading = card.querySelector("h2, [aria-selected=true]")?.textContent.trim();
  return heading && !isHint(heading) ? heading : sentence(card.classList[1].replaceAll("-", " "));
}

/** Pictures are made one at a time, since each borrows the page's canvases. */
let queue = Promise.resolve("");

/** @type {(card: HTMLElement, format: string) => (app: App) => Promise<string>} */
const savePicture = (card, format) => (app) => {
  async function save() {
    const { pngOf, svgOf } = await import("./picture/card.js");
    const svg = await svgOf(card, titleOf(card), app);
    const name = `perceptarium-${card.classList[1]}.${format}`;
    download(name, format === "png" ? await pngOf(svg) : svg);
    return `Downloaded ${name}.`;
  }
  queue = queue.then(save, save);
  return queue;
};

/** @returns {import("./menu.js").Entry[]} */
export function pictureEntries() {
  const cards = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll(".stage > .card, .card.formulas")
  );
  const shown = [...cards].filter((card) => card.checkVisibility({ visibilityProperty: true }));
  return shown.flatMap((card) =>
    Object.entries(FORMATS).map(([format, help]) => ({
      group: "Pictures",
      label: titleOf(card),
      name: `${titleOf(card)} as ${format.toUpperCase()}`,
      kind: `.${format}`,
      help,
      act: savePicture(card, format),
    })),
  );
}
