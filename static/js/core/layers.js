// Which units of a network are on show. A wide layer is shown a page at a time.

/** @param {RunState} state */
export const layerSizes = ({ features, weights }) => [
  features.length,
  ...weights.map((rows) => rows.length),
];

/**
 * For each layer, the indices of the units that the picture holds.
 * @param {Picture} picture
 */
export const shownUnits = ({ hidden, views }) =>
  hidden.map(({ shape }, layer) =>
    Array.from({ length: shape[0] }, (_, i) => (views.hidden?.first[layer] ?? 0) + i),
  );
