/** How long this device may be played on each day, whoever plays and whatever the game. */

import { recall, remember } from "./storage.js";

export const MINUTE_MS = 60_000;
/** Zero is no limit. */
export const DAILY_MINUTES = [0, 15, 20, 30, 45, 60];
export const EXTRA_MINUTES = 15;

/**
 * @typedef {object} TimePlayed
 * @property {string} day
 * @property {number} ms
 * @property {number} extra_ms What a parent has added for this day.
 * @property {number} until The end of the last time counted, which two tabs must not both count.
 * @property {string} match The last that was played with time left. It may be finished.
 */

/** @param {any} value */
const isTimePlayed = ({ ms, extra_ms, until, match }) =>
  [ms, extra_ms, until].every(Number.isFinite) && typeof match === "string";

/** @returns {TimePlayed} */
export function playedToday() {
  const day = new Date().toDateString();
  const none = { day, ms: 0, extra_ms: 0, until: 0, match: "" };
  return recall("time_played", none, (stored) => stored.day === day && isTimePlayed(stored));
}

export const dailyMinutes = () => recall("play_time", 0, (each) => DAILY_MINUTES.includes(each));

/** @param {number} minutes */
export function setDailyMinutes(minutes) {
  remember("play_time", minutes);
  remember("time_played", { ...playedToday(), extra_ms: 0 });
}

/** Negative while the last match runs over, and infinite with no limit. */
export function msLeft() {
  const { ms, extra_ms } = playedToday();
  return dailyMinutes() ? dailyMinutes() * MINUTE_MS + extra_ms - ms : Number.POSITIVE_INFINITY;
}

export const isTimeUp = () => msLeft() <= 0;

/** The last match's overrun is not taken out of what is given. */
export function giveExtraTime() {
  const played = playedToday();
  const given = EXTRA_MINUTES * MINUTE_MS + Math.max(0, -msLeft());
  remember("time_played", { ...played, extra_ms: played.extra_ms + given });
}

/** Counts the time from `since` until now. @param {string} match @param {number} since */
export function countPlay(match, since) {
  if (!dailyMinutes()) return;
  const [played, now] = [playedToday(), Date.now()];
  const from = played.until <= now ? Math.max(since, played.until) : since;
  const ms = played.ms + Math.max(0, now - from);
  remember("time_played", { ...played, ms, until: now, match: isTimeUp() ? played.match : match });
}
