/** What this browser remembers of tables and games. Anything stored may be stale or garbage. */

import { recall, remember } from "../storage.js";

/** @import {GameInfo, Helps, Options} from "../types.js" */

/**
 * @typedef {object} SavedTable
 * @property {string} code
 * @property {string} token
 * @property {boolean} screen This device chose to be the shared screen.
 * @property {string | null} game The game in progress when last seen.
 * @property {boolean} together The table is not just one child's game against bots.
 * @property {number} at When any of this last changed.
 *
 * @typedef {{size: number, options: Options, minutes: number, gages: boolean}} Setup
 */

const MOST_TABLES = 8;
const TIMER_MINUTES = [0, 5, 10, 15, 20];
export const HEAD_STARTS_MS = [0, 275, 500, 1000, 2000];

/** @type {Helps} */
export const NO_HELPS = {
  lit: false,
  lift: false,
  auto: false,
  more_time: false,
  head_start_ms: 0,
};

/** @type {Helps} */
export const SMALL_CHILD_HELPS = {
  ...NO_HELPS,
  lit: true,
  auto: true,
  more_time: true,
  head_start_ms: HEAD_STARTS_MS[1],
};

/** @returns {SavedTable[]} The latest first. */
export function savedTables() {
  /** @type {any[]} */
  const stored = recall("visits", [], Array.isArray);
  return stored.filter((each) => typeof each?.code === "string" && typeof each.token === "string");
}

/** @param {SavedTable} saved */
export function saveTable(saved) {
  const others = savedTables().filter(({ code }) => code !== saved.code);
  remember("visits", [saved, ...others].slice(0, MOST_TABLES));
}

/** @param {string} code */
export function forgetTable(code) {
  remember(
    "visits",
    savedTables().filter((saved) => saved.code !== code),
  );
}

/**
 * The family's way to play a game, or else the booklet's.
 * @param {GameInfo} info
 * @returns {Setup}
 */
export function usualSetup(info) {
  /** @type {any} */
  const stored = recall(`setup.${info.id}`, {}, (value) => value instanceof Object);
  const options = info.options
    .filter(({ name, values }) => values.includes(stored.options?.[name]))
    .map(({ name }) => [name, stored.options[name]]);
  return {
    size: info.players.includes(stored.size) ? stored.size : info.usual_players,
    options: Object.fromEntries(options),
    minutes: timerChoices(info).includes(stored.minutes) ? stored.minutes : 0,
    gages: stored.gages !== false,
  };
}

/** @param {GameInfo} info */
export function timerChoices(info) {
  return [...new Set([...TIMER_MINUTES, info.small_children.minutes])].sort((a, b) => a - b);
}

/** @param {GameInfo} info @param {Setup} setup */
export function rememberSetup(info, { size, options, minutes, gages }) {
  remember(`setup.${info.id}`, { size, options, minutes, gages });
}

/** @param {GameInfo} info */
export function usualLevel(info) {
  return recall(`level.${info.id}`, "normal", (level) => info.levels.includes(level));
}

/** @returns {Helps} Those of whoever plays alone on this device. */
export function usualHelps() {
  return recall(
    "helps",
    NO_HELPS,
    (helps) =>
      Object.keys(helps).length === Object.keys(NO_HELPS).length &&
      Object.entries(NO_HELPS).every(([name, none]) => typeof helps[name] === typeof none) &&
      HEAD_STARTS_MS.includes(helps.head_start_ms),
  );
}

/** @param {string} game */
export function hasPlayed(game) {
  return recall(`played.${game}`, false, (played) => played === true);
}
