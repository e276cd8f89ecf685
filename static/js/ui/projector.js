// Projector mode shows the compact page in a magnified frame. One factor thus enlarges all type,
// lines and controls, on canvases too, and full screen lasts while the frame changes pages.

import { h } from "./dom.js";

/** The least room that the compact layout needs. At 1024×768 its 12 px type comes out at 20. */
const ROOM = { width: 614, height: 460 };
/** Beyond this, a larger screen is mostly spent on room, so that a second panel fits. */
const AMPLE = { width: 940, height: 540 };
const LEGIBLE = 20 / 12;
const FOLLOW_MS = 200;

const { dataset } = document.documentElement;
export const isProjected = "projector" in dataset;
export const isEmbedded = "embed" in dataset;
export const isCompact = "compact" in dataset;

/** How many of the screen's pixels one CSS pixel covers. */
export const pixelRatio = () =>
  devicePixelRatio * (isProjected ? parent.innerWidth / innerWidth : 1);

/** @type {(address: string, projected: boolean) => string} */
function withMode(address, projected) {
  const url = new URL(address);
  if (projected) url.searchParams.set("projector", "1");
  else url.searchParams.delete("projector");
  return url.href;
}

/** Covers this page with the frame, which opens the same address. */
export function project() {
  const src = withMode(location.href, false);
  const frame = h("iframe", { id: "projector", title: "Perceptarium, enlarged", src });
  for (const part of document.body.children) part.setAttribute("inert", "");
  document.body.append(frame);
  const page = /** @type {Window} */ (frame.contentWindow);

  function fit() {
    const filling = (/** @type {typeof ROOM} */ { width, height }) =>
      Math.min(innerWidth / width, innerHeight / height);
    const scale = Math.max(1, Math.min(filling(ROOM), Math.max(LEGIBLE, filling(AMPLE))));
    frame.style.width = `${Math.ceil(innerWidth / scale)}px`;
    frame.style.height = `${Math.ceil(innerHeight / scale)}px`;
    frame.style.transform = `scale(${scale})`;
  }

  /** The address bar follows the frame, so that a reload or a bookmark comes back here. */
  function follow() {
    if (!frame.contentDocument?.title) return;
    const address = withMode(page.location.href, true);
    if (address !== location.href) history.replaceState(null, "", address);
    document.title = frame.contentDocument.title;
  }

  fit();
  addEventListener("resize", fit);
  const following = setInterval(follow, FOLLOW_MS);
  addEventListener("beforeunload", () => clearInterval(following));
  addEventListener("popstate", () => location.reload());
  frame.addEventListener("load", () => page.focus());
  addEventListener("focus", () => setTimeout(() => page.focus()));
  page.focus();
}

/** A browser grants this only in answer to a key or a click, and some never do. */
export function enterFullScreen() {
  const { documentElement } = isProjected ? parent.document : document;
  documentElement.dataset.fullScreenAsked = "";
  documentElement.requestFullscreen?.().catch(() => {});
}

/** A page opened by its address goes full screen at the first chance, and is not insistent. */
export function enterFullScreenOnce() {
  if (isProjected && !("fullScreenAsked" in parent.document.documentElement.dataset))
    enterFullScreen();
}

export function toggleProjector() {
  if (isProjected) {
    parent.history.replaceState(null, "", location.href);
    parent.location.reload();
  } else if (!document.getElementById("projector")) {
    // The page saves its work and stops, and the frame carries on from what was saved.
    dispatchEvent(new Event("projecting"));
    enterFullScreen();
    project();
  }
}
