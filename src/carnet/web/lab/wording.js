/** Numbers in children's words: « 68 parties sur 200 ». */

import { language, t } from "../texts.js";
import { perHundred } from "./figures.js";

/** @import {Description} from "./types.js" */

/** @type {(key: string, params?: Record<string, unknown>) => string} */
export const say = (key, params) => t(`laboratory.${key}`, params);

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/** With one decimal at most. @param {number} value */
export function number(value) {
  const lang = language();
  const format = formats.get(lang) ?? new Intl.NumberFormat(lang, { maximumFractionDigits: 1 });
  formats.set(lang, format);
  // The narrow space between thousands cannot be seen from the back of a room.
  return format.format(value).replace(/\u202f/g, "\u00a0");
}

/** @param {number} count */
export const gamesInWords = (count) => say("games", { count, number: number(count) });

/** @param {number} count @param {number} games */
export const outOf = (count, games) =>
  say("out_of", { count, number: number(count), total: number(games) });

/** @param {number} hundredths */
export const percentSign = (hundredths) => t("lab.percent", { number: number(hundredths) });

/** @param {number} count @param {number} games */
export const percent = (count, games) => percentSign(perHundred(count, games));

/** « 126,1 plis ». @param {number} length @param {Description} description */
export function lengthInWords(length, { unit }) {
  const one = new Intl.PluralRules(language()).select(length) === "one";
  return `${number(length)}\u00a0${one ? unit.one : unit.other}`;
}
