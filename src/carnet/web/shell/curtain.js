/** Several players on one device: whose hand may be shown, and the curtain between two hands. */

import { el } from "../dom.js";
import { playerName, t } from "../texts.js";
import { face } from "./animals.js";
import { button } from "./controls.js";

/** @import {Player, Side} from "../types.js" */

/** Before a hand is put away: time to see a card just drawn, or else hardly any. */
const LINGER_MS = { grown: 1500, known: 500 };

export class Curtain {
  /** The seat whose hand is showing. @type {number | null} */
  shown = null;
  /** The seat that should take the device. @type {number | null} */
  called = null;
  /** @type {number | null} */
  #next = null;
  /** Stands for the countdown under way, if any. @type {object | null} */
  #closing = null;
  /** The cards held when the table last waited for the hand. @type {(string | null)[]} */
  #known = [];
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Comes down for the first of `hands` that the table waits for, once the others' moves are seen.
   * @param {Side[]} hands
   * @param {() => Promise<void>} settled
   */
  async call(hands, settled) {
    const seat = this.shown === null ? (hands.find(isAwaited)?.seat ?? null) : null;
    if (seat === this.#next) return;
    this.#next = seat;
    this.called = null;
    if (seat === null) return;
    await settled();
    if (seat !== this.#next) return;
    this.called = seat;
    this.#onChange();
  }

  /** @param {number | null} seat */
  show(seat) {
    this.shown = seat;
    this.#closing = null;
    this.#onChange();
  }

  /**
   * A hand stays as long as the table waits for it: for more pairs, or for a last word.
   * @param {Side} side The one showing.
   * @param {() => Promise<void>} settled
   */
  async follow(side, settled) {
    const cards = side.view.zones[`hand/${side.seat}`] ?? [];
    if (isAwaited(side)) {
      this.#closing = null;
      this.#known = cards;
    } else if (!this.#closing) {
      const grown = cards.some((card) => !this.#known.includes(card));
      const linger = LINGER_MS[grown ? "grown" : "known"];
      const closing = {};
      this.#closing = closing;
      await settled();
      setTimeout(() => this.#closing === closing && this.show(null), linger);
    }
  }
}

/** @param {Side} side */
export function isAwaited({ seat, view }) {
  return seat !== null && view.awaited.includes(seat);
}

/**
 * @param {Player} player
 * @param {() => void} lift
 */
export function curtainPanel(player, lift) {
  const name = playerName(player);
  return el(
    "section",
    { class: "curtain", "data-key": `curtain-${player.id}` },
    face(player.animal),
    el("h2", { tabindex: -1, "data-focus": true }, t("shell.curtain.pass", { name })),
    el("p", null, t("shell.curtain.no_peeking")),
    button("lift", "eye", t("shell.curtain.lift"), lift, "sun big"),
  );
}
