// What is said about a unit, and about a guess.

import { counted, fixed, subscript } from "../../ui/format.js";

/** @typedef {import("../../draw/threshold-units.js").Region} Region */

const short = (/** @type {number} */ value) => fixed(value, 2).replace(/\.?0+$/, "");

/** @type {(depth: number, unit: Unit) => string} */
export const symbolOf = (depth, [layer, index]) =>
  layer === depth ? "y" : "xzp"[layer] + subscript(index + 1);

/** @type {(weights: Weights, unit: Unit) => string} */
export function roleOf(weights, [layer, index]) {
  if (layer === 1) return "half-plane";
  if (layer === 2) return weights[2]?.[0][index + 1] < 0 ? "AND, cut away" : "AND";
  return weights[2][0].slice(1).some((vote) => vote < 0) ? "OR, less the cuts" : "OR";
}

/** @type {(depth: number, unit: Unit, row: number[]) => string} */
export function equation(depth, unit, [bias, ...weights]) {
  const terms = weights.flatMap((weight, j) => {
    const size = Math.abs(weight) === 1 ? "" : short(Math.abs(weight));
    return weight
      ? `${weight < 0 ? "−" : "+"}\u00a0${size}${symbolOf(depth, [unit[0] - 1, j])}`
      : [];
  });
  return `${symbolOf(depth, unit)} = 1 where ${[short(bias), ...terms].join(" ")} >\u00a00`;
}

/** @type {(region: Region) => [title: string, text: string]} */
export function verdictOf({ judgement, lines, pieces }) {
  const rest = pieces > 1 ? counted(pieces, "piece") : "no second layer";
  const built = `${counted(lines, "line")} and ${rest}`;
  const direct = judgement?.shortcut ? equation(2, [2, 0], judgement.shortcut) : "";
  /** @type {Record<string, [string, string]>} */
  const verdicts = {
    right: [
      "Right.",
      pieces > 1 ? `It takes ${built}.` : "One AND does it, and can be the output.",
    ],
    smaller: ["Right, and smaller than ours.", `The lines are enough: ${direct}.`],
    spare: [
      "That works,",
      direct
        ? "with units to spare. No AND is used: one unit can weigh the lines' votes, and could be the output."
        : `with units to spare: ${built} will do.`,
    ],
    too_few_lines: ["Too few lines.", "Each edge needs one, but edges in line can share."],
    too_few_pieces: ["Too few pieces.", "No single unit can make this from those lines."],
    undecided: ["Perhaps.", `We can neither build that nor rule it out. Ours has ${built}.`],
  };
  return verdicts[judgement?.verdict ?? ""] ?? ["", ""];
}
