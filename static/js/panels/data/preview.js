// The dialog that shows how a file was read, lets that be changed, and loads it.

import { Busy, Refused, Unreachable } from "../../core/api.js";
import { h, icon, iconButton, rebuilder, setText } from "../../ui/dom.js";
import { sentence, whole } from "../../ui/format.js";
import { invitation } from "./invitation.js";
import { named, withOption, withRole } from "./reading.js";
import { readingControls } from "./reading-controls.js";
import { PAGE_COLUMNS, sampleTable, summary } from "./sample.js";

/**
 * @typedef {import("./keepsakes.js").Upload} Upload
 * @typedef {import("./reading.js").Reading} Reading
 * @typedef {{text: string, remedy: "reread" | "retry" | "another"}} Failure
 */

/** @type {(error: unknown) => Failure} */
function failureOf(error) {
  if (error instanceof Refused) {
    const hopeless = /at most|not a table|is empty|workbook|ARFF/.test(error.message);
    return { text: error.message, remedy: hopeless ? "another" : "reread" };
  }
  if (error instanceof Busy) return { text: "the server is busy", remedy: "retry" };
  if (error instanceof Unreachable) return { text: "the server is not answering", remedy: "retry" };
  if (!(error instanceof DOMException)) throw error;
  return { text: "this is a folder, or a file that has changed or moved", remedy: "another" };
}

/**
 * @param {App} app
 * @param {(file: File) => void} take a file that is chosen in the dialog
 * @param {(table: any, upload: Upload) => void} onLoad
 */
export function createPreview({ api, catalogue }, take, onLoad) {
  /** @type {Upload | null} */
  let upload = null;
  /** @type {Reading | null} */
  let reading = null;
  /** @type {Failure | null} */
  let failure = null;
  /** @type {string[]} They stay on offer when one of them cannot be read. */
  let sheets = [];
  let firstColumn = 0;
  /** @type {AbortController | null} */
  let flight = null;

  const heading = h("h2", { id: "preview-title" });
  const controls = h("div", { class: "menus" });
  const message = h("div", { role: "alert" });
  const sample = h("div", {
    class: "sample",
    tabindex: 0,
    role: "group",
    "aria-label": "First rows",
  });
  const paging = h("div", { class: "cluster paging" });
  const outcome = h("div", { class: "outcome", "aria-live": "polite" });
  const another = h("button", { onclick: () => open(null) }, "Another file");
  const load = h("button", { class: "primary", onclick: () => ask(false) }, "Load");
  const invite = invitation(take);
  const footer = h("footer", {}, outcome, another, load);
  const close = iconButton("close", "Close", () => dialog.close());
  const dialog = h(
    "dialog",
    {
      class: "preview",
      "aria-labelledby": heading.id,
      onclose: () => dialog.open || flight?.abort(),
    },
    ...[h("header", {}, heading, close), invite, controls, message, sample, paging, footer],
  );
  // The page's shortcuts would act on what is behind the dialog.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  const [setControls, setSample, setPaging] = [controls, sample, paging].map(rebuilder);

  /** @param {boolean} preview */
  async function ask(preview) {
    if (!upload) return;
    flight?.abort();
    const [asked, stop] = [upload, new AbortController()];
    flight = stop;
    draw();
    try {
      // The server stops reading there, which a browser can mistake for a lost connection.
      const most = catalogue.most_file_bytes;
      if (asked.file.size > most) throw new Refused(`a file may be at most ${most / 1e6} MB`);
      const options = { ...asked.options, preview: String(preview) };
      const answer = await api.datasets(asked.file, options, stop.signal);
      if (stop.signal.aborted) return;
      [reading, sheets, failure] = [answer, answer.sheets, null];
      if (firstColumn >= answer.columns.length) firstColumn = 0;
      if (!preview) {
        dialog.close();
        onLoad(answer, asked);
      }
    } catch (error) {
      if (stop.signal.aborted) return;
      [reading, failure] = [null, failureOf(error)];
    }
    flight = null;
    const waiting = document.activeElement === close;
    draw();
    if (waiting) (controls.querySelector(".wanted")?.querySelector("select") ?? load).focus();
  }

  /** @param {Upload["options"]} options */
  function reread(options) {
    upload &&= { ...upload, options };
    ask(true);
  }

  /** @type {import("./sample.js").SetRole} */
  function setRole(place, role) {
    if (!reading || !upload) return;
    const columns = withRole(reading.columns, place, role);
    const [target, input] = [named(columns, "target"), named(columns, "input")];
    const sameTargets = String(target) === String(named(reading.columns, "target"));
    const options = { ...upload.options, target, input, ...(!sameTargets && { task: undefined }) };
    reading = { ...reading, columns };
    if (target.length && input.length) return reread(options);
    // The reader would take an empty list as leave to choose for itself.
    flight?.abort();
    flight = null;
    upload = { ...upload, options };
    reading.problem = `choose ${target.length ? "at least one input" : "a column as the target"}`;
    draw();
  }

  function pageButtons(/** @type {number} */ count) {
    const turn = (/** @type {number} */ by) => () => {
      const pages = Math.ceil(count / PAGE_COLUMNS);
      firstColumn = ((firstColumn / PAGE_COLUMNS + by + pages) % pages) * PAGE_COLUMNS;
      sample.scrollLeft = 0;
      draw();
    };
    const last = Math.min(count, firstColumn + PAGE_COLUMNS);
    return [
      iconButton("left", "Earlier columns", turn(-1)),
      `Columns ${whole(firstColumn + 1)} to ${whole(last)} of ${whole(count)}`,
      iconButton("right", "Later columns", turn(1)),
    ];
  }

  function drawMessage() {
    const text = failure?.text ?? reading?.problem;
    const retry =
      failure?.remedy === "retry" ? [h("button", { onclick: () => ask(true) }, "Try again")] : [];
    const words = text && `${sentence(text)}.`;
    message.replaceChildren(...(words ? [icon("warning"), h("p", {}, words), ...retry] : []));
  }

  function draw() {
    setText(heading, upload?.title ?? "Your own data");
    dialog.dataset.stage = !upload ? "choosing" : reading ? "read" : "unread";
    dialog.ariaBusy = String(Boolean(flight));
    invite.hidden = Boolean(upload);
    footer.hidden = !upload;
    sample.hidden = !reading;
    load.disabled = !reading || Boolean(reading.problem && !flight);
    if (!flight || !reading) drawMessage();

    const [shown, options] = [reading, upload?.options ?? {}];
    const adjustable = shown || failure?.remedy === "reread" || (failure && sheets.length > 1);
    /** @type {(name: string, value: string) => void} */
    const choose = (name, value) => reread(withOption(upload?.options ?? {}, name, value));
    // Menus stay as the user left them until the answer comes.
    if (!flight || !adjustable) {
      setControls([shown, failure, options], () =>
        adjustable
          ? readingControls({ reading, sheets, options }, shown?.problem_option ?? null, choose)
          : [],
      );
    }
    const scrolled = sample.scrollLeft;
    setSample([shown?.columns, firstColumn], () =>
      shown ? [sampleTable(shown, firstColumn, setRole)] : [],
    );
    sample.scrollLeft = scrolled;
    const count = shown?.columns.length ?? 0;
    setPaging([count, firstColumn], () => (count > PAGE_COLUMNS ? pageButtons(count) : []));
    outcome.replaceChildren(...(shown ? summary(shown) : flight ? ["Reading…"] : []));
  }

  /** @param {Upload | null} given null to offer the ways of giving one */
  function open(given) {
    flight?.abort();
    [upload, reading, failure, flight, sheets, firstColumn] = [given, null, null, null, [], 0];
    draw();
    if (!dialog.open) dialog.showModal();
    (given ? close : invite.querySelector("button"))?.focus();
    ask(true);
  }

  return { open, close: () => dialog.close() };
}
