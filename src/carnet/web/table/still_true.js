/** Whether a refusal or a hint still holds. The browser knows no rules, so it compares views. */

import { normal } from "./tap_actions.js";

/** @import {HintFrame, Refusal, View} from "../types.js" */
/** @import {ShownState} from "./shown_state.js" */

/** @typedef {Pick<ShownState, "actors" | "frame" | "queue">} State */

/** These tell of a tap that is past, so no later move can make them false. */
const OF_THE_PAST = ["too_late", "too_fast", "card_gone", "link_lost"];

/** @type {(state: State, seat: number) => View | undefined} */
const viewOf = ({ actors }, seat) => actors.find((actor) => actor.seat === seat)?.view;
/** @type {(view: View) => string[]} */
const verbsOf = ({ legal }) => [...new Set(legal.map((action) => action.split(" ")[0]))];
/** @type {(view: View, action: string) => boolean} */
export const isLegal = ({ legal }, action) => legal.map(normal).includes(normal(action));

/**
 * @param {State} state
 * @param {Refusal} refusal
 * @param {{seat: number, action: string, race: boolean}} attempt
 * @returns {() => boolean}
 */
export function refusalHolds(state, { code, details }, { seat, action, race }) {
  /** In a race the cards and the turn change all the time, and few of those changes matter. */
  const situation = (/** @type {View} */ view) => {
    const awaited = view.awaited.includes(seat);
    const others = !awaited && (!race || details?.target !== undefined) && view.awaited;
    return JSON.stringify([race ? verbsOf(view) : view.legal, awaited, others]);
  };
  const first = viewOf(state, seat);
  const moves = state.frame?.stamp[0];
  return () => {
    const view = viewOf(state, seat);
    if (!first || !view || view.outcome) return false;
    if (OF_THE_PAST.includes(code)) return true;
    if (code === "paused") return state.frame?.speed === 0;
    if (code === "follow_the_hand") return state.frame?.stamp[0] === moves;
    if (code === "not_your_turn" && !view.awaited.includes(details.target)) return false;
    return !isLegal(view, action) && situation(view) === situation(first);
  };
}

/** @type {(state: State, hint: Pick<HintFrame, "seat" | "action">) => () => boolean} */
export function hintHolds(state, { seat, action }) {
  const first = viewOf(state, seat);
  return () => {
    const view = viewOf(state, seat);
    if (!first || !view || view.outcome) return false;
    // "Wait" holds until the table has shown that there is something new to do.
    if (!action)
      return !!state.queue?.ahead || verbsOf(view).every((verb) => verbsOf(first).includes(verb));
    // A bare call is nearly always legal, so its hint holds only while the cards have not moved.
    const bare = !action.includes(" ");
    if (bare && JSON.stringify(view.zones) !== JSON.stringify(first.zones)) return false;
    return isLegal(view, action);
  };
}
