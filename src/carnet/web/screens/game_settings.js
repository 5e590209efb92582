/** The family's way to play each game, and the preset for small children that may lie over it. */

import { recall, remember } from "../storage.js";

/** @import {GameInfo, Helps, NextMatch, Options, OptionValue} from "../types.js" */

/**
 * @typedef {{size: number, options: Options, minutes: number, gages: boolean}} Setup
 * @typedef {Setup & {level: string, helps: Helps}} Values
 *
 * @typedef {object} GameSettings
 * @property {Values} own The family's, which the preset never alters.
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
export const HEAD_STARTS_MS = [0, 275, 500, 1000, 2000];
export const CHILD_HEAD_START_MS = HEAD_STARTS_MS[1];

/** @type {Helps} */
const NO_HELPS = {
  lit: false,
  lift: false,
  auto: false,
  more_time: false,
  head_start_ms: 0,
  judge: false,
};

/** @param {GameInfo} info */
export function timerChoices(info) {
  return [...new Set([...TIMER_MINUTES, info.small_children.minutes])].sort((a, b) => a - b);
}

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
 * @returns {GameSettings}
 */
export function savedSettings(info) {
  /** @type {any} */
  const setup = recall(`setup.${info.id}`, {}, (value) => value instanceof Object);
  const options = info.options
    .filter(({ name, values }) => values.includes(setup.options?.[name]))
    .map(({ name }) => [name, setup.options[name]]);
  /** @type {string[] | null} */
  const exceptions = recall(`small_children.${info.id}`, null, Array.isArray);
  return {
    own: {
      size: info.players.includes(setup.size) ? setup.size : info.usual_players,
      options: Object.fromEntries(options),
      minutes: timerChoices(info).includes(setup.minutes) ? setup.minutes : 0,
      gages: setup.gages !== false,
      level: recall(`level.${info.id}`, "normal", (level) => info.levels.includes(level)),
      helps: { ...NO_HELPS, ...recall("helps", {}, areHelps) },
    },
    small_children: exceptions !== null,
    exceptions: exceptions ?? [],
  };
}

/** Those stored before a help was added lack it. @param {any} helps */
function areHelps(helps) {
  return (
    Object.entries(helps).every(([name, on]) => typeof on === typeof Object(NO_HELPS)[name]) &&
    HEAD_STARTS_MS.includes(helps.head_start_ms)
  );
}

/** What a game started on this device is played with. @param {GameInfo} info */
export const usualSetup = (info) => inForce(info, savedSettings(info));

/** @param {GameInfo} info @param {Change} change */
export function rememberChange(info, change) {
  const { own, small_children, exceptions } = withChange(savedSettings(info), change);
  const { level, helps, ...setup } = own;
  // A change made at another family's table may clash with this device's house rules.
  if (Object.keys(own.options).some((name) => isTaken(info, own.options, name, own.options[name])))
    return;
  remember(`setup.${info.id}`, setup);
  remember(`level.${info.id}`, level);
  remember("helps", helps);
  remember(`small_children.${info.id}`, small_children ? exceptions : null);
}
