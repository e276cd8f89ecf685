// What the open line lights on the diagram.

/**
 * @param {import("./cursor.js").Spot} spot
 * @param {import("./cursor.js").Cursor} cursor
 * @returns {Lighting}
 */
export function lighting({ lines, line, index, row, asking }, cursor) {
  const [values, errors] = [new Map(), new Map()];
  for (const { kind, places, equations } of lines.slice(0, asking ? index : index + 1)) {
    const results = equations[equations.length - 1];
    for (const [i, [layer, unit]] of places.entries()) {
      const [key, value] = [String([layer, unit]), results.values[i]];
      if (kind === "sample" || kind === "forward") values.set(key, value);
      if (kind === "error" || kind === "back")
        errors.set(key, { symbol: results.names[i][0], value });
    }
  }

  const { kind } = line;
  const [here, chosen, column] = line.places[row] ?? [-1, 0, 0];
  const byWeight = kind === "change" || kind === "apply" || kind === "chain";
  return {
    values,
    errors,
    backwards: kind !== "forward" && kind !== "apply",
    chooseUnit: cursor.chooseUnit,
    chooseWeight: cursor.check,

    unit([layer, unit]) {
      if (layer === here) return unit === chosen ? 2 : Number(kind !== "chain");
      if (layer === here - 1) return Number(byWeight ? unit === column - 1 : kind === "forward");
      return Number(kind === "chain" ? layer > here : kind === "back" && layer === here + 1);
    },

    weight([layer, unit, from]) {
      const leaves = layer === here + 1 && from === chosen + 1;
      if (kind === "back") return leaves ? 2 : Number(layer === here + 1);
      if (kind === "chain" && layer > here) return leaves ? 2 : Number(layer > here + 1);
      if (layer !== here || kind === "error") return 0;
      const isChosen = unit === chosen && (!byWeight || from === column);
      return isChosen ? 2 : Number(kind !== "chain");
    },
  };
}
