/**
 * An element. Children that are strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes one that starts with "on" is a listener
 * @param {(Node | string)[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), Object(value));
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** An element that the page's template is known to have. */
export const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} name one of the symbols in templates/icons.html */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = svg.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "use"));
  use.setAttribute("href", `#icon-${name}`);
  svg.setAttribute("class", "icon");
  svg.ariaHidden = "true";
  return svg;
}

/** @type {(name: string, label: string, onclick: () => void, help?: string) => HTMLButtonElement} */
export const iconButton = (name, label, onclick, help = label) =>
  h(
    "button",
    { class: "quiet square", "aria-label": label, "data-help": help, onclick },
    icon(name),
  );

/**
 * One entry of a key: a swatch from key.css, and what it stands for.
 * @type {(kind: string, ...words: (Node | string)[]) => HTMLElement}
 */
export const keyEntry = (kind, ...words) =>
  h("span", {}, h("i", { class: `swatch ${kind}` }), ...words);

/** @type {(element: Element, text: string) => void} */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Rebuilds part of the page only when its key changes, and keeps the keyboard's place in it.
 * @param {HTMLElement} parent
 * @returns {(key: unknown, build: () => (Node | string)[]) => void}
 */
export function rebuilder(parent) {
  let builtFor = "";
  return (key, build) => {
    if (builtFor === JSON.stringify(key)) return;
    builtFor = JSON.stringify(key);
    const focused = parent.contains(document.activeElement) && document.activeElement?.ariaLabel;
    parent.replaceChildren(...build());
    const labelled = /** @type {NodeListOf<HTMLElement>} */ (
      parent.querySelectorAll("[aria-label]")
    );
    if (focused) [...labelled].find((element) => element.ariaLabel === focused)?.focus();
  };
}

/**
 * Runs a function at most once in each stretch of time, and always after the last call.
 * @param {() => void} action
 * @param {number} ms
 */
export function throttled(action, ms) {
  let last = -Infinity;
  let waiting = false;
  const run = () => {
    waiting = false;
    last = performance.now();
    action();
  };
  return () => {
    if (!waiting) setTimeout(run, last + ms - performance.now());
    waiting = true;
  };
}

/**
 * Runs a function once after the present burst of changes, before the screen is next painted.
 * @param {() => void} action
 */
export function batched(action) {
  let queued = false;
  return () => {
    if (queued) return;
    queued = true;
    queueMicrotask(() => {
      queued = false;
      action();
    });
  };
}

export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");
