/** The timer of a game that will be stopped, and its warnings. */

import { el } from "../dom.js";
import { playSound } from "../sound.js";
import { t } from "../texts.js";
import { icon } from "./controls.js";
import { notify } from "./notices.js";

const WARNING_S = 60;
const TICKING_S = 5;

/** @type {(endsAt: number, matchTime: number) => number} */
const secondsLeft = (endsAt, matchTime) => Math.max(0, Math.ceil((endsAt - matchTime) / 1000));
/** The notice of the time left, which is false once the match is over. @type {Element | undefined} */
let warning;

/** @param {number} left */
function tellTimeLeft(left) {
  const count = Math.max(1, Math.round(left / 60));
  warning = notify(t("shell.play.time_left", { count }), "hourglass");
}

/** @param {import("./table_client.js").TableClient} client */
export function repeatTimeLeft(client) {
  const { ends_at: endsAt, number } = client.round;
  if (endsAt) tellTimeLeft(secondsLeft(endsAt, client.shownState(number).matchTime));
}

export class Countdown {
  /** Undefined until first drawn. @type {number | null | undefined} */
  #endsAt;
  #left = Number.POSITIVE_INFINITY;

  /**
   * Warns when a timer is set in mid-game, and when its last minute begins.
   * @param {import("../types.js").TableFrame} table @param {number} matchTime
   */
  draw({ phase, round }, matchTime) {
    const before = this.#endsAt;
    this.#endsAt = round?.ends_at;
    if (phase !== "playing") warning?.remove();
    if (phase !== "playing" || !round?.ends_at) return null;
    const left = secondsLeft(round.ends_at, matchTime);
    const newlySet = before !== undefined && round.ends_at !== before;
    if (newlySet || (left <= WARNING_S && this.#left > WARNING_S)) {
      tellTimeLeft(left);
      playSound("turn");
    } else if (left <= TICKING_S && left < this.#left) playSound("tick");

    this.#left = left;
    return el(
      "span",
      {
        class: `countdown${left <= WARNING_S ? " nearly" : ""}`,
        role: "timer",
        "aria-label": t("shell.setup.timer"),
      },
      icon("hourglass"),
      `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`,
    );
  }
}
