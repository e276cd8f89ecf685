// Open: a saved file, or work that was put aside. It also says why something did not open.

import { h, icon, iconButton } from "../ui/dom.js";
import { whole } from "../ui/format.js";
import { createMenu, mastheadButton } from "./menu.js";
import { shelved, unshelve } from "./shelf.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {(content: Blob | string, noun: string) => Promise<boolean>} open */
export function createOpenMenu(open) {
  const opener = mastheadButton("folder", "Open", "Open a saved file, or your earlier work.");
  const { card, say } = createMenu(opener, fill);
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: "" });
  picker.onchange = async () => {
    if (picker.files?.[0]) await open(picker.files[0], "This file");
    picker.value = "";
  };
  const choose = h("button", { class: "primary", onclick: () => picker.click() });
  choose.append(icon("folder"), "Choose a saved file…");
  const again = h("button", { hidden: "" }, "Try again");
  const list = h("ul");
  const note = h("p");
  card.append(h("div", { class: "body" }, again, choose, h("h2", {}, "Earlier work"), note, list));
  card.append(picker);

  /** @param {import("./shelf.js").Shelved} entry */
  function row({ id, title, epoch, time, text }) {
    const details = `epoch ${whole(epoch)} · ${WHEN.format(time)}`;
    const reopen = h(
      "button",
      { class: "quiet earlier", onclick: () => open(text, "This work") },
      h("span", {}, title),
      h("small", {}, details),
    );
    const forGood = h(
      "button",
      { onclick: () => unshelve(id).then(fill).then(focusCard) },
      "Delete",
    );
    const remove = iconButton("clear", `Remove ${title}`, () => {
      remove.replaceWith(forGood);
      forGood.focus();
    });
    return h("li", {}, reopen, remove);
  }

  const focusCard = () => choose.focus();

  async function fill() {
    again.hidden = true;
    const entries = await shelved();
    note.textContent = entries.length
      ? "Kept in this browser when you opened something else."
      : "When you open a link or a file, what you were working on is kept here.";
    list.replaceChildren(...entries.map(row));
  }

  return {
    elements: [opener, card],
    close: () => card.togglePopover(false),
    /** @type {(text: string, retry?: () => void) => void} */
    complain(text, retry) {
      card.togglePopover(true);
      say(text, "warning");
      again.hidden = !retry;
      again.onclick = retry ?? null;
    },
  };
}
