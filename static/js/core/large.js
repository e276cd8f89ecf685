// A large table is too much to send, save or compare again and again, so it goes by its identity.

const LARGE_CELLS = 20_000;

/** @param {Experiment["data"] | undefined} data */
export const isLarge = (data) =>
  data?.kind === "points" &&
  data.inputs.length * [data.inputs[0], data.targets[0]].flat().length > LARGE_CELLS;

/** @type {WeakMap<object, string>} */
export const tokens = new WeakMap();

/**
 * The same for as long as the table is not edited, and unlike that of any other table in any tab.
 * @param {object} data
 */
export function tokenOf(data) {
  const token = tokens.get(data) ?? `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  tokens.set(data, token);
  return token;
}

/**
 * The experiment with a token in place of a large table.
 * @param {Experiment} experiment
 */
export const abridged = (experiment) =>
  isLarge(experiment.data)
    ? { ...experiment, data: { kind: "large", token: tokenOf(experiment.data) } }
    : experiment;
