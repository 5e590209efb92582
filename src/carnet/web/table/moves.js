/** Turns taps and drops into actions, and notes what is picked up. */

import { isLegal } from "./still_true.js";
import { actionOf, normal } from "./tap_actions.js";

/** @import {Refusal} from "../types.js" */
/** @import {Messages} from "./messages.js" */
/** @import {ShownState} from "./shown_state.js" */
/** @import {Control} from "./types.js" */

/**
 * @typedef {object} MoveCallbacks
 * @property {(seat: number, action: string) => Promise<Refusal | null>} send
 * @property {() => void} draw
 * @property {(control: Control) => void} onTap
 * @property {(control: Control, refusal: Refusal, attempt: {seat: number, action: string}) => void} onRefusal
 */

export class Moves {
  /** Actions that await their answer. @type {Set<string>} */
  #pending = new Set();

  /** @param {ShownState} shown @param {Messages} messages @param {MoveCallbacks} callbacks */
  constructor(shown, messages, callbacks) {
    this.shown = shown;
    this.messages = messages;
    this.callbacks = callbacks;
  }

  /** @param {Control} control */
  tap(control) {
    const action = actionOf(control, this.shown.picked);
    const isUp = this.shown.picked === control.id;
    const liftsFirst = control.drags && !isUp && this.shown.actorOf(control)?.helps.lift;
    if (action && !(liftsFirst && action === control.action)) this.send(control, action);
    else this.pick(isUp ? null : control.id);
    this.callbacks.onTap(control);
  }

  /**
   * @param {Control} card
   * @param {Control | null} onto
   * @param {boolean} away Whether it has left its hand.
   */
  drop(card, onto, away) {
    const action = onto?.after?.(card.id) ?? (away ? card.action : null);
    if (action) this.send(card, action);
    else this.pick(away && card.picks ? card.id : null);
  }

  /** @param {string | null} id */
  pick(id) {
    this.shown.picked = id;
    if (id !== null) this.messages.dropRefusal();
    this.callbacks.draw();
  }

  /** @param {Control} control @param {string} action */
  async send(control, action) {
    const actor = this.shown.actorOf(control);
    const key = `${actor?.seat} ${normal(action)}`;
    if (!actor || this.#pending.has(key)) return;
    const { seat, view } = actor;
    const { queue, newCards } = this.shown;
    const legal = isLegal(view, action);
    this.#pending.add(key);
    // The player may be one result ahead of the table, and no more.
    if (legal && queue?.isFarBehind()) {
      queue.hurry();
      await queue.drained();
      this.#pending.delete(key);
      const now = this.shown.actorOf(control)?.view;
      if (now && isLegal(now, action)) await this.send(control, action);
      return;
    }
    const answer = this.callbacks.send(seat, action);
    const undo = legal ? this.messages.moved() : null;
    if (legal) {
      newCards.forget(seat);
      queue?.hurry();
    }
    // A call or a gesture leaves a card that is up where it is.
    const apart = action === control.action && !control.drags && !control.after;
    this.pick(apart && control.race ? this.shown.picked : null);
    const refusal = await answer.finally(() => this.#pending.delete(key));
    if (!refusal) return;
    undo?.();
    this.callbacks.onRefusal(control, refusal, { seat, action });
  }

  clear() {
    this.shown.picked = null;
  }
}
