/** What a class has entered for an experiment. It is kept, so that a reload loses nothing. */

import { recall, remember } from "../storage.js";

/**
 * @typedef {object} Notes
 * @property {number[]} votes By guess.
 * @property {number[][]} typed By variant: the games of each category, or else each game's length.
 * @property {string | null} [classCode] Whose tables are counted; null for nobody's.
 */

const MOST_KEPT = 40;

/** @param {unknown} list */
const areCounts = (list) =>
  Array.isArray(list) && list.every((count) => Number.isSafeInteger(count) && count >= 0);

/** @returns {[string, Notes][]} The latest first. */
function stored() {
  /** @type {any[]} */
  const entries = recall("laboratory", [], Array.isArray);
  return entries.filter((entry) => {
    const { votes, typed } = (Array.isArray(entry) && entry[1]) || {};
    return areCounts(votes) && Array.isArray(typed) && typed.every(areCounts);
  });
}

/** @param {string} key @returns {Notes} */
export const recallNotes = (key) => new Map(stored()).get(key) ?? { votes: [], typed: [] };

/** @param {string} key @param {Notes} notes */
export function rememberNotes(key, notes) {
  const others = stored().filter(([other]) => other !== key);
  remember("laboratory", [[key, notes], ...others].slice(0, MOST_KEPT));
}
