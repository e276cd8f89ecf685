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
      const offered = [...buttons.keys()].filter((j) => !buttons[j].hidden);
      const place = offered.indexOf(i) + (key === "ArrowLeft" ? -1 : 1);
      const next = offered[(place + offered.length) % offered.length];
      onSelect(next);
      buttons[next].focus();
    };
    return h("button", { role: "tab", onclick: () => onSelect(i), onkeydown }, name);
  });
  return {
    element: h("div", { role: "tablist", "aria-label": label }, ...buttons),
    /** @type {(index: number, offered: boolean) => void} */
    offer(index, offered) {
      buttons[index].hidden = !offered;
    },
    show(/** @type {number} */ open) {
      for (const [i, button] of buttons.entries()) {
        button.ariaSelected = String(i === open);
        button.tabIndex = i === open ? 0 : -1;
      }
    },
  };
}
