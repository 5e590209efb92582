/** The timer of a game that will be stopped, and its warnings. */

import { el } from "../dom.js";
import { playSound } from "../sound.js";
import { t } from "../texts.js";
import { icon } from "./controls.js";
import { notify } from "./notices.js";

/** @import {Session} from "./session.js" */

const WARNING_S = 60;
const TICKING_S = 5;

export class Countdown {
  /** @type {number | null} */
  #endsAt = null;
  #left = Number.POSITIVE_INFINITY;

  /**
   * Warns when the timer is set and when its last minute begins.
   * @param {Session} session
   */
  draw(session) {
    const { phase, round } = session.seated;
    if (phase !== "playing" || !round?.ends_at || session.frame?.round !== round.number)
      return null;
    const left = Math.max(0, Math.ceil((round.ends_at - session.matchTime) / 1000));
    const newlySet = round.ends_at !== this.#endsAt;
    if (newlySet || (left <= WARNING_S && this.#left > WARNING_S)) {
      notify(t("shell.play.time_left", { count: Math.max(1, Math.round(left / 60)) }), "hourglass");
      playSound("turn");
    } else if (left <= TICKING_S && left < this.#left) playSound("tick");
    this.#endsAt = round.ends_at;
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
