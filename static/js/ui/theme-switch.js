import { iconButton } from "./dom.js";

/** @param {(theme: string) => void} [onSwitch] */
export function mountThemeSwitch(onSwitch) {
  const { dataset } = document.documentElement;
  const button = iconButton("theme", "Switch between light and dark", () => {
    dataset.theme = dataset.theme === "dark" ? "light" : "dark";
    onSwitch?.(dataset.theme);
    localStorage.setItem("perceptarium.theme", dataset.theme);
  });
  document.getElementById("theme-switch")?.append(button);
}
