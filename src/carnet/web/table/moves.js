/** Turns taps and drops into actions, and notes what is picked up and what was refused. */

import { actionOf, normal } from "./tap_actions.js";

/** @import {Refusal} from "../types.js" */
/** @import {ShownState} from "./shown_state.js" */
/** @import {Control} from "./types.js" */

const REFUSAL_MS = 4500;

/**
 * @typedef {object} MoveCallbacks
 * @property {(seat: number, action: string) => Promise<Refusal | null>} send
 * @property {() => void} draw
 * @property {(control: Control) => void} onTap
 * @property {(control: Control, refusal: Refusal) => void} onRefusal
 */

export class Moves {
  /** Actions that await their answer. @type {Set<string>} */
  #pending = new Set();
  #timer = 0;

  /** @param {ShownState} shown @param {MoveCallbacks} callbacks */
  constructor(shown, callbacks) {
    this.shown = shown;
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
    this.shown.refusal = null;
    this.callbacks.draw();
  }

  /** @param {Control} control @param {string} action */
  async send(control, action) {
    const actor = this.shown.actorOf(control);
    const wanted = normal(action);
    const key = `${actor?.seat} ${wanted}`;
    if (!actor || this.#pending.has(key)) return;
    this.#pending.add(key);
    const answer = this.callbacks.send(actor.seat, action);
    const advice = this.shown.advice;
    const legal = actor.view.legal.some((each) => normal(each) === wanted);
    if (legal) {
      this.shown.advice = null;
      this.shown.queue?.skip();
    }
    // A call or a gesture leaves a card that is up where it is.
    const apart = action === control.action && !control.drags && !control.after;
    this.pick(apart && control.race ? this.shown.picked : null);
    const refusal = await answer.finally(() => this.#pending.delete(key));
    if (!refusal) return;
    if (legal) this.shown.advice ??= advice;
    this.shown.refusal = refusal;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.pick(this.shown.picked), REFUSAL_MS);
    this.callbacks.draw();
    this.callbacks.onRefusal(control, refusal);
  }

  clear() {
    clearTimeout(this.#timer);
    this.shown.picked = this.shown.refusal = null;
  }
}
