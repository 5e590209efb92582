/** What a child's age band gives, wherever nobody has chosen otherwise. */

import { FITTED } from "./fitted_level.js";
import { CHILD_HEAD_START_MS, NO_HELPS } from "./profile.js";

/** @import {GameInfo, Helps} from "../types.js" */
/** @import {Profile} from "./profile.js" */

/**
 * @typedef {object} AgeBand
 * @property {number | null} from The games made for this age come first.
 * @property {Partial<Helps>} helps
 * @property {boolean} small_children
 * @property {string} level
 * @property {string} first_level Where the fitted level starts.
 */

/** @type {AgeBand} */
const UNSAID = {
  from: null,
  helps: {},
  small_children: false,
  level: "normal",
  first_level: "normal",
};
const CHILD_HELPS = { lit: true, head_start_ms: CHILD_HEAD_START_MS };

/** @type {Record<string, Partial<AgeBand>>} */
const BANDS = {
  "4-5": {
    from: 4,
    helps: { ...CHILD_HELPS, auto: true, more_time: true, judge: true },
    small_children: true,
    level: FITTED,
    first_level: "easy",
  },
  "6-8": { from: 6, helps: CHILD_HELPS, level: FITTED, first_level: "easy" },
  "9-12": { from: 9, level: FITTED },
};

/** @param {Profile} profile @returns {AgeBand} */
export const bandOf = ({ age }) => ({ ...UNSAID, ...BANDS[age ?? ""] });

/** @param {Profile} profile @returns {Helps} */
export const helpsOf = (profile) => ({ ...NO_HELPS, ...bandOf(profile).helps, ...profile.helps });

/** Every game, with those closest to the child's age first. @param {GameInfo[]} games @param {Profile} profile */
export function gamesInOrder(games, profile) {
  const { from } = bandOf(profile);
  if (from === null) return games;
  return [...games].sort((a, b) => Math.abs(a.age - from) - Math.abs(b.age - from));
}
