// Labelled controls. Each knows nothing of the experiment: it shows a value and reports changes.

import { h } from "./dom.js";
import { doubtAbout, parseNumber } from "./format.js";
import { showTip } from "./tooltip.js";

/**
 * @typedef {{element: HTMLElement, show: (value: any) => void}} Control
 * @typedef {(value: any, gesture?: unknown) => void} OnChange
 */

/** @type {(field: FieldSchema, kind: string, ...children: HTMLElement[]) => HTMLElement} */
const row = (field, kind, ...children) =>
  h(
    "fieldset",
    { class: `control ${kind}`, "data-help": field.description },
    h("span", { class: "label" }, field.title),
    ...children,
  );

/** @param {FieldSchema} field */
const named = (field) => ({ "aria-label": field.title, "aria-description": field.description });

/**
 * Why a number does not suit a field, or "" if it does.
 * @param {Partial<FieldSchema>} field
 * @param {number} value
 */
function fault(field, value) {
  const { minimum = -Infinity, maximum = Infinity } = field;
  const { exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = field;
  if (Number.isNaN(value)) return "Type a number, such as 0.5";
  if (field.type === "integer" && !Number.isInteger(value)) return "Type a whole number";
  if (value < minimum) return `The least is ${minimum}`;
  if (value > maximum) return `The most is ${maximum}`;
  if (value <= exclusiveMinimum) return `It must be above ${exclusiveMinimum}`;
  return value >= exclusiveMaximum ? `It must be below ${exclusiveMaximum}` : "";
}

/**
 * A number that can be typed over. It keeps following its value until typing starts.
 * @param {Partial<FieldSchema> & {title: string}} field
 * @param {OnChange} onChange
 * @param {{format?: (value: any) => string, parse?: (text: string) => number | null}} [options]
 */
export function numberBox(field, onChange, { format = String, parse = parseNumber } = {}) {
  const element = h("input", { class: "number", "aria-label": field.title, autocomplete: "off" });
  let text = "";
  let typing = false;

  function display() {
    if (typing || element.value === text) return;
    element.value = text;
    if (document.activeElement === element) element.select();
  }

  function commit() {
    if (!typing) return;
    const value = parse(element.value);
    const message = value === null ? "" : doubtAbout(element.value) || fault(field, value);
    typing = false;
    if (message) setTimeout(() => showTip(message, element.getBoundingClientRect()));
    else onChange(value);
    display();
  }

  element.addEventListener("focus", () => element.select());
  element.addEventListener("input", () => {
    typing = true;
  });
  element.addEventListener("blur", commit);
  element.addEventListener("change", commit);
  element.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") commit();
    if (key !== "Escape") return;
    typing = false;
    display();
  });
  return {
    element,
    show(/** @type {unknown} */ value) {
      text = format(value);
      display();
    },
  };
}

/**
 * A range input whose track is filled up to its thumb.
 * @param {Record<string, unknown>} attributes
 * @param {(position: number, gesture: unknown) => void} onMove
 */
export function rangeInput(attributes, onMove) {
  const element = h("input", { type: "range", min: 0, ...attributes });
  let gesture = {};
  element.addEventListener("input", () => onMove(element.valueAsNumber, gesture));
  element.addEventListener("change", () => {
    gesture = {};
  });
  return {
    element,
    /** @type {(position: number, last: number, text: string) => void} */
    show(position, last, text) {
      element.max = String(last);
      element.value = String(position);
      element.ariaValueText = text;
      element.style.setProperty("--filled", String(last ? position / last : 0));
    },
  };
}

/**
 * A slider over some useful values, with a box for any other. Null stands for "all".
 * @param {FieldSchema} field
 * @param {OnChange} onChange
 * @param {() => (number | null)[]} stops
 * @returns {Control}
 */
export function slider(field, onChange, stops) {
  // The box has room for 0.0001, and no more zeros.
  const format = (/** @type {number | null} */ value) =>
    value && Math.abs(value) < 1e-4 ? value.toExponential() : String(value ?? "all");
  const parse = (/** @type {string} */ text) =>
    stops().includes(null) && /^\s*all\s*$/i.test(text) ? null : parseNumber(text);
  const box = numberBox({ ...field, title: `${field.title}, exactly` }, onChange, {
    format,
    parse,
  });
  const range = rangeInput(named(field), (stop, gesture) => onChange(stops()[stop], gesture));
  return {
    element: row(field, "slider", range.element, box.element),
    show(value) {
      const reached = stops().findLastIndex((stop) => (stop ?? Infinity) <= (value ?? Infinity));
      range.show(Math.max(reached, 0), stops().length - 1, format(value));
      box.show(value);
    },
  };
}

/**
 * Two choices stand side by side; more go in a menu.
 * @param {FieldSchema} field
 * @param {OnChange} onChange
 * @param {Record<string, string>} names of the values
 * @returns {Control}
 */
export function choice(field, onChange, names) {
  const values = field.enum ?? [];
  if (values.length > 2 || values.some((value) => names[value].length > 11)) {
    const options = values.map((value) => h("option", { value }, names[value]));
    const menu = h("select", { ...named(field), onchange: () => onChange(menu.value) }, ...options);
    const show = (/** @type {string} */ value) => {
      menu.value = value;
    };
    return { element: row(field, "choice", menu), show };
  }
  const buttons = values.map((value) => {
    const onclick = () => button.ariaPressed === "true" || onChange(value);
    /** @type {HTMLButtonElement} */
    const button = h("button", { onclick }, names[value]);
    return button;
  });
  const group = h("div", { class: "segments", role: "group", ...named(field) }, ...buttons);
  return {
    element: row(field, "choice", group),
    show(value) {
      for (const [i, button] of buttons.entries()) button.ariaPressed = String(values[i] === value);
    },
  };
}

/**
 * @param {Pick<FieldSchema, "title" | "description">} field
 * @param {OnChange} onChange
 * @returns {Control}
 */
export function toggle({ title, description }, onChange) {
  const box = h("input", { type: "checkbox", role: "switch", "aria-description": description });
  box.addEventListener("change", () => onChange(box.checked));
  const label = h("label", {}, h("span", { class: "label" }, title), box);
  return {
    element: h("fieldset", { class: "control toggle", "data-help": description }, label),
    show(value) {
      box.checked = Boolean(value);
    },
  };
}

/**
 * @param {FieldSchema} field
 * @param {OnChange} onChange
 * @returns {Control}
 */
export function typedNumber(field, onChange) {
  const { element, show } = numberBox(field, onChange);
  return { element: row(field, "choice", element), show };
}
