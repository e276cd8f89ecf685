// The style sheet's colour tokens, for the canvases and for Plotly.

/** @typedef {[number, number, number]} Rgb */

const CLASS_COLOURS = 8;

/** @param {Rgb} rgb */
export const css = (rgb) => `rgb(${rgb.join(" ")})`;

/** @type {(from: Rgb, to: Rgb, share: number) => Rgb} */
export const mix = (from, to, share) =>
  /** @type {Rgb} */ (from.map((start, i) => Math.round(start + share * (to[i] - start))));

function readTokens() {
  const style = getComputedStyle(document.documentElement);
  const token = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
  const rgb = (/** @type {string} */ name) =>
    /** @type {Rgb} */ ([1, 3, 5].map((at) => Number.parseInt(token(name).slice(at, at + 2), 16)));
  const classes = Array.from({ length: CLASS_COLOURS }, (_, k) => rgb(`class-${k}`));
  const [paper, positive, negative] = ["surface", "positive", "negative"].map(rgb);
  return {
    theme: document.documentElement.dataset.theme,
    font: style.fontFamily,
    /** The size of the smallest type, in pixels. */
    tiny: 16 * Number.parseFloat(token("text-tiny")),
    ink: token("ink"),
    muted: token("muted"),
    line: token("line"),
    strongLine: token("line-strong"),
    surface: token("surface"),
    accent: token("accent"),
    good: token("good"),
    warning: token("warning"),
    paper,
    positive,
    negative,
    ofClass: (/** @type {number} */ k) => classes[k % CLASS_COLOURS],
    /** From −1 through the paper's colour at 0 to 1. */
    ofSigned: (/** @type {number} */ value) =>
      mix(paper, value < 0 ? negative : positive, Math.min(1, Math.abs(value))),
  };
}

let current = readTokens();

export function palette() {
  if (current.theme !== document.documentElement.dataset.theme) current = readTokens();
  return current;
}
