// Records a canvas. MediaRecorder is used because, unlike WebCodecs, it works on plain http.

import { h } from "../../ui/dom.js";

/** @typedef {{canvas: HTMLCanvasElement, draw: (index: number) => void}} Slide */

/** Plain "video/mp4" is left out: it may hold VP9, which slides cannot play. */
const TYPES = [
  "video/mp4;codecs=avc1.640028",
  "video/mp4;codecs=avc1.42E028",
  "video/mp4;codecs=avc1",
  "video/webm;codecs=vp9",
  "video/webm;codecs=vp8",
  "video/webm",
];
const SIZES = [
  [1920, 1080],
  [960, 540],
];
const BITS_PER_SECOND = 8e6;
/** Time for the encoder to finish the frames that it has been given. */
const CATCH_UP_MS = 1000;
const FRAME_MS = 1000 / 15;
/** A short run's pictures each stay up for several frames. */
const FEWEST_FRAMES = 45;
const HELD = { first: 8, last: 20 };

/** @returns {string | undefined} */
export const videoType = () => TYPES.find((type) => window.MediaRecorder?.isTypeSupported(type));

/** @type {(video: Blob) => Promise<number>} Infinity if the file does not say */
async function millisecondsOf(video) {
  const src = URL.createObjectURL(video);
  const player = h("video", { src, preload: "metadata" });
  await new Promise((resolve) =>
    Object.assign(player, { onloadedmetadata: resolve, onerror: resolve }),
  );
  URL.revokeObjectURL(src);
  return 1000 * player.duration || Infinity;
}

/**
 * An encoder that falls behind silently loses the end, so then a smaller video is tried.
 * @type {(slide: Slide, count: number, signal: AbortSignal, report: (share: number) => void) => Promise<Blob>}
 */
export async function record(slide, count, signal, report) {
  for (const [width, height] of SIZES) {
    const canvas = h("canvas", { width, height });
    /** @param {number} index */
    const draw = (index) => {
      slide.draw(index);
      canvas.getContext("2d")?.drawImage(slide.canvas, 0, 0, width, height);
    };
    const { video, needed } = await recordOnce({ canvas, draw }, count, signal, report);
    if (video.size && (await millisecondsOf(video)) >= needed) return video;
  }
  throw new Error("this computer is too busy to record the whole run. Try again");
}

/**
 * @param {Slide} slide
 * @param {number} count of its pictures
 * @param {AbortSignal} signal
 * @param {(share: number) => void} report
 * @returns {Promise<{video: Blob, needed: number}>} and how long it takes to reach the last picture
 */
async function recordOnce({ canvas, draw }, count, signal, report) {
  const repeats = Math.ceil(FEWEST_FRAMES / count);
  const frames = HELD.first + count * repeats + HELD.last;
  draw(0);
  const stream = canvas.captureStream();
  const options = { mimeType: videoType(), videoBitsPerSecond: BITS_PER_SECOND };
  const recorder = new MediaRecorder(stream, options);
  /** @type {Blob[]} */
  const parts = [];
  recorder.ondataavailable = ({ data }) => parts.push(data);
  const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
  // A hidden tab paints nothing, so the recording waits for it.
  const followTab = () => (document.hidden ? recorder.pause() : recorder.resume());
  document.addEventListener("visibilitychange", followTab);
  let needed = 0;
  try {
    recorder.start();
    followTab();
    let due = performance.now();
    for (let frame = 0; frame < frames; frame++) {
      signal.throwIfAborted();
      if (recorder.state === "inactive") throw new Error("the browser stopped recording");
      draw(Math.min(count - 1, Math.max(0, Math.floor((frame - HELD.first) / repeats))));
      report((frame + 1) / frames);
      const drawnAt = performance.now();
      due = Math.max(due + FRAME_MS, drawnAt);
      do await new Promise(requestAnimationFrame);
      while (performance.now() < due);
      // A longer wait was for a hidden tab, and is not in the video.
      if (frame < frames - HELD.last) needed += Math.min(performance.now() - drawnAt, 4 * FRAME_MS);
    }
    await new Promise((resolve) => setTimeout(resolve, CATCH_UP_MS));
  } finally {
    document.removeEventListener("visibilitychange", followTab);
    recorder.stop();
    await stopped;
    for (const track of stream.getTracks()) track.stop();
  }
  return { video: new Blob(parts, { type: options.mimeType?.split(";")[0] }), needed };
}
