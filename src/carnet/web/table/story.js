/**
 * Tells each frame one moment at a time, so that cards are seen before they go. Only the picture
 * runs behind: controls stay live, a move by the player ends the telling, and a race has none.
 */

import { afterMove, afterReveal, emptied } from "./zones.js";

/** @import {Beat, GameEvent, View} from "./types.js" */

export const FLIGHT_MS = 380;
/** How long a card is looked at when it is turned over, or passes through a zone. */
const LOOK_MS = 750;
/** Cards turned over one after another go in a ripple, and are looked at together. */
const RIPPLE_MS = 45;
/** With more frames than this waiting, the story gives up and shows the present. */
const MOST_BEHIND = 4;

/**
 * @typedef {object} Stage
 * @property {(event: GameEvent) => Beat} beatOf
 * @property {() => void} draw
 * @property {(moves: GameEvent[], tempo: number) => number} fly Draws; returns the time taken.
 * @property {(zone: string) => void} turnOver Draws.
 * @property {(event: GameEvent, beat: Beat, tempo: number) => void} act
 * @property {(event: GameEvent) => void} skip
 *
 * @typedef {{view: View, events: GameEvent[], speed: number}} Frame
 */

export class Story {
  /**
   * @param {Stage} stage
   * @param {boolean} race
   */
  constructor(stage, race) {
    this.stage = stage;
    this.race = race;
    /** @type {View | null} The moment on show. */
    this.view = null;
    /** @type {Frame[]} The first is being told; `events` holds what is left of each. */
    this.frames = [];
    this.timer = 0;
    /** @type {(() => void)[]} */
    this.listeners = [];
  }

  /** The view that the telling is heading for, if it has not got there. */
  ahead() {
    return this.frames[0]?.view ?? null;
  }

  /** @param {View} view */
  cutTo(view) {
    this.hurry();
    this.view = view;
    this.stage.draw();
  }

  /** @param {Frame} frame */
  tell({ view, events, speed }) {
    if (this.frames.length >= MOST_BEHIND) this.hurry();
    if (!this.view || events.some(({ type }) => type === "dealer")) {
      this.cutTo({ ...view, zones: emptied(view.zones), awaited: [], out: [], outcome: null });
    }
    if (this.race) {
      this.view = view;
      this.stage.fly(events.filter(isMove), speed);
      for (const event of events) this.stage.act(event, this.stage.beatOf(event), speed);
      return;
    }
    this.frames.push({ view, events: [...events], speed });
    this.stage.draw();
    if (!this.timer) this.go();
  }

  /** Skips to the present. */
  hurry() {
    clearTimeout(this.timer);
    for (const { view, events } of this.frames.splice(0)) {
      this.view = view;
      events.forEach(this.stage.skip);
    }
    this.go();
  }

  /** @returns {Promise<void>} */
  told() {
    return new Promise((resolve) => (this.timer ? this.listeners.push(resolve) : resolve()));
  }

  go() {
    this.timer = 0;
    while (this.frames.length) {
      const wait = this.step(this.frames[0]);
      if (wait > 0) {
        this.timer = setTimeout(() => this.go(), wait);
        return;
      }
    }
    for (const resolve of this.listeners.splice(0)) resolve();
  }

  /**
   * @param {Frame} frame
   * @returns {number} How long to leave this moment on show.
   */
  step(frame) {
    const { events, view } = frame;
    const tempo = frame.speed * (1 + (this.frames.length - 1) / 2);
    const [event] = events;
    const shown = this.view ?? view;
    if (event && isMove(event)) return this.move(frame, shown, tempo);
    events.shift();
    if (event?.type === "reveal") {
      this.view = { ...shown, zones: afterReveal(shown.zones, event) };
      this.stage.turnOver(event.zone);
      return (events[0]?.type === "reveal" ? RIPPLE_MS : LOOK_MS) / tempo;
    }
    const beat = event ? this.stage.beatOf(event) : {};
    this.view = { ...shown, zones: { ...shown.zones, ...beat.zones } };
    if (event) this.stage.act(event, beat, tempo);
    if (!events.length) {
      this.view = view;
      this.frames.shift();
    }
    if (beat.zones || !events.length) this.stage.draw();
    return (beat.hold ?? 0) / tempo;
  }

  /**
   * Cards that move one after the other travel together, unless one goes on from where it landed.
   * @param {Frame} frame
   * @param {View} shown
   * @param {number} tempo
   */
  move({ events, view }, shown, tempo) {
    /** @type {GameEvent[]} */
    const moves = [];
    const goesOn = () => moves.some(({ to }) => to === events[0].from);
    let zones = shown.zones;
    while (events.length && isMove(events[0]) && !goesOn()) {
      const [move] = events.splice(0, 1);
      /** @param {string} card */
      const liesFaceUp = (card) =>
        view.zones[move.to].includes(card) ||
        events.some((later) => later.from === move.to && later.cards.includes(card));
      zones = afterMove(zones, move, liesFaceUp);
      moves.push(move);
    }
    this.view = { ...shown, zones };
    const look = events.length && goesOn() ? LOOK_MS / tempo : 0;
    return this.stage.fly(moves, tempo) + look;
  }
}

/** @type {(event: GameEvent) => boolean} */
const isMove = (event) => event.type === "move";
