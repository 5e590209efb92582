/** The file in which a parent keeps the profiles. It holds nothing else, so no table's token. */

import { allStickers, isRecord, MOST_PROFILES, soundProfile, wrongFields } from "./profile.js";

/** @import {Profile} from "./profile.js" */

const FORMAT = "carnet-de-cartes-profiles";
const VERSION = 1;
const MOST_BYTES = 1_000_000;

/** Why a file is refused: `code` is a key under `parents.bad_file`. */
export class BadFile extends Error {
  /** @param {string} code @param {Record<string, string | number>} [details] */
  constructor(code, details = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

/** In plain ASCII, so that no editor or mail client can spoil an accent. @param {Profile[]} profiles */
export function fileText(profiles) {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, profiles }, null, 1);
  /** @param {string} unit */
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${text.replace(/[^\n -~]/g, escaped)}\n`;
}

/** @param {Blob} file */
async function parsed(file) {
  if (file.size > MOST_BYTES) throw new BadFile("too_large");
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new BadFile("not_text");
  }
  if (!text.trim()) throw new BadFile("empty");
  try {
    return JSON.parse(text);
  } catch {
    const ours = text.includes(FORMAT) || fileText([]).startsWith(text);
    throw new BadFile(ours ? "damaged" : "foreign");
  }
}

/** Throws `BadFile`, unless every profile is sound. @param {Blob} file @returns {Promise<Profile[]>} */
export async function readProfiles(file) {
  const content = await parsed(file);
  if (!isRecord(content) || content.format !== FORMAT) throw new BadFile("foreign");
  const { version, profiles } = content;
  if (Number.isInteger(version) && version > VERSION) throw new BadFile("newer", { version });
  if (version !== VERSION || !Array.isArray(profiles)) throw new BadFile("damaged");
  if (!profiles.length) throw new BadFile("empty");
  if (profiles.length > MOST_PROFILES) throw new BadFile("too_many", { most: MOST_PROFILES });
  for (const [index, profile] of profiles.entries()) {
    const repeated = profiles.findIndex((other) => other?.id === profile?.id) < index;
    const field = repeated ? "id" : wrongFields(profile)[0];
    if (field) throw new BadFile("wrong_value", { number: index + 1, field });
  }
  return profiles.map(soundProfile);
}

/** By their names, or by their animals where one has no name. @type {(one: Profile, other: Profile) => boolean} */
const mayBeOneChild = (one, other) =>
  one.name && other.name
    ? one.name.localeCompare(other.name, "fr", { sensitivity: "base" }) === 0
    : one.animal === other.animal;

/** The file's settings, and the stickers and games learnt of both. @param {Profile} here @param {Profile} saved @returns {Profile} */
export function replaced(here, saved) {
  const learnt = [...new Set([...here.learnt, ...saved.learnt])];
  return { ...saved, id: here.id, learnt, stickers: allStickers(here.stickers, saved.stickers) };
}

/**
 * Sorts a file's profiles into children who are new here, and those who may be here already, about
 * whom a parent must be asked. One whom the file would not change is in neither list.
 * @param {Profile[]} present
 * @param {Profile[]} inFile
 */
export function sortOut(present, inFile) {
  const unmatched = present.filter(({ id }) => !inFile.some((saved) => saved.id === id));
  /** @type {Profile[]} */
  const added = [];
  /** @type {{here: Profile, saved: Profile}[]} */
  const doubts = [];
  for (const saved of inFile) {
    const here =
      present.find(({ id }) => id === saved.id) ??
      unmatched.find((each) => mayBeOneChild(each, saved));
    if (!here) added.push(saved);
    else if (JSON.stringify(replaced(here, saved)) !== JSON.stringify(here))
      doubts.push({ here, saved });
  }
  if (present.length + added.length > MOST_PROFILES)
    throw new BadFile("too_many", { most: MOST_PROFILES });
  return { added, doubts };
}
