/** Fetches hints and the tutorial's steps, and hands them to the card table's messages. */

import { hintHolds } from "../table/still_true.js";
import { hintOf } from "../table/wording.js";
import { t } from "../texts.js";

/** @import {CardTable} from "../table/card_table.js" */
/** @import {HintFrame} from "../types.js" */
/** @import {TableClient} from "./table_client.js" */

export class Advisor {
  /** @param {TableClient} client @param {CardTable} table */
  constructor(client, table) {
    this.client = client;
    this.table = table;
    this.shown = table.shown;
    client.onHint = (hint) => this.#showHint(hint);
  }

  askForHint() {
    const { actors, frame } = this.shown;
    if (frame?.guide) return this.showTutorialStep(true);
    const actor = actors.find(({ seat, view }) => view.awaited.includes(seat)) ?? actors[0];
    if (actor && !actor.view.outcome) this.client.ask({ type: "hint", seat: actor.seat });
  }

  /** @param {boolean} [asked] It is said again, even if it is already on show. */
  async showTutorialStep(asked = false) {
    const { frame, side, queue } = this.shown;
    if (!frame || !side || !this.client.round.guided) return;
    // The sentence waits for the queued events: it would spoil them, and their cries would cut it.
    await queue?.drained();
    if (side !== this.shown.side) return;
    const { guide } = frame;
    if (!guide) return this.table.advise(null);
    const who = this.client.audience(side.seat);
    const text = t(`games.${side.view.game}.guide.${guide.say}`, {}, who);
    this.table.advise({ action: guide.action, text, lasting: true }, asked);
  }

  /** @param {HintFrame} hint */
  #showHint(hint) {
    const { action, seat } = hint;
    // Whoever was told to wait still wants a hint when their turn comes.
    const onFalse = () => {
      if (!action && this.shown.actors.some((actor) => actor.seat === seat)) this.askForHint();
    };
    const holds = hintHolds(this.shown, hint);
    this.table.advise({ ...hintOf(this.table.scene, hint), action, holds, onFalse }, true);
  }
}
