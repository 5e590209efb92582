/** The settings of a browser that has no profiles yet, as release 0.1.0 stored them. */

import { forget, recall, remember, storedNames } from "../storage.js";
import { isRecord, soundProfile } from "./profile.js";

const PERSONAL = /^(animal|name|helps)$|^(level|played|small_children)\./;

/** @param {string} name */
const read = (name) => recall(name, /** @type {any} */ (null), () => true);

/** @type {(prefix: string, isKept: (value: any) => boolean) => Record<string, any>} */
function byGame(prefix, isKept) {
  const entries = storedNames()
    .filter((name) => name.startsWith(prefix))
    .map((name) => [name.slice(prefix.length), read(name)]);
  return Object.fromEntries(entries.filter(([, value]) => isKept(value)));
}

/** Helps and levels were stored touched or not: only those that are not the default were chosen. */
export function firstProfile() {
  const exceptions = byGame("small_children.", Array.isArray);
  return soundProfile({
    animal: read("animal"),
    name: read("name"),
    helps: Object.fromEntries(Object.entries(recall("helps", {}, isRecord)).filter(([, on]) => on)),
    levels: byGame("level.", (level) => typeof level === "string" && level !== "normal"),
    small_children: Object.fromEntries(Object.keys(exceptions).map((game) => [game, true])),
    exceptions,
    learnt: Object.keys(byGame("played.", (played) => played === true)),
  });
}

/** The tables become the first profile's, and erasing it will leave no name behind. @param {string} owner */
export function retireOldSettings(owner) {
  /** @type {any[]} */
  const tables = recall("visits", [], Array.isArray);
  const owned = tables.map((table) => ({ owner, ...table }));
  if (owned.length) remember("visits", owned);
  for (const name of storedNames()) if (PERSONAL.test(name)) forget(name);
}
