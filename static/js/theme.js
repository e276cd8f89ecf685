// Not a module: it runs before the first paint, so the page never flashes in the wrong theme.
try {
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  const chosen = localStorage.getItem("perceptarium.theme");
  if (chosen) document.documentElement.dataset.theme = chosen;
} catch {
  // With storage blocked, the system's theme stands.
}
