// A student's answers. The browser keeps them in the form of the file that is handed in.

const KEY = "perceptarium.practice";
const HEAD = { format: "perceptarium-answers", version: 1 };

/**
 * @typedef {{student: string, class_code: string}} Whose
 * @typedef {Record<string, string>} Typed
 * @typedef {{answers: Typed, checks: number, before_solution: Typed | null,
 *   right_answers?: Typed}} Attempt
 * @typedef {ReturnType<typeof openRecord>} AnswerRecord
 */

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** @returns {Partial<Whose>} */
export const lastStudent = () => read(KEY);

/**
 * @param {Whose} whose
 * @param {string} identity the same for every spelling of their name
 * @param {() => void} onUnsaved
 */
export function openRecord(whose, identity, onUnsaved) {
  const key = `${KEY}.${identity}`;
  /** @type {Record<string, Attempt>} */
  let exercises = { ...read(key).exercises };
  let stored = true;

  /** Another tab may have answered more, or shown a solution. */
  function latest() {
    if (stored) exercises = { ...exercises, ...read(key).exercises };
    return exercises;
  }
  const file = () => ({ ...HEAD, ...whose, saved_at: new Date().toISOString(), exercises });
  /** @type {(id: string) => Attempt} */
  const attempt = (id) => ({
    answers: {},
    checks: 0,
    before_solution: null,
    ...Object(latest()[id]),
  });

  function write() {
    try {
      localStorage.setItem(KEY, JSON.stringify(whose));
      localStorage.setItem(key, JSON.stringify(file()));
    } catch {
      stored = false;
      onUnsaved();
    }
  }
  write();

  return {
    whose,
    attempt,
    /** @type {(id: string, change: Partial<Attempt>) => void} */
    change(id, change) {
      const now = { ...attempt(id), ...change };
      exercises[id] = now;
      write();
    },
    text: () => JSON.stringify({ ...file(), exercises: latest() }, null, 2),
  };
}
