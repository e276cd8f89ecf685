// What the playground can show: each view's panels, the large one first, the studies they draw,
// and any layers over the input plot.

/** @type {Record<string, {title: string, panels: string[], studies: string[], layers?: string[]}>} */
export const VIEWS = {
  overview: { title: "Overview", panels: ["input", "network", "results"], studies: [] },

  // Hidden space

  // Worked update

  compare: { title: "Compare", panels: ["race", "race-curves", "seeds"], studies: [] },
};

/**
 * The studies that each picture should carry. A lesson's step names its own.
 * @param {AppState} now
 * @returns {ByStudy}
 */
export const studiesOf = ({ view, options }) =>
  view
    ? Object.fromEntries(VIEWS[view].studies.map((name) => [name, options[name] ?? {}]))
    : options;
