/** How each game is played: the family's house rules, a child's helps and level, and the preset for small children that may lie over it. */

import { bandOf, helpsOf } from "../profiles/age_bands.js";
import { canFit, FITTED } from "../profiles/fitted_level.js";
import { CHILD_HEAD_START_MS, NO_HELPS } from "../profiles/profile.js";
import { changeProfile, currentProfile } from "../profiles.js";
import { recall, remember } from "../storage.js";

/** @import {Profile} from "../profiles/profile.js" */
/** @import {GameInfo, Helps, NextMatch, Options, OptionValue} from "../types.js" */

/**
 * @typedef {{size: number, options: Options, minutes: number, gages: boolean}} Setup
 * @typedef {Setup & {level: string, helps: Helps}} Values
 *
 * @typedef {object} GameSettings
 * @property {Values} own The family's and the child's, which the preset never alters.
 * @property {boolean} small_children The preset is on.
 * @property {string[]} exceptions What has been changed since, and shows through the preset:
 *   `minutes`, `level`, `options.NAME`, `helps.NAME`.
 *
 * @typedef {object} Change Names only what changes, as the room's `change` request does.
 * @property {number} [size]
 * @property {Record<string, OptionValue | null>} [options] Null is the booklet's rule.
 * @property {number} [minutes]
 * @property {boolean} [gages]
 * @property {boolean} [small_children]
 * @property {string} [level]
 * @property {Partial<Helps>} [helps]
 */

const TIMER_MINUTES = [0, 5, 10, 15, 20];

/** @param {GameInfo} info */
export function timerChoices(info) {
  return [...new Set([...TIMER_MINUTES, info.small_children.minutes])].sort((a, b) => a - b);
}

/** @param {GameInfo} info */
export const levelChoices = (info) => (canFit(info) ? [...info.levels, FITTED] : info.levels);

/** @param {GameInfo} info @param {GameSettings} settings @returns {Values} */
export function inForce(info, { own, small_children, exceptions }) {
  if (!small_children) return own;
  /** @type {(prefix: string, preset: object) => object} */
  const covering = (prefix, preset) =>
    Object.fromEntries(
      Object.entries(preset).filter(([name]) => !exceptions.includes(prefix + name)),
    );
  const head_start_ms = Math.max(own.helps.head_start_ms, CHILD_HEAD_START_MS);
  const helps = {
    lit: true,
    auto: true,
    more_time: true,
    head_start_ms,
    ...(info.judge && { judge: true }),
  };
  return {
    ...own,
    ...covering("", {
      minutes: info.small_children.minutes || own.minutes,
      level: info.levels.includes("easy") ? "easy" : own.level,
    }),
    options: { ...own.options, ...covering("options.", info.small_children.options) },
    helps: { ...own.helps, ...covering("helps.", helps) },
  };
}

/**
 * A setting that is changed becomes the family's own, and the preset no longer hides it.
 * @param {GameSettings} settings
 * @param {Change} change
 * @returns {GameSettings}
 */
export function withChange({ own, ...preset }, change) {
  const { small_children, options = {}, helps = {}, ...plain } = change;
  const chosen = Object.entries({ ...own.options, ...options }).flatMap(([name, value]) =>
    value === null ? [] : [[name, value]],
  );
  const exceptions = new Set([
    ...(small_children === undefined ? preset.exceptions : []),
    ...Object.keys(plain),
    ...Object.keys(options).map((name) => `options.${name}`),
    ...Object.keys(helps).map((name) => `helps.${name}`),
  ]);
  return {
    own: {
      ...own,
      ...plain,
      options: Object.fromEntries(chosen),
      helps: { ...own.helps, ...helps },
    },
    small_children: small_children ?? preset.small_children,
    exceptions: [...exceptions],
  };
}

/**
 * Options that share one list of words each hand out a different one, unless it is "none".
 * @param {GameInfo} info
 * @param {Options} chosen
 * @param {string} name
 * @param {OptionValue | null} value
 */
export function isTaken({ options }, chosen, name, value) {
  if (typeof value !== "string" || value === "none") return false;
  const lists = new Map(options.map((each) => [each.name, [...each.values].sort().join()]));
  return options
    .filter((rival) => rival.name !== name && lists.get(rival.name) === lists.get(name))
    .some((rival) => (chosen[rival.name] ?? rival.default) === value);
}

/**
 * Those of a table, whose levels and helps are kept with each player instead.
 * @param {GameInfo} info
 * @param {NextMatch} next
 * @returns {GameSettings}
 */
export function tableSettings(info, { size, gages, own, options, minutes, small_children }) {
  const preset = info.small_children;
  const exceptions = Object.keys(preset.options)
    .filter((name) => options[name] !== preset.options[name])
    .map((name) => `options.${name}`);
  if (minutes !== preset.minutes) exceptions.push("minutes");
  const values = { size, gages, ...own, level: "normal", helps: NO_HELPS };
  return { own: values, small_children, exceptions };
}

/**
 * What this browser remembers, or else the booklet's way. Anything stored may be garbage.
 * @param {GameInfo} info
 * @param {Profile} [profile]
 * @returns {GameSettings}
 */
export function savedSettings(info, profile = currentProfile()) {
  /** @type {any} */
  const setup = recall(`setup.${info.id}`, {}, (value) => value instanceof Object);
  const options = info.options
    .filter(({ name, values }) => values.includes(setup.options?.[name]))
    .map(({ name }) => [name, setup.options[name]]);
  const band = bandOf(profile);
  const level = profile.levels[info.id] ?? band.level;
  const switched = profile.small_children[info.id];
  // A preset that only the age has turned on hides nothing that someone chose.
  const chosen = Object.keys(profile.helps).map((name) => `helps.${name}`);
  if (info.id in profile.levels) chosen.push("level");
  return {
    own: {
      size: info.players.includes(setup.size) ? setup.size : info.usual_players,
      options: Object.fromEntries(options),
      minutes: timerChoices(info).includes(setup.minutes) ? setup.minutes : 0,
      gages: setup.gages !== false,
      level: levelChoices(info).includes(level) ? level : "normal",
      helps: helpsOf(profile),
    },
    small_children: switched ?? band.small_children,
    exceptions: [...(profile.exceptions[info.id] ?? []), ...(switched === undefined ? chosen : [])],
  };
}

/** What a game started on this device is played with. @param {GameInfo} info @param {Profile} [profile] */
export const usualSetup = (info, profile) => inForce(info, savedSettings(info, profile));

/** @param {GameInfo} info @param {Change} change @param {Profile} [profile] */
export function rememberChange(info, change, profile = currentProfile()) {
  const { own, exceptions } = withChange(savedSettings(info, profile), change);
  const { size, options, minutes, gages } = own;
  // A change made at another family's table may clash with this device's house rules.
  if (Object.keys(options).some((name) => isTaken(info, options, name, options[name]))) return;
  remember(`setup.${info.id}`, { size, options, minutes, gages });
  /** @type {<T>(byGame: Record<string, T>, value: T | undefined) => Record<string, T>} */
  const withValue = (byGame, value) =>
    value === undefined ? byGame : { ...byGame, [info.id]: value };
  changeProfile(profile.id, (stored) => ({
    helps: { ...stored.helps, ...change.helps },
    levels: withValue(stored.levels, change.level),
    small_children: withValue(stored.small_children, change.small_children),
    exceptions: withValue(stored.exceptions, exceptions),
  }));
}
