/** The settings of a browser that has no profiles yet, as release 0.1.0 stored them. */

import { forget, recall, storedNames } from "../storage.js";
import { isRecord, soundProfile } from "./profile.js";

export const FIRST_ID = "first";

const PERSONAL = /^(animal|name|helps)$|^(level|played|small_children)\./;

/** @param {string} name */
const read = (name) => recall(name, /** @type {any} */ (null), () => true);

/** @type {(prefix: string, isSound: (value: any) => boolean) => Record<string, any>} */
function byGame(prefix, isSound) {
  const entries = storedNames()
    .filter((name) => name.startsWith(prefix))
    .map((name) => [name.slice(prefix.length), read(name)]);
  return Object.fromEntries(entries.filter(([, value]) => isSound(value)));
}

export function firstProfile() {
  // Every help was stored, touched or not: only those that are on were surely chosen.
  const helps = Object.entries(recall("helps", {}, isRecord)).filter(([, on]) => on);
  return soundProfile({
    id: FIRST_ID,
    animal: read("animal"),
    name: read("name"),
    helps: Object.fromEntries(helps),
    levels: byGame("level.", (level) => typeof level === "string"),
    small_children: byGame("small_children.", Array.isArray),
    learnt: Object.keys(byGame("played.", (played) => played === true)),
  });
}

/** Once the first profile is stored, erasing it must leave no name behind. */
export function forgetOldSettings() {
  for (const name of storedNames()) if (PERSONAL.test(name)) forget(name);
}
