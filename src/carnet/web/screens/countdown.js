/** The timer of a game that will be stopped, and its warnings. */

import { el } from "../dom.js";
import { playSound } from "../sound.js";
import { t } from "../texts.js";
import { icon } from "./controls.js";
import { notify } from "./notices.js";

const WARNING_S = 60;
const TICKING_S = 5;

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
    if (phase !== "playing" || !round?.ends_at) return null;
    const left = Math.max(0, Math.ceil((round.ends_at - matchTime) / 1000));
    const newlySet = before !== undefined && round.ends_at !== before;
    if (newlySet || (left <= WARNING_S && this.#left > WARNING_S)) {
      notify(t("shell.play.time_left", { count: Math.max(1, Math.round(left / 60)) }), "hourglass");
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
