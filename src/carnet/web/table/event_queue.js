/**
 * Plays each frame's events one at a time, so that cards are seen before they go. Only the picture
 * lags: controls stay live, a legal move skips the queue, and a race queues nothing.
 */

import { afterMove, afterReveal, emptied } from "./zones.js";

/** @import {Effects} from "./effects.js" */
/** @import {ShownState} from "./shown_state.js" */
/** @import {GameEvent, View} from "./types.js" */

/** How long a card is looked at when it is turned over, or passes through a zone. */
const LOOK_MS = 750;
/** Cards turned over one after another go in a ripple, and are looked at together. */
const RIPPLE_MS = 45;
/** With more frames than this waiting, the queue skips to the present. */
const MOST_BEHIND = 4;

/** @typedef {{view: View, events: GameEvent[], speed: number}} Entry `events` are those left. */

export class EventQueue {
  /** @type {Entry[]} */
  #entries = [];
  #timer = 0;
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {ShownState} shown Its `view` is moved on. @param {Effects} effects */
  constructor(shown, effects) {
    this.shown = shown;
    this.effects = effects;
  }

  /** The view that the queue is heading for, if it has not got there. */
  get ahead() {
    return this.#entries.at(0)?.view;
  }

  /** Shows `view` at once, and narrates the last events. @param {View} view @param {GameEvent[]} events */
  jumpTo(view, events) {
    this.skip();
    this.effects.clear();
    this.#show(view);
    for (const event of events.slice(-3)) this.effects.narrate(event);
  }

  /** @param {View} view @param {GameEvent[]} events @param {number} speed */
  add(view, events, speed) {
    const { effects } = this;
    const deals = events.some(({ type }) => type === "dealer");
    if (deals || this.#entries.length >= MOST_BEHIND) this.skip();
    if (deals)
      this.#show({ ...view, zones: emptied(view.zones), awaited: [], out: [], outcome: null });
    if (effects.table.layout.race) {
      this.shown.view = view;
      effects.fly(events.filter(isMove), speed);
      for (const event of events) effects.play(event, effects.beatOf(event), speed);
      return;
    }
    this.#entries.push({ view, events: [...events], speed });
    effects.draw();
    if (!this.#timer) this.#run();
  }

  skip() {
    clearTimeout(this.#timer);
    for (const { view, events } of this.#entries.splice(0)) {
      this.shown.view = view;
      if (events.length) this.shown.beat = {};
      for (const event of events) this.effects.narrate(event);
    }
    this.#run();
  }

  /** @returns {Promise<void>} */
  drained() {
    return new Promise((resolve) => (this.#timer ? this.#listeners.push(resolve) : resolve()));
  }

  /** @param {View} view */
  #show(view) {
    this.shown.view = view;
    this.effects.draw();
  }

  #run() {
    this.#timer = 0;
    while (this.#entries.length) {
      const wait = this.#step(this.#entries[0]);
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#run(), wait);
        return;
      }
    }
    for (const resolve of this.#listeners.splice(0)) resolve();
  }

  /** Returns how long to leave this moment on show. @param {Entry} entry */
  #step(entry) {
    const { shown, effects } = this;
    const { events, view } = entry;
    const tempo = entry.speed * (1 + (this.#entries.length - 1) / 2);
    const [event] = events;
    const now = shown.view ?? view;
    if (event && isMove(event)) return this.#move(entry, now, tempo);
    events.shift();
    if (event?.type === "reveal") {
      shown.view = { ...now, zones: afterReveal(now.zones, event) };
      effects.turnOver(event.zone);
      return (events[0]?.type === "reveal" ? RIPPLE_MS : LOOK_MS) / tempo;
    }
    const beat = event ? effects.beatOf(event) : {};
    shown.view = { ...now, zones: { ...now.zones, ...beat.zones } };
    if (event) effects.play(event, beat, tempo);
    if (!events.length) {
      shown.view = view;
      this.#entries.shift();
    }
    if (beat.zones || !events.length) effects.draw();
    return (beat.hold ?? 0) / tempo;
  }

  /**
   * Cards that move one after the other travel together, unless one goes on from where it landed.
   * @type {(entry: Entry, now: View, tempo: number) => number}
   */
  #move({ events, view }, now, tempo) {
    /** @type {GameEvent[]} */
    const moves = [];
    const goesOn = () => moves.some(({ to }) => to === events[0].from);
    let zones = now.zones;
    while (events.length && isMove(events[0]) && !goesOn()) {
      const [move] = events.splice(0, 1);
      /** @param {string} card */
      const liesFaceUp = (card) =>
        view.zones[move.to].includes(card) ||
        events.some((later) => later.from === move.to && later.cards.includes(card));
      zones = afterMove(zones, move, liesFaceUp);
      moves.push(move);
    }
    this.shown.view = { ...now, zones };
    const look = events.length && goesOn() ? LOOK_MS / tempo : 0;
    return this.effects.fly(moves, tempo) + look;
  }
}

/** @type {(event: GameEvent) => boolean} */
const isMove = (event) => event.type === "move";
