// Records a canvas. MediaRecorder is used because, unlike WebCodecs, it works on plain http.

/** Plain "video/mp4" is left out: it may hold VP9, which slides cannot play. */
const TYPES = [
  "video/mp4;codecs=avc1.640028",
  "video/mp4;codecs=avc1.42E028",
  "video/mp4;codecs=avc1",
  "video/webm;codecs=vp8",
  "video/webm",
];
const BITS_PER_SECOND = 8e6;
const FRAME_MS = 1000 / 15;
/** A short run's pictures each stay up for several frames. */
const FEWEST_FRAMES = 45;
const HELD = { first: 8, last: 20 };

/** @returns {string | undefined} */
export const videoType = () => TYPES.find((type) => window.MediaRecorder?.isTypeSupported(type));

/**
 * @param {{canvas: HTMLCanvasElement, draw: (index: number) => void}} slide
 * @param {number} count of its pictures
 * @param {AbortSignal} signal
 * @param {(share: number) => void} report
 * @returns {Promise<Blob>}
 */
export async function record({ canvas, draw }, count, signal, report) {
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
  try {
    recorder.start();
    followTab();
    let due = performance.now();
    for (let frame = 0; frame < frames; frame++) {
      signal.throwIfAborted();
      if (recorder.state === "inactive") throw new Error("the browser stopped recording");
      draw(Math.min(count - 1, Math.max(0, Math.floor((frame - HELD.first) / repeats))));
      report((frame + 1) / frames);
      due = Math.max(due + FRAME_MS, performance.now());
      do await new Promise(requestAnimationFrame);
      while (performance.now() < due);
    }
  } finally {
    document.removeEventListener("visibilitychange", followTab);
    recorder.stop();
    await stopped;
    for (const track of stream.getTracks()) track.stop();
  }
  const video = new Blob(parts, { type: options.mimeType?.split(";")[0] });
  if (!video.size) throw new Error("the browser recorded nothing. Try again");
  return video;
}
