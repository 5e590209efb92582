/** Hints and the tutorial: what the hand on the card table points at, and for how long. */

import { gameText, t } from "../texts.js";
import { silence, speak } from "../voice.js";
import { gameInfo } from "./app.js";

/** @import {CardTable} from "../table/card_table.js" */
/** @import {GameFrame, HintFrame} from "../types.js" */
/** @import {TableClient} from "./table_client.js" */

export class Advisor {
  /** @type {(HintFrame & {cards: string}) | null} */
  #hint = null;
  #tutorialText = "";

  /** @param {TableClient} client @param {CardTable} table */
  constructor(client, table) {
    this.client = client;
    this.table = table;
    this.shown = table.shown;
    client.onHint = (hint) => this.#showHint(hint);
  }

  askForHint() {
    if (this.#tutorialText) return speak(this.#tutorialText, { interrupt: true });
    const { actors } = this.shown;
    const { seat } = actors.find(({ seat, view }) => view.awaited.includes(seat)) ?? actors[0];
    this.client.ask({ type: "hint", seat });
  }

  /** Drops a hint that no longer holds, and shows the tutorial's next step. */
  async update() {
    if (!this.#hintHolds()) this.dropHint();
    const { frame, side, queue } = this.shown;
    if (!side || !this.client.round.guided) return;
    const { game } = side.view;
    const who = this.client.audience(side.seat);
    // The sentence waits for the queued events: it would spoil them, and their cries would cut it.
    await queue?.drained();
    if (side !== this.shown.side) return;
    const { guide } = /** @type {GameFrame} */ (frame);
    this.#tutorialText = guide ? t(`games.${game}.guide.${guide.say}`, {}, who) : "";
    this.table.point(guide?.action ?? null, this.#tutorialText || null);
  }

  dropHint() {
    if (this.#hint) this.table.point(null, null);
    this.#hint = null;
  }

  /** @param {HintFrame} hint */
  #showHint(hint) {
    // The curtain may have come down since the hint was asked for.
    if (!this.shown.actors.some(({ seat }) => seat === hint.seat)) return;
    const { game, seats } = this.client.round;
    const text = gameText(game, `hints.${hint.why}`, hint.details, this.client.audience(hint.seat));
    this.#hint = { ...hint, cards: this.#cardsInSight() };
    this.table.point(hint.action, text);
    // Said aloud, the hint would give the hand away to the others in the room.
    if (gameInfo(game).secret_hands && seats.filter(({ bot }) => !bot).length > 1) silence();
  }

  #cardsInSight() {
    return JSON.stringify(this.shown.actors.map(({ view }) => view.zones));
  }

  /** A bare call is nearly always legal, so its hint holds only while the cards have not moved. */
  #hintHolds() {
    const { seat, action, cards } = this.#hint ?? {};
    if (!action || (!action.includes(" ") && cards !== this.#cardsInSight())) return false;
    const { actors } = this.shown;
    return actors.some((a) => a.seat === seat) && actors.some((a) => a.view.legal.includes(action));
  }
}
