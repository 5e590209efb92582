/** Turns taps and drops into actions, and keeps what is picked up, pointed at and refused. */

import { actionOf, normal } from "./routes.js";

/** @import {Refusal} from "../types.js" */
/** @import {Control} from "./types.js" */

const REFUSAL_MS = 4500;

/**
 * @typedef {object} Dealer
 * @property {(seat: number, action: string) => Promise<Refusal | null>} send
 * @property {(control: Control) => {seat: number, legal: string[], lifts: boolean} | null} actorOf
 * @property {() => void} draw
 * @property {() => void} onLegal The player has moved on, so the story must too.
 * @property {(control: Control, refusal: Refusal) => void} onRefusal
 */

export class Moves {
  /** @param {Dealer} dealer */
  constructor(dealer) {
    this.dealer = dealer;
    /** @type {string | null} */
    this.picked = null;
    /** @type {{action: string | null, text: string | null} | null} */
    this.advice = null;
    /** @type {Refusal | null} */
    this.refusal = null;
    this.timer = 0;
    /** @type {Set<string>} Actions that await their answer. */
    this.pending = new Set();
  }

  /** @param {Control} control */
  tap(control) {
    const action = actionOf(control, this.picked);
    const isUp = this.picked === control.id;
    const liftsFirst = control.drags && !isUp && this.dealer.actorOf(control)?.lifts;
    if (action && !(liftsFirst && action === control.action)) this.send(control, action);
    else this.pick(isUp ? null : control.id);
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
    this.picked = id;
    this.refusal = null;
    this.dealer.draw();
  }

  /**
   * @param {Control} control
   * @param {string} action
   */
  async send(control, action) {
    const actor = this.dealer.actorOf(control);
    const wanted = normal(action);
    const ticket = `${actor?.seat} ${wanted}`;
    if (!actor || this.pending.has(ticket)) return;
    this.pending.add(ticket);
    const answer = this.dealer.send(actor.seat, action);
    const advice = this.advice;
    const legal = actor.legal.some((each) => normal(each) === wanted);
    if (legal) {
      this.advice = null;
      this.dealer.onLegal();
    }
    // A call or a gesture leaves a card that is up where it is.
    const apart = action === control.action && !control.drags && !control.after;
    this.pick(apart && control.race ? this.picked : null);
    const refusal = await answer.finally(() => this.pending.delete(ticket));
    if (!refusal) return;
    if (legal) this.advice ??= advice;
    this.refusal = refusal;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.pick(this.picked), REFUSAL_MS);
    this.dealer.draw();
    this.dealer.onRefusal(control, refusal);
  }

  clear() {
    clearTimeout(this.timer);
    this.picked = this.refusal = null;
  }
}
