// Ways of showing the page. Each is an attribute of the root, which the style sheets act on.

import { iconButton } from "./dom.js";

/**
 * @param {string} name the attribute is data-NAME
 * @param {string} symbol
 * @param {string} label
 * @param {string} key
 * @param {{lasting?: boolean, onChange?: (on: boolean) => void}} [options] a lasting switch stays
 *   as it is from page to page
 */
export function pageSwitch(name, symbol, label, key, { lasting, onChange } = {}) {
  const stored = `perceptarium.switch.${name}`;
  const isOn = () => button.ariaPressed === "true";
  const flip = () => set(!isOn());
  const button = iconButton(symbol, label, flip, `${label} (${key})`);
  button.ariaPressed = "false";

  /** @param {boolean} on */
  function set(on) {
    if (on === isOn()) return;
    document.documentElement.toggleAttribute(`data-${name}`, on);
    button.ariaPressed = String(on);
    onChange?.(on);
    try {
      if (lasting) sessionStorage.setItem(stored, on ? "on" : "");
    } catch {
      // It then lasts as long as the page.
    }
  }

  try {
    if (lasting) set(Boolean(sessionStorage.getItem(stored)));
  } catch {
    // With storage blocked, it starts off.
  }
  return { button, isOn, set, shortcut: { keys: [key], does: label, act: flip } };
}
