// The `topology` study's connections: "A+B" excites B from A, and "A-B" inhibits it.

/**
 * @typedef {"+" | "-" | ""} Sign the empty string is no connection
 * @typedef {{units: number, connections: string[], start: string[]}} Wiring
 * @typedef {object} Signal what the study finds
 * @property {"feedforward" | "recurrent" | "completely_connected"} topology
 * @property {number[][]} on_cycles
 * @property {number[][]} states
 * @property {number} steps
 * @property {string} fate
 * @property {number | null} period
 */

export const letter = (/** @type {number} */ unit) => String.fromCharCode(65 + unit);

/** @type {(store: Store) => Wiring} */
export const wiringOf = (store) => store.get().options.topology;

/** @type {(from: number, to: number) => (connection: string) => boolean} */
const joins = (from, to) => (connection) =>
  connection[0] === letter(from) && connection[2] === letter(to);

/** @type {(wiring: Wiring, from: number, to: number) => Sign} */
export const signOf = ({ connections }, from, to) =>
  /** @type {Sign} */ (connections.findLast(joins(from, to))?.[1] ?? "");

/** @type {(signal: Signal | undefined, from: number, to: number) => boolean} */
export const isOnCycle = (signal, from, to) =>
  Boolean(signal?.on_cycles.some(([start, end]) => start === from && end === to));

/** @type {(app: App, from: number, to: number, sign: Sign) => void} */
export function connect({ store, editor }, from, to, sign) {
  const others = wiringOf(store).connections.filter((other) => !joins(from, to)(other));
  const own = sign ? [letter(from) + sign + letter(to)] : [];
  editor.change({ "options.topology.connections": [...others, ...own] });
}
