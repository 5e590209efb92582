/** « À ma taille »: which of the ordinary levels a child's next match is played against. */

/** @import {GameInfo, MatchInfo, Outcome} from "../types.js" */
/** @import {Result} from "./profile.js" */

/** Stands where a level does in a profile. The room never hears of it. */
export const FITTED = "fitted";

const LADDER = ["easy", "normal", "strong"];
const IN_A_ROW = 2;
const RESULTS_KEPT = 10;

/** Where chance decides, the levels differ only in pace. @param {GameInfo} info */
export const canFit = ({ skill, levels }) => skill && LADDER.every((each) => levels.includes(each));

/**
 * Two wins in a row at the level last played move it up a step, and two losses down a step.
 * @param {Result[]} results Oldest first.
 * @param {string} firstLevel
 */
export function fittedLevel(results, firstLevel) {
  const latest = results.filter(({ level }) => LADDER.includes(level)).slice(-IN_A_ROW);
  const last = latest.at(-1);
  if (!last) return firstLevel;
  const alike = latest.filter(({ level, won }) => level === last.level && won === last.won);
  const step = alike.length < IN_A_ROW ? 0 : last.won ? 1 : -1;
  return LADDER[LADDER.indexOf(last.level) + step] ?? last.level;
}

/**
 * What a finished match says of the child in `seat` against the bots, or null if it says nothing:
 * a tutorial, a match cut short or partly played by a stand-in, a draw, or another person's win.
 * @param {string} code
 * @param {MatchInfo} round
 * @param {Outcome} outcome
 * @param {number} seat
 * @returns {Result | null}
 */
export function resultOf(code, round, { winners, losers }, seat) {
  const { seats, guided, played, stopped_by, absences } = round;
  if (guided || !played || stopped_by === "host") return null;
  if (absences.some((absence) => absence.seat === seat)) return null;
  const [level, ...otherLevels] = new Set(seats.flatMap(({ bot }) => bot ?? []));
  if (!level || otherLevels.length) return null;
  const won = winners.includes(seat);
  // Against a bot, one of the two has won and the other has not.
  const counts = seats.some(({ bot }, other) => bot && winners.includes(other) !== won);
  return counts || losers.includes(seat) ? { level, won, match: `${code}-${round.number}` } : null;
}

/** @param {Result[]} results @param {Result} result */
export function withResult(results, result) {
  if (results.some(({ match }) => match === result.match)) return results;
  return [...results, result].slice(-RESULTS_KEPT);
}
