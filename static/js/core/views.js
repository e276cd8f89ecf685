// What the playground can show: each view's panels, the large one first, the studies they draw,
// and any layers over the input plot.

/** @type {Record<string, {title: string, panels: string[], studies: string[], layers?: string[]}>} */
export const VIEWS = {
  overview: { title: "Overview", panels: ["input", "network", "results"], studies: [] },

  hidden: {
    title: "Hidden space",
    panels: ["input", "hidden-space"],
    studies: ["hidden_space"],
    layers: ["hidden-units"],
  },

  worked: {
    title: "Worked update",
    panels: ["worked-update", "network", "input"],
    studies: ["worked_update"],
    layers: ["worked-point"],
  },

  compare: { title: "Compare", panels: ["race", "race-curves", "seeds"], studies: [] },

  table: { title: "Table", panels: ["table", "input"], studies: [], layers: ["table-row"] },
};

/**
 * The studies that each picture should carry. A lesson's step names its own.
 * @param {AppState} now
 * @returns {ByStudy}
 */
export function studiesOf({ view, options, lessonStep }) {
  if (view) {
    return Object.fromEntries(VIEWS[view].studies.map((name) => [name, options[name] ?? {}]));
  }
  // A diagnosis is too dear for every frame, unless a goal or a formula reads it.
  const { diagnosis, ...others } = options;
  return diagnosis && JSON.stringify(lessonStep).includes("studies.diagnosis") ? options : others;
}

/**
 * The server remembers nothing, so a study that goes on from its last frame is handed back what
 * it asked to have carried.
 * @type {(studies: ByStudy, latest: Picture | null) => ByStudy}
 */
export const carriedOn = (studies, latest) =>
  Object.fromEntries(
    Object.entries(studies).map(([name, options]) => {
      const carry = latest?.studies?.[name]?.carry;
      return [name, carry ? { ...options, carry } : options];
    }),
  );
