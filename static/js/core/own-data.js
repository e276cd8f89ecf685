// The user's own table as work for the playground.

import { FIRST_TWO, fittedBounds } from "./plane.js";

/**
 * Stands where a built-in set's recipe would.
 * @typedef {object} OwnSource
 * @property {"table"} kind
 * @property {string} name differs for each table that is opened
 * @property {string} title what to call it, such as the file's name
 * @property {Omit<Experiment, "data">} settings the engine's defaults for it
 */

/** @type {(source: Work["source"]) => source is OwnSource} */
export const isOwn = (source) => source.kind === "table";

/**
 * @param {{data: Omit<Points, "test">, settings: Omit<Experiment, "data">, axes: [number, number] | null}} table from /datasets
 * @param {string} title
 * @returns {Work}
 */
export function workFromTable({ data, settings, axes: chosen }, title) {
  const name = `table-${Math.random().toString(36).slice(2)}`;
  const axes = chosen ?? FIRST_TWO;
  return {
    experiment: { ...settings, data: { test: null, ...data } },
    source: { kind: "table", name, title, settings },
    bounds: fittedBounds(data, axes),
    axes,
    state: null,
    moments: [],
    options: {},
    marker: null,
  };
}

/**
 * The preset that the work began as. A table counts as one.
 * @type {(work: Pick<Work, "source" | "experiment">, catalogue: Catalogue) => Omit<Preset, "thumbnail" | "bounds" | "experiment"> & {experiment: Experiment}}
 */
export function presetOf({ source, experiment: { data } }, { presets }) {
  if (!isOwn(source)) return presets[source.name];
  const experiment = { ...source.settings, data };
  return { title: source.title, experiment, most_noise: 0, epochs_per_second: 60 };
}
