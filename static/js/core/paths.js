// Reading and changing nested settings by a dotted path, such as "training.momentum".

/** @type {(object: object, path: string) => any} */
export const at = (object, path) =>
  path.split(".").reduce((part, key) => Object(part)[key], object);

/**
 * A copy with some paths changed. Parts that are not changed stay the same objects.
 * @template {object} T
 * @param {T} object
 * @param {Record<string, unknown>} changes
 * @returns {T}
 */
export function changed(object, changes) {
  const copy = Object.assign({}, /** @type {any} */ (object));
  for (const [path, value] of Object.entries(changes)) {
    const [key, ...rest] = path.split(".");
    copy[key] = rest.length ? changed(copy[key], { [rest.join(".")]: value }) : value;
  }
  return copy;
}

/**
 * What the server's schema says about a field of the experiment, or about a study's option.
 * @param {Catalogue} catalogue
 * @param {string} path such as "training.momentum", "Generated.noise" or "options.neighbours.k"
 * @returns {FieldSchema}
 */
export function describe({ schemas }, path) {
  const schema = path.startsWith("options.") ? schemas.options : schemas.experiment;
  /** @type {FieldSchema} */
  let field = schema;
  for (const key of path.replace(/^(experiment|options)\./, "").split(".")) {
    const found = field.properties[key] ?? schema.$defs[key];
    const inner = found.anyOf?.[0] ?? found;
    field = { ...schema.$defs[inner.$ref?.split("/").at(-1) ?? ""], ...inner, ...found };
  }
  return field;
}
