/** What this browser remembers of its tables. Anything stored may be stale or garbage. */

import { recall, remember } from "../storage.js";

/**
 * @typedef {object} SavedTable
 * @property {string} code
 * @property {string} token
 * @property {boolean} screen This device chose to be the shared screen.
 * @property {string | null} game The game in progress when last seen.
 * @property {boolean} together The table is not just one child's game against bots.
 * @property {number} at When any of this last changed.
 * @property {number} [number] That of the match in progress.
 * @property {boolean} [guided] The game in progress is a tutorial.
 * @property {string[]} [animals] Those of the people at the table.
 * @property {number} [stars] Won there by this device's players.
 * @property {string} [owner] The profile that was current when this device came to the table.
 * @property {boolean} [fitted] Whether the bots follow the host child's results, once the host has said.
 * @property {Record<number, string>} [profiles] The profile of each of this device's players, by id.
 */

const MOST_OF_A_KIND = 20;

/** @returns {SavedTable[]} The latest first. */
export function savedTables() {
  /** @type {any[]} */
  const stored = recall("visits", [], Array.isArray);
  return stored.filter((each) => typeof each?.code === "string" && typeof each.token === "string");
}

/** @param {SavedTable} saved */
const kindOf = ({ together, owner, game }) => `${together ? "family" : owner} ${game ?? "idle"}`;

/** A table makes way only for others of its kind, so solo games never cost a seat. @param {SavedTable} saved */
export function saveTable(saved) {
  const all = [saved, ...savedTables().filter(({ code }) => code !== saved.code)];
  const kept = all.filter(
    (table) =>
      all.filter((other) => kindOf(other) === kindOf(table)).indexOf(table) < MOST_OF_A_KIND,
  );
  remember("visits", kept);
}

/** @param {string} code */
export function forgetTable(code) {
  remember(
    "visits",
    savedTables().filter((saved) => saved.code !== code),
  );
}

/** A child's own tables against bots. @param {string} profileId */
export function soloTables(profileId) {
  return savedTables().filter(
    ({ together, owner = profileId }) => !together && owner === profileId,
  );
}

/**
 * A class that this device teaches, or in which it is a pupil's tablet. It holds no name.
 * @typedef {"teacher" | "pupil"} Role
 * @typedef {{code: string, token: string, at: number, invitation?: string, pupils?: number}} SavedClass
 */

/** @param {Role} role @returns {SavedClass[]} The latest first. */
export function classesOf(role) {
  /** @type {any[]} */
  const stored = recall(`classes.${role}`, [], Array.isArray);
  return stored.filter((each) => typeof each?.code === "string" && typeof each.token === "string");
}
