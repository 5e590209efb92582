/** What a child's profile holds, and what makes each part of it sound. No storage, no page. */

/** @import {Helps} from "../types.js" */

/**
 * @typedef {{level: string, won: boolean, match: string}} Result `match` names
 *   the match, so that seeing its end twice counts it once.
 *
 * @typedef {object} Profile
 * @property {string} id
 * @property {string} animal
 * @property {string} name
 * @property {string | null} age One of `AGE_BANDS`, or null if nobody said.
 * @property {Partial<Helps>} helps Those that someone chose. The age band gives the others.
 * @property {Record<string, string>} levels The bots' level, by game, where someone chose one.
 * @property {Record<string, boolean>} small_children By game, where someone set the switch.
 * @property {Record<string, string[]>} exceptions By game, the settings that show through it.
 * @property {string[]} learnt The games played to an end.
 * @property {Record<string, Result[]>} results The latest against bots, by game, oldest first.
 * @property {Record<string, string[]>} stickers By game. They only ever grow.
 * @property {string | null} back The card back in use.
 */

export const ANIMALS = "fox bear rabbit cat owl frog panda pig lion mouse koala dog".split(" ");
export const AGE_BANDS = ["4-5", "6-8", "9-12"];
export const LONGEST_NAME = 20;
export const MOST_PROFILES = 40;
export const HEAD_STARTS_MS = [0, 275, 500, 1000, 2000];
export const CHILD_HEAD_START_MS = HEAD_STARTS_MS[1];

/** @type {Helps} */
export const NO_HELPS = {
  lit: false,
  lift: false,
  auto: false,
  more_time: false,
  head_start_ms: 0,
  judge: false,
};

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
export const isRecord = (value) => value instanceof Object && !Array.isArray(value);
/** A game's, a sticker's or a setting's id. What every object inherits is none. @type {Check} */
const isId = (value) => typeof value === "string" && /^[\w.-]{1,64}$/.test(value) && !(value in {});
/** @type {Check} */
const isBoolean = (value) => typeof value === "boolean";
/** @type {(isSound: Check) => Check} */
const listOf = (isSound) => (value) => Array.isArray(value) && value.every(isSound);
/** @type {(isSound: Check) => Check} */
const byGame = (isSound) => (value) =>
  isRecord(value) && Object.entries(value).every(([game, each]) => isId(game) && isSound(each));

/** @type {(entry: [string, any]) => boolean} */
const isHelp = ([name, value]) =>
  name === "head_start_ms"
    ? HEAD_STARTS_MS.includes(value)
    : Object.keys(NO_HELPS).includes(name) && isBoolean(value);

/** @type {Check} */
const isResult = (result) => isId(result?.level) && isId(result.match) && isBoolean(result.won);

/** @type {Record<keyof Profile, Check>} */
const CHECKS = {
  id: isId,
  animal: (animal) => ANIMALS.includes(animal),
  name: (name) =>
    typeof name === "string" && [...name].length <= LONGEST_NAME && !/\p{Cs}/u.test(name),
  age: (age) => age === null || AGE_BANDS.includes(age),
  helps: (helps) => isRecord(helps) && Object.entries(helps).every(isHelp),
  levels: byGame(isId),
  small_children: byGame(isBoolean),
  exceptions: byGame(listOf(isId)),
  learnt: listOf(isId),
  results: byGame(listOf(isResult)),
  stickers: byGame(listOf(isId)),
  back: (back) => back === null || isId(back),
};

const FIELDS = /** @type {(keyof Profile)[]} */ (Object.keys(CHECKS));

/** @returns {Profile} */
export function blankProfile() {
  const random = crypto.getRandomValues(new Uint32Array(2));
  return {
    id: [...random].map((number) => number.toString(36)).join("-"),
    animal: ANIMALS[0],
    name: "",
    age: null,
    helps: {},
    levels: {},
    small_children: {},
    exceptions: {},
    learnt: [],
    results: {},
    stickers: {},
    back: null,
  };
}

/** Nobody has said who this is. @param {Profile} profile */
export const isAnonymous = ({ animal, name, age }) => animal === ANIMALS[0] && !name && !age;

/** Nothing has been chosen or played with it. @param {Profile} profile */
export const isBlank = (profile) =>
  JSON.stringify(profile) === JSON.stringify({ ...blankProfile(), id: profile.id });

/** The fields that are missing or wrong. @param {any} value */
export const wrongFields = (value) => FIELDS.filter((field) => !CHECKS[field](value?.[field]));

/** Keeps the fields that are sound, and only those. @param {any} value @returns {Profile} */
export function soundProfile(value) {
  const sound = FIELDS.filter((field) => CHECKS[field](value[field]));
  return { ...blankProfile(), ...Object.fromEntries(sound.map((field) => [field, value[field]])) };
}

/** @param {Profile["stickers"]} had @param {Profile["stickers"]} more */
export function allStickers(had, more) {
  const games = Object.keys({ ...had, ...more });
  return Object.fromEntries(
    games.map((game) => [game, [...new Set([...(had[game] ?? []), ...(more[game] ?? [])])]]),
  );
}
