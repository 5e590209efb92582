/**
 * Plays each frame's events one at a time, so that cards are seen before they go. Only the picture
 * lags: controls stay live, a legal move hurries the queue, and a race queues nothing. Hurried
 * events take no time, except results (beats with `atLeast`), which are always seen.
 */

import { afterMove, afterReveal, emptied } from "./zones.js";

/** @import {Effects} from "./effects.js" */
/** @import {ShownState} from "./shown_state.js" */
/** @import {GameEvent, View} from "./types.js" */

/** How long a card is looked at when it is turned over, or passes through a zone. */
const LOOK_MS = 750;
/** Cards turned over one after another go in a ripple, and are looked at together. */
const RIPPLE_MS = 45;
/** With more frames than this waiting, the queue hurries. */
const MOST_BEHIND = 4;
/** With more than this, nobody has been watching, and it skips to the present. */
const MOST_QUEUED = 24;

/** @typedef {{view: View, events: GameEvent[], speed: number, hurried?: boolean}} Entry `events` are those left. */
/** @typedef {{hold: number, atLeast?: number}} Pause Hurrying cuts `hold` down to `atLeast`. */

export class EventQueue {
  /** @type {Entry[]} */
  #entries = [];
  /** The moment on show, while it is being looked at. @type {(Pause & {seen: boolean, timer: number}) | null} */
  #pause = null;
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

  /** Whether something that this seat did or underwent is still to be shown. @param {number} seat */
  tellsOf(seat) {
    return this.#entries.some(({ events }) => events.some((event) => event.seat === seat));
  }

  /** Whether a result is queued behind one that has not been seen yet. */
  isFarBehind() {
    const [first, ...later] = this.#entries;
    const owed = first?.hurried || this.#pause?.seen === false;
    const isResult = (/** @type {GameEvent} */ event) => this.effects.beatOf(event).atLeast;
    return Boolean(owed) && later.some(({ events }) => events.some(isResult));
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
    if (deals || this.#entries.length >= MOST_QUEUED) this.skip();
    if (this.#entries.length >= MOST_BEHIND) this.hurry();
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
    if (!this.#pause) this.#run();
  }

  hurry() {
    for (const entry of this.#entries) entry.hurried = true;
    if (!this.#pause) return;
    this.#pause.hold = 0;
    if (this.#pause.seen) this.#run();
  }

  skip() {
    for (const { view, events } of this.#entries.splice(0)) {
      this.shown.view = view;
      if (events.length) this.shown.beat = {};
      for (const event of events) this.effects.narrate(event);
    }
    this.#run();
  }

  /** @returns {Promise<void>} */
  drained() {
    return new Promise((resolve) => (this.#pause ? this.#listeners.push(resolve) : resolve()));
  }

  /** @param {View} view */
  #show(view) {
    this.shown.view = view;
    this.effects.draw();
  }

  #run() {
    clearTimeout(this.#pause?.timer);
    this.#pause = null;
    while (this.#entries.length) {
      const [entry] = this.#entries;
      const { hold, atLeast = 0 } = this.#step(entry);
      if (atLeast || (hold && !entry.hurried)) return this.#wait(entry.hurried ? 0 : hold, atLeast);
    }
    for (const resolve of this.#listeners.splice(0)) resolve();
  }

  /** @param {number} hold @param {number} atLeast */
  #wait(hold, atLeast) {
    const pause = { hold, seen: false, timer: 0 };
    this.#pause = pause;
    const linger = () => {
      if (pause !== this.#pause) return;
      pause.seen = true;
      if (pause.hold <= atLeast) this.#run();
      else pause.timer = setTimeout(() => this.#run(), pause.hold - atLeast);
    };
    // A busy device paints late, so a result is timed from the next painting.
    if (atLeast) requestAnimationFrame(() => setTimeout(linger, atLeast));
    else linger();
  }

  /** Says how long to leave this moment on show. @param {Entry} entry @returns {Pause} */
  #step(entry) {
    const { shown, effects } = this;
    const { events, view } = entry;
    const tempo = entry.speed * (1 + (this.#entries.length - 1) / 2);
    const [event] = events;
    const now = shown.view ?? view;
    if (event && isMove(event)) return { hold: this.#move(entry, now, tempo) };
    events.shift();
    if (event?.type === "reveal") {
      shown.view = { ...now, zones: afterReveal(now.zones, event) };
      if (entry.hurried) effects.draw();
      else effects.turnOver(event.zone);
      return { hold: (events[0]?.type === "reveal" ? RIPPLE_MS : LOOK_MS) / tempo };
    }
    const beat = event ? effects.beatOf(event) : {};
    shown.view = { ...now, zones: { ...now.zones, ...beat.zones } };
    if (event && entry.hurried && !beat.atLeast) effects.narrate(event);
    else if (event) effects.play(event, beat, tempo);
    if (!events.length) {
      shown.view = view;
      this.#entries.shift();
    }
    if (beat.zones || !events.length) effects.draw();
    return { hold: (beat.hold ?? 0) / tempo, atLeast: (beat.atLeast ?? 0) / entry.speed };
  }

  /**
   * Cards that move one after the other travel together, unless one goes on from where it landed.
   * @type {(entry: Entry, now: View, tempo: number) => number}
   */
  #move({ events, view, hurried }, now, tempo) {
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
    return this.effects.fly(hurried ? [] : moves, tempo) + look;
  }
}

/** @type {(event: GameEvent) => boolean} */
const isMove = (event) => event.type === "move";
