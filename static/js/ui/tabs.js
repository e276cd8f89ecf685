import { h } from "./dom.js";

/**
 * A row of tabs, which the arrow keys move along.
 * @param {string} label
 * @param {string[]} names
 * @param {(index: number) => void} onSelect
 */
export function tabList(label, names, onSelect) {
  const buttons = names.map((name, i) => {
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      const next = (i + names.length + (key === "ArrowLeft" ? -1 : 1)) % names.length;
      onSelect(next);
      buttons[next].focus();
    };
    return h("button", { role: "tab", onclick: () => onSelect(i), onkeydown }, name);
  });
  return {
    element: h("div", { role: "tablist", "aria-label": label }, ...buttons),
    show(/** @type {number} */ open) {
      for (const [i, button] of buttons.entries()) {
        button.ariaSelected = String(i === open);
        button.tabIndex = i === open ? 0 : -1;
      }
    },
  };
}
