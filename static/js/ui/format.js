// Numbers and names as they are shown, and as people type them.

const WHOLE = new Intl.NumberFormat("en");

/** @param {number} number */
export const whole = (number) => WHOLE.format(Math.round(number));

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(number: number | null | undefined, decimals?: number) => string} */
export function fixed(number, decimals = 3) {
  if (number === null || number === undefined) return "–";
  const size = Math.abs(number);
  const awkward = size >= 1e4 || (size > 0 && size < 10 ** -Math.max(decimals, 3));
  const text = awkward ? number.toExponential(1).replace("+", "") : number.toFixed(decimals);
  return text.replaceAll("-", "−");
}

/**
 * A number to so many significant digits, with no trailing zeros.
 * @type {(number: number, digits?: number) => string}
 */
export function significant(number, digits = 3) {
  const rounded = Number(number.toPrecision(digits));
  const size = Math.abs(rounded);
  const awkward = size >= 1e6 || (size > 0 && size < 1e-4);
  return (awkward ? rounded.toExponential() : String(rounded))
    .replace("+", "")
    .replaceAll("-", "−");
}

/** @param {number | null} share */
export const percent = (share) => (share === null ? "–" : `${(100 * share).toFixed(1)}%`);

/** As in 150,000, whose comma could mark thousands or decimals. */
const TWO_WAYS = /(?<![\d.,])[1-9]\d{0,2},\d{3}(?![\d.,])/;
const THOUSANDS = /^\s*[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?\s*$/;

/** What to tell someone who typed a number that can be read two ways, or "". */
export function doubtAbout(/** @type {string} */ text) {
  const [typed] = text.match(TWO_WAYS) ?? [];
  if (!typed) return "";
  const [large, small] = ["", "."].map((mark) => Number(typed.replace(",", mark)));
  return `${typed} can be read two ways. Type ${large} or ${small}`;
}

/**
 * Reads 0.5, .5, 0,5, 1,234.5, 1/2, 30%, 1e-3 and a typographic minus.
 * @param {string} text
 * @returns {number} NaN if it is none of these, or is in doubt
 */
export function parseNumber(text) {
  if (doubtAbout(text)) return Number.NaN;
  const parts = text
    .replace(/[−–]/g, "-")
    .replace(/%\s*$/, "/100")
    .split("/")
    .map((part) => part.replaceAll(",", THOUSANDS.test(part) ? "" : "."));
  const [top, bottom = 1] = parts.map((part) => (part.trim() ? Number(part) : Number.NaN));
  return parts.length <= 2 && Number.isFinite(top / bottom) ? top / bottom : Number.NaN;
}

/** @type {(digits: string | number, glyphs: string) => string} */
const respell = (digits, glyphs) => [...String(digits)].map((digit) => glyphs[+digit]).join("");

/** @param {string | number} digits */
export const subscript = (digits) => respell(digits, "₀₁₂₃₄₅₆₇₈₉");

/**
 * x1^2*x2 → x₁²x₂. A lone input is plain x.
 * @param {string} term
 * @param {number} dimension
 */
export const termName = (term, dimension) =>
  term
    .replace(/x(\d+)/g, (_, index) => (dimension === 1 ? "x" : `x${subscript(index)}`))
    .replace(/\^(\d+)/g, (_, power) => respell(power, "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    .replaceAll("*", "")
    .replace(/\((.*)\)/, " $1");

/** In a series, x1 → xₜ and x2 → xₜ₋₁. A recurrent network's context is c₁, c₂, … */
const delayedName = (/** @type {string} */ term) =>
  term
    .replace(/x(\d+)/g, (_, index) => (index > 1 ? `xₜ₋${subscript(index - 1)}` : "xₜ"))
    .replace(/^c(\d+)/, (_, index) => `c${subscript(index)}`);

/**
 * A unit's symbol: its feature, z for a hidden unit, or y for an output.
 * @param {Picture} picture
 * @param {Unit} unit
 */
export function unitSymbol({ state, data, experiment }, [layer, index]) {
  if (layer === 0 && experiment.data.kind === "series")
    return delayedName(state.features[index] ?? "");
  if (layer === 0) return termName(state.features[index] ?? "", data.input_names.length);
  if (layer < state.weights.length) return `z${subscript(index + 1)}`;
  // A classifier's outputs take the numbers of their classes.
  const number = data.classes ? index : index + 1;
  return state.weights[layer - 1]?.length > 1 ? `y${subscript(number)}` : "y";
}

/**
 * @param {Picture} picture
 * @param {Unit} unit
 */
export function unitName(picture, unit) {
  const symbol = unitSymbol(picture, unit);
  if (unit[0] === 0) return `feature ${symbol}`;
  return unit[0] < picture.state.weights.length
    ? `${symbol} of layer ${unit[0]}`
    : `output ${symbol}`;
}

/**
 * @param {Picture} picture
 * @param {WeightPlace} place
 */
export function weightName(picture, [layer, index, column]) {
  const to = unitName(picture, [layer, index]);
  return column
    ? `Weight from ${unitSymbol(picture, [layer - 1, column - 1])} to ${to}`
    : `Bias of ${to}`;
}

/** @param {string} text */
export const sentence = (text) => text[0].toUpperCase() + text.slice(1);

/**
 * The nearest multiple of `step`, with no stray digits.
 * @type {(number: number, step: number) => number}
 */
export const snapped = (number, step) =>
  Number((Math.round(number / step) * step).toPrecision(12)) + 0;
