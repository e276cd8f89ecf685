// Which units of a network are on show. A wide layer is shown a page at a time.

const PAGE = 16;

/** @param {RunState} state */
export const layerSizes = ({ features, weights }) => [
  features.length,
  ...weights.map((rows) => rows.length),
];

/**
 * For each layer, the indices of the units that the picture holds. With no diagram on show it
 * holds none, and these are each layer's first page.
 * @param {Picture} picture
 */
export const shownUnits = ({ hidden, views, state }) =>
  (
    hidden?.map(({ shape }) => shape[0]) ?? layerSizes(state).map((size) => Math.min(size, PAGE))
  ).map((length, layer) => Array.from({ length }, (_, i) => (views.hidden?.first[layer] ?? 0) + i));
