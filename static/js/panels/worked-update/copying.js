// The working as LaTeX or CSV: copied, and shown to select or download in case that fails.

import { h, iconButton, setText } from "../../ui/dom.js";
import { copyFrom } from "../../ui/taking.js";
import { placeNear } from "../../ui/tooltip.js";

const FORMATS = [
  { name: "LaTeX", text: "latex", file: "worked-update.tex", start: "" },
  // Without the byte order mark, spreadsheets garble the Greek letters.
  { name: "CSV", text: "csv", file: "worked-update.csv", start: "\ufeff" },
];

/** @param {App} app */
export function createCopying({ store, api }) {
  const area = h("textarea", { readonly: "", wrap: "off", "aria-label": "The working as text" });
  const status = h("h3", { role: "status" });
  const download = h("a", { class: "button" }, "Download");
  const close = iconButton("close", "Close", () => menu.hidePopover());
  /** @type {HTMLElement} */
  const menu = h(
    "div",
    { class: "popover copied", popover: "auto", role: "dialog", "aria-label": "Copy the working" },
    h("header", {}, status, download, close),
    area,
  );

  /** @type {(format: (typeof FORMATS)[0], button: HTMLElement) => Promise<void>} */
  async function fetchText({ name, text, file, start }, button) {
    const { picture } = store.get();
    if (!picture) return;
    const { experiment, state, options } = picture;
    const studies = { worked_update: { ...options.worked_update, text } };
    const body = { experiment, state, updates: 0, studies };
    const answer = await api.train(body, new AbortController().signal).catch(() => null);
    area.value = answer?.frames[0].studies.worked_update.text ?? "";
    area.hidden = download.hidden = !area.value;
    URL.revokeObjectURL(download.href);
    download.href = URL.createObjectURL(new Blob([start, area.value]));
    download.download = file;
    setText(status, area.value ? name : "No answer came. Try again.");
    menu.showPopover();
    placeNear(menu, button.getBoundingClientRect());
    if (!area.value) return;
    setText(status, (await copyFrom(area)) ? `${name} copied` : "Copy it, or download it");
  }

  const buttons = FORMATS.map((format) => {
    const onclick = () => fetchText(format, button);
    /** @type {HTMLElement} */
    const button = h("button", { class: "chip", onclick }, `Copy ${format.name}`);
    return button;
  });
  return { element: h("div", { class: "cluster" }, ...buttons, menu) };
}
