const PATIENCE_MS = 30_000;

/** The server understood the request and will not do it. Trying again would not help. */
export class Refused extends Error {}

/** No whole answer came. */
export class Unreachable extends Error {}

/** The server is full. */
export class Busy extends Error {
  /** @param {number} seconds how long it asks us to wait */
  constructor(seconds) {
    super("busy");
    this.seconds = seconds;
  }
}

/** @returns {never} */
function unreachable() {
  throw new Unreachable();
}

/** @param {string} root the path that the app is served under */
export function createApi(root) {
  /**
   * @param {string} call
   * @param {object} body
   * @param {AbortSignal[]} signals
   */
  async function send(call, body, ...signals) {
    const response = await fetch(`${root}/api/v1/${call}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.any([...signals, AbortSignal.timeout(PATIENCE_MS)]),
    }).catch(unreachable);
    if (response.ok) return response;
    if (response.status === 503) throw new Busy(Number(response.headers.get("Retry-After")) || 1);
    if (response.status > 500) unreachable();
    const refusal = await response.json().catch(() => null);
    throw new Refused(refusal?.faults?.[0].cause ?? `the server answered ${response.status}`);
  }

  /** @type {(...request: Parameters<typeof send>) => ReturnType<Response["json"]>} */
  const post = async (...request) => (await send(...request)).json().catch(unreachable);

  return {
    /** A file, and the name of another that it reads, if it does. @param {object} body */
    async export(body) {
      const response = await send("export", body);
      const name = response.headers.get("Content-Disposition")?.split('"')[1] ?? "export";
      const content = await response.blob().catch(unreachable);
      return { name, content, companion: response.headers.get("Companion-File") };
    },
    /** @type {(file: Blob) => Promise<import("../share/format.js").Saved>} */
    saved: (file) => post("saved", file),
    /** @type {(body: object, signal: AbortSignal) => Promise<TrainResult>} */
    train: (body, signal) => post("train", body, signal),
    /** @type {(body: object, signal: AbortSignal) => Promise<import("./race.js").RaceResult>} */
    race: (body, signal) => post("race", body, signal),
    /** @type {(body: object, signal: AbortSignal) => Promise<import("./seeds.js").Trial>} */
    seeds: (body, signal) => post("seeds", body, signal),
    /** @type {(body: object) => Promise<{outputs: number[][], layers: number[][][]}>} */
    predict: (body) => post("predict", body),
  };
}
