/**
 * The children who play on this device. Every change starts from what is stored at that moment,
 * so that two tabs do not undo each other's.
 */

import { firstProfile, retireOldSettings } from "./profiles/first_profile.js";
import {
  ANIMALS,
  allStickers,
  blankProfile,
  soundProfile,
  wrongFields,
} from "./profiles/profile.js";
import { app } from "./screens/app.js";
import { isUnsaved, recall, remember } from "./storage.js";

/** @import {Profile} from "./profiles/profile.js" */

/** Another tab's change of child does not change this tab's. @type {string | undefined} */
let currentId;

/** @returns {Profile[]} At least one. */
export function allProfiles() {
  /** @type {any[]} */
  const stored = recall("profiles", [], Array.isArray);
  const known = stored.filter((profile) => !wrongFields(profile).includes("id"));
  if (known.length) return known.map(soundProfile);
  const first = firstProfile();
  if (storeProfiles([first])) retireOldSettings(first.id);
  return [first];
}

/** @param {Profile[]} profiles */
const storeProfiles = (profiles) => remember("profiles", profiles);

export const areProfilesUnsaved = () => isUnsaved("profiles");

/** @param {string | undefined} id */
export const findProfile = (id) => allProfiles().find((profile) => profile.id === id) ?? null;

export function currentProfile() {
  currentId ??= recall("current_profile", "", (id) => typeof id === "string");
  return findProfile(currentId) ?? allProfiles()[0];
}

/** @param {string} id */
export function switchProfile(id) {
  currentId = id;
  remember("current_profile", id);
}

/**
 * The profile of a player at the table on screen: null for a bot, a guest, or another device's.
 * @param {{id: number, mine: boolean}} player
 */
export function profileOf({ id, mine }) {
  return mine ? findProfile(app.client?.saved.profiles?.[id]) : null;
}

/**
 * Stickers are added to those that the profile has. Any other field is replaced.
 * @param {string} id
 * @param {Partial<Profile> | ((profile: Profile) => Partial<Profile>)} change
 */
export function changeProfile(id, change) {
  /** @param {Profile} profile */
  const changed = (profile) => {
    const fields = typeof change === "function" ? change(profile) : change;
    const stickers = allStickers(profile.stickers, fields.stickers ?? {});
    return { ...profile, ...fields, stickers };
  };
  storeProfiles(allProfiles().map((profile) => (profile.id === id ? changed(profile) : profile)));
}

/** Those of the other children. @param {string} id */
export const otherAnimals = (id) =>
  allProfiles().flatMap((profile) => (profile.id === id ? [] : profile.animal));

/** A child knows their profile by its face, so no two share one while any is free. @param {Profile} profile @param {string} [secondChoice] */
export function withFreeAnimal(profile, secondChoice = profile.animal) {
  const taken = otherAnimals(profile.id);
  const free = [profile.animal, secondChoice, ...ANIMALS].find((each) => !taken.includes(each));
  return { ...profile, animal: free ?? profile.animal };
}

/** @param {Profile} profile */
export function addProfile(profile) {
  const added = withFreeAnimal(profile);
  storeProfiles([...allProfiles(), added]);
  return added;
}

/** @param {string} id @param {Profile} [successor] Takes the place of a device's last profile. */
export function eraseProfile(id, successor = blankProfile()) {
  const others = allProfiles().filter((profile) => profile.id !== id);
  storeProfiles(others.length ? others : [successor]);
}
