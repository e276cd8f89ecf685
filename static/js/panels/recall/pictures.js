// The `hopfield` study's pictures are strings: # is ink, and a full stop is none.

/**
 * @typedef {object} Found
 * @property {number[]} probe
 * @property {number[][]} flips
 * @property {number} steps
 * @property {"settled" | "cycling" | "unfinished"} ending
 * @property {"stored" | "inverted" | "mixture" | "other"} kind
 * @property {number | null} nearest
 * @property {number} stored
 * @property {boolean[]} stable
 * @property {string | null} mixture
 */

export const SIDE = 10;

export const pixelsOf = (/** @type {string} */ picture) =>
  [...picture].map((mark) => Number(mark === "#"));

export const pictureOf = (/** @type {number[]} */ pixels) =>
  pixels.map((ink) => (ink ? "#" : ".")).join("");
