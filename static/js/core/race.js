// A race as the player sees it: where it stands, and each lane's past.

import { abridged } from "./large.js";
import { changesOf, isRacing } from "./rivals.js";
import { recorded } from "./timeline.js";

/**
 * @typedef {{epoch: number, position: number, updates: number}} Clock
 * @typedef {{clock: Clock, rivals: {status: Status, state: RunState}[]}} Progress
 * @typedef {{clock: Clock, statuses: Status[], rivals: Frame[], leader: number | null}} RaceFrame
 * @typedef {Omit<TrainResult, "status" | "frames"> & {frames: RaceFrame[]}} RaceResult
 * @typedef {{lanes: Picture[], leader: number | null, progress: Progress}} RacePicture
 *
 * @typedef {object} Race
 * @property {string} key everything that decides it
 * @property {Progress | null} progress null until its first picture
 * @property {Moment[][]} moments a timeline for each lane
 */

/** @type {(key: string) => Race} */
export const atTheFork = (key) => ({ key, progress: null, moments: [] });

/** @param {{progress: Progress | null} | null} race */
export const hasEnded = (race) =>
  Boolean(race?.progress?.rivals.every(({ status }) => status !== "running"));

/** @type {(race: Race, picture: RacePicture) => Race} */
export const raced = (race, { lanes, progress }) => ({
  ...race,
  progress,
  moments: lanes.map((lane, i) =>
    recorded(race.moments[i] ?? [], lane, race.progress?.rivals[i].state.updates ?? 0),
  ),
});

/**
 * @param {RaceResult} result
 * @param {Omit<Picture, keyof Frame | "status">} subject what every frame is a picture of
 * @returns {Picture[]}
 */
export const racePictures = ({ frames }, subject) =>
  frames.map(({ clock, statuses, rivals, leader }) => {
    const lanes = rivals.map((frame, i) => ({ ...frame, ...subject, status: statuses[i] }));
    const progress = { clock, rivals: lanes.map(({ status, state }) => ({ status, state })) };
    const status = hasEnded({ progress }) ? statuses[0] : "running";
    return { ...lanes[0], status, race: { lanes, leader, progress } };
  });

/**
 * Forks afresh whenever the run or the rivals change.
 * @param {Store} store
 * @param {() => void} onSwitch called when the player passes from the run to the race, or back
 */
export function followRace(store, onSwitch) {
  let racing = isRacing(store.get());
  store.watch(["run", "experiment", "state", "options", "view", "lessonStep"], (now) => {
    if (racing !== isRacing(now)) {
      racing = !racing;
      onSwitch();
    }
    if (!racing) return;
    // An untrained run is the same whether or not its weights have been fetched.
    const fork = now.state?.updates ? now.state : null;
    const key = JSON.stringify([now.run, abridged(now.experiment), fork, changesOf(now)]);
    if (key !== now.race?.key) store.set({ race: atTheFork(key) });
  });
}
