import { h, iconButton } from "./dom.js";

/**
 * A modal dialog with a heading, which leaves the page when it is closed.
 * @type {(name: string, title: string, ...contents: Node[]) => HTMLDialogElement}
 */
export function openDialog(name, title, ...contents) {
  const close = iconButton("close", "Close", () => dialog.close(), "");
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: `sheet-dialog ${name}`, "aria-label": title, onclose: () => dialog.remove() },
    h("div", { class: "title-row" }, h("h2", {}, title), close),
    ...contents,
  );
  document.body.appendChild(dialog).showModal();
  return dialog;
}
