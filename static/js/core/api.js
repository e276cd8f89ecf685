import { isLarge } from "./large.js";

const PATIENCE_MS = 30_000;
/** Each try may reach another process, which needs a copy of its own. */
const MOST_UPLOADS = 8;
const NOT_STORED = 409;

/** The server understood the request and will not do it. Trying again would not help. */
export class Refused extends Error {}

/** No whole answer came. */
export class Unreachable extends Error {}

/** The server does not have the table that was named. */
class NotStored extends Error {}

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
  /** @type {WeakMap<object, Promise<object>>} What stands for each large table in a request. */
  const uploads = new WeakMap();

  /**
   * @param {string} call
   * @param {BodyInit} body
   * @param {AbortSignal[]} signals
   */
  async function request(call, body, ...signals) {
    const response = await fetch(`${root}/api/v1/${call}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
      signal: AbortSignal.any(signals),
    }).catch(unreachable);
    if (response.ok) return response;
    if (response.status === NOT_STORED) throw new NotStored();
    if (response.status === 503) throw new Busy(Number(response.headers.get("Retry-After")) || 1);
    if (response.status > 500) unreachable();
    const refusal = await response.json().catch(() => null);
    throw new Refused(refusal?.faults?.[0].cause ?? `the server answered ${response.status}`);
  }

  /** It may take minutes on a slow line, and goes on through edits to the settings. */
  async function upload(/** @type {object} */ data) {
    const text = new Blob([JSON.stringify(data)]);
    const packed = new Response(text.stream().pipeThrough(new CompressionStream("gzip")));
    const response = await request("points", await packed.blob());
    return response.json().catch(unreachable);
  }

  /**
   * A large table is uploaded once, and again whenever the server turns out not to have it.
   * @param {string} call
   * @param {object} body
   * @param {AbortSignal[]} signals
   */
  async function send(call, body, ...signals) {
    const ask = (/** @type {object} */ whole) =>
      request(
        call,
        whole instanceof Blob ? whole : JSON.stringify(whole),
        ...signals,
        AbortSignal.timeout(PATIENCE_MS),
      );
    const { experiment } = /** @type {{experiment?: Experiment}} */ (body);
    if (!experiment || !isLarge(experiment.data)) return ask(body);
    const table = experiment.data;
    for (let tries = 0; tries < MOST_UPLOADS; tries++) {
      const uploaded = uploads.get(table) ?? upload(table);
      uploads.set(table, uploaded);
      // Requests that miss together share the next upload.
      const forget = () => uploads.get(table) === uploaded && uploads.delete(table);
      uploaded.catch(forget);
      try {
        return await ask({ ...body, experiment: { ...experiment, data: await uploaded } });
      } catch (error) {
        if (!(error instanceof NotStored)) throw error;
        forget();
      }
    }
    return unreachable();
  }

  /** @type {(...request: Parameters<typeof send>) => ReturnType<Response["json"]>} */
  const post = async (...asked) => (await send(...asked)).json().catch(unreachable);

  return {
    /** A file, and the name of another that it reads, if it does. @param {object} body */
    async export(body, call = "export") {
      const response = await send(call, body);
      const name = response.headers.get("Content-Disposition")?.split('"')[1] ?? "export";
      const content = await response.blob().catch(unreachable);
      return { name, content, companion: response.headers.get("Companion-File") };
    },
    /** @type {(body: object) => Promise<import("../room/code.js").Room>} */
    room: (body) => post("room", body),
    /** @type {(file: Blob) => Promise<import("../share/format.js").Saved>} */
    saved: (file) => post("saved", file),
    /**
     * Reads a table. An option with a list of values is repeated.
     * @type {(file: Blob, options: object, signal: AbortSignal) => ReturnType<Response["json"]>}
     */
    async datasets(file, options, signal) {
      const pairs = Object.entries(options).flatMap(([name, values]) =>
        [values ?? []].flat().map((value) => [name, value]),
      );
      // Reading it first tells a file that has changed on disk from a server that is down.
      const content = new Blob([await file.arrayBuffer()]);
      const response = await request(`datasets?${new URLSearchParams(pairs)}`, content, signal);
      return response.json().catch(unreachable);
    },
    /** @type {(call: string, body: object) => ReturnType<Response["json"]>} */
    practice: (call, body) => post(`practice/${call}`, body),
    /** @type {(body: object, signal: AbortSignal) => Promise<TrainResult>} */
    train: (body, signal) => post("train", body, signal),
    /** @type {(body: object, signal: AbortSignal) => Promise<import("./race.js").RaceResult>} */
    race: (body, signal) => post("race", body, signal),
    /** @type {(body: object, signal: AbortSignal) => Promise<import("./seeds.js").Trial>} */
    seeds: (body, signal) => post("seeds", body, signal),
    /** @type {(body: object) => Promise<{outputs: number[][], labels: number[] | null, layers: number[][][]}>} */
    predict: (body) => post("predict", body),
  };
}
