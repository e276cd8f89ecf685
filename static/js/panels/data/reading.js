// What /datasets is told, and what it answers.

/**
 * @typedef {"input" | "target" | "ignored"} Role
 * @typedef {Record<string, string | string[] | undefined>} Options as they go in the address
 *
 * @typedef {object} Column
 * @property {string} name
 * @property {Role} role
 * @property {"number" | "text" | "date"} kind
 * @property {number} missing
 * @property {number} distinct
 * @property {string | null} note
 * @property {string[]} sample
 *
 * @typedef {object} Reading
 * @property {Column[]} columns
 * @property {Experiment["task"]} task
 * @property {string[] | null} classes
 * @property {number} rows
 * @property {number} dropped_rows
 * @property {number} header_row
 * @property {number[]} sample_lines
 * @property {number[]} skipped_lines
 * @property {string | null} separator
 * @property {string | null} decimal
 * @property {string | null} sheet
 * @property {string[]} sheets
 * @property {string | null} problem
 * @property {string | null} problem_option
 */

/** What each option leaves meaningless when it changes. @type {Record<string, string[]>} */
const OUTDATES = {
  sheet: ["header_row", "target", "input", "task"],
  separator: ["header_row", "target", "input", "task"],
  header_row: ["target", "input", "task"],
};

/** @type {(options: Options, name: string, value: string) => Options} */
export const withOption = (options, name, value) => ({
  ...options,
  ...Object.fromEntries((OUTDATES[name] ?? []).map((other) => [other, undefined])),
  [name]: value,
});

/**
 * A new target takes over from the old ones, which become inputs; "another" joins them.
 * @type {(columns: Column[], place: number, role: Role | "another") => Column[]}
 */
export const withRole = (columns, place, role) =>
  columns.map((column, j) => {
    if (j === place) return { ...column, role: role === "another" ? "target" : role };
    return role === "target" && column.role === "target" ? { ...column, role: "input" } : column;
  });

/**
 * Positions keep the address short, but the reader would take one for a column of that name.
 * @type {(columns: Column[], role: Role) => string[]}
 */
export function named(columns, role) {
  const names = new Set(columns.map(({ name }) => name));
  return columns.flatMap((column, j) =>
    column.role === role ? [names.has(`${j + 1}`) ? column.name : `${j + 1}`] : [],
  );
}
