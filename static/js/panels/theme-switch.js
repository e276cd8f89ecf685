import { iconButton } from "../ui/dom.js";

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mountThemeSwitch(element, { store }) {
  element.append(
    iconButton("theme", "Switch between light and dark", () => {
      const theme = store.get().theme === "dark" ? "light" : "dark";
      document.documentElement.dataset.theme = theme;
      store.set({ theme });
      localStorage.setItem("perceptarium.theme", theme);
    }),
  );
}
