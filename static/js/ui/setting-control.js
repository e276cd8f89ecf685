// A control for any setting, by its path.

import { at, describe } from "../core/paths.js";
import { NAMES, SETTINGS } from "../core/settings.js";
import { choice, slider, toggle, typedNumber } from "./controls.js";

/**
 * The kind of control that suits a field.
 * @param {FieldSchema} field
 * @param {(number | null)[] | undefined} stops
 * @param {import("./controls.js").OnChange} onChange
 */
export function controlFor(field, stops, onChange) {
  if (stops) return slider(field, onChange, () => stops);
  if (field.enum) return choice(field, onChange, field.names ?? NAMES);
  const numeric = field.type === "integer" || field.type === "number";
  return numeric ? typedNumber(field, onChange) : toggle(field, onChange);
}

/**
 * A study's option needs no row: its schema gives its slider's stops or its choices' names.
 * @param {string} fullPath such as "experiment.training.momentum" or "options.neighbours.k"
 * @param {App} app
 */
export function settingControl(fullPath, app) {
  const path = fullPath.replace(/^experiment\./, "");
  const row = SETTINGS.find((one) => one.path === path);
  const described = describe(app.catalogue, row?.schema ?? path);
  /** @type {import("../core/settings.js").Setting} */
  const setting = row ?? { path, stops: described.stops };
  const { stops, when, also, restarts, unset } = setting;
  const warning = restarts ? " Changing it restarts the run." : "";
  const field = { ...described, description: described.description + warning };
  if (setting.offered) field.enum = setting.offered;
  /** @type {import("./controls.js").OnChange} */
  const onChange = (value, gesture) => {
    const changes = { [path]: value, ...also?.(value, app) };
    const trained = app.store.get().state?.updates;
    (restarts ? app.editor.restart : app.editor.change)(changes, gesture);
    if (!restarts || !trained) return;
    const text = "This setting decides how a run begins.";
    app.store.set({ remark: { title: "Restarted.", text, action: ["Undo", app.editor.undo] } });
  };
  const { element, show } = controlFor(field, stops, onChange);
  app.store.watch(["experiment", "options"], (now) => {
    element.hidden = when ? !when(now.experiment) : false;
    const value = at(now, fullPath);
    if (!element.hidden) show(value === undefined ? field.default : (value ?? unset ?? null));
  });
  return element;
}
