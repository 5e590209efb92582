/** Counts, means and their 95 % intervals, by the methods of lab/estimates.py. */

/** @import {Histogram} from "./types.js" */

const Z = 1.959964;
const ENOUGH_FOR_A_MEAN = 30;

/** @type {(histogram: Histogram, value: number, games?: number) => Histogram} */
export const addGames = (histogram, value, games = 1) =>
  games ? histogram.set(value, (histogram.get(value) ?? 0) + games) : histogram;

/** @type {(histogram: Histogram, term: (value: number) => number) => number} */
const sumOf = (histogram, term) =>
  [...histogram].reduce((sum, [value, games]) => sum + games * term(value), 0);

/** @param {Histogram} histogram */
export const gamesIn = (histogram) => sumOf(histogram, () => 1);

/** @param {Histogram} histogram */
export const meanOf = (histogram) => sumOf(histogram, (value) => value) / gamesIn(histogram);

/** @param {Histogram} histogram @returns {[number, number] | null} */
export function meanRange(histogram) {
  const [games, mean] = [gamesIn(histogram), meanOf(histogram)];
  if (games < ENOUGH_FOR_A_MEAN) return null;
  const variance = sumOf(histogram, (value) => (value - mean) ** 2) / (games - 1);
  const half = Z * Math.sqrt(variance / games);
  return [mean - half, mean + half];
}

/** Wilson's. @param {number} count @param {number} games @returns {[number, number]} */
export function shareRange(count, games) {
  const [share, pull] = [count / games, (Z * Z) / games];
  const centre = (share + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * share * (1 - share) + (pull * pull) / 4) / (1 + pull);
  return [Math.max(centre - half, 0), Math.min(centre + half, 1)];
}

/**
 * To a tenth. A half goes to the even tenth, so that a count and the rest always add up to 100.
 * What happened at all is never 0, nor what failed once 100.
 * @param {number} count @param {number} games
 */
export function perHundred(count, games) {
  const whole = Math.floor((1000 * count) / games);
  const twiceLeft = 2 * (1000 * count - whole * games);
  const tenths = whole + (twiceLeft === games ? whole % 2 : Number(twiceLeft > games));
  return (count % games ? Math.min(Math.max(tenths, 1), 999) : tenths) / 10;
}

/**
 * What `read` makes of one variant's games, after each of these rising numbers of them.
 * @template T
 * @param {number[][]} values By game, then by variant.
 * @param {number} variant
 * @param {number[]} counts
 * @param {(histogram: Histogram, games: number) => T} read
 * @returns {T[]}
 */
export function after(values, variant, counts, read) {
  /** @type {Histogram} */
  const histogram = new Map();
  let next = 0;
  return counts.map((games) => {
    for (; next < games; next++) addGames(histogram, values[next][variant]);
    return read(histogram, games);
  });
}

/** 1, 2, 5, 10, 20… under `most`. @param {number} most */
export function roundNumbers(most) {
  const found = [];
  for (let power = 1; power < most; power *= 10) found.push(power, 2 * power, 5 * power);
  return found.filter((number) => number < most);
}
