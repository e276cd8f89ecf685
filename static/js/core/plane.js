// Which part of the input space the plot shows.

/** @type {(values: number[]) => Range2} their range, with a margin */
export function rangeOf(values) {
  const low = values.reduce((least, value) => Math.min(least, value), values[0] ?? 0);
  const high = values.reduce((most, value) => Math.max(most, value), low);
  const margin = 0.08 * (high - low) || Math.max(1, Math.abs(low) / 10);
  return [Math.max(-1e30, low - margin), Math.min(1e30, high + margin)];
}

/** @type {(points: Omit<Points, "test">) => Range2[]} */
export function fittedBounds({ inputs, targets, input_names }) {
  const column = (/** @type {number} */ j) => inputs.map((row) => row[j]);
  return [column(0), input_names.length > 1 ? column(1) : targets.flat()].map(rangeOf);
}
