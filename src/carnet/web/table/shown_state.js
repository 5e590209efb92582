/**
 * The one owner of what a match shows: which seat, which view, which events are still queued, and
 * which stamp the player has seen. Frames and taps feed it, and `CardTable` draws it.
 */

import { Curtain } from "./curtain.js";
import { EventQueue } from "./event_queue.js";
import { NewCards } from "./new_cards.js";

/** @import {GameFrame, MatchInfo, Side} from "../types.js" */
/** @import {Effects} from "./effects.js" */
/** @import {Beat, Control, GameEvent, PlayerInfo, View} from "./types.js" */

/** With more events than this to catch up on, the table is drawn without animation. */
const MOST_EVENTS = 150;
/** How long the last cards and the animals' faces stay in sight before the ending covers them. */
const ENDING_MS = 1800;

/** @typedef {Pick<GameFrame, "stamp" | "fresh" | "speed" | "sides" | "shown_seat"> & Partial<Pick<GameFrame, "guide">>} Update */

export class ShownState {
  /** The latest frame received. @type {Update | null} */
  frame = null;
  /** The side of that frame that is drawn. @type {Side | null} */
  side = null;
  /** The moment on show, which lags behind `side` while events are queued. @type {View | null} */
  view = null;
  /** The sides that this device may act for now. @type {(Side & {seat: number})[]} */
  actors = [];
  /** @type {PlayerInfo[]} */
  players = [];
  /** The id of the control that is picked up. @type {string | null} */
  picked = null;
  newCards = new NewCards();
  /** Hands are secret, and another person may be near enough to hear this device. */
  overheard = false;
  /** @type {MatchInfo["absences"]} */
  absences = [];
  /** @type {Map<number, string>} */
  moods = new Map();
  /** The last beat played, which may crown a zone or place the next move. @type {Beat} */
  beat = {};
  /** The match is over, and its last cards have been seen. */
  finished = false;
  /** The room's `played`, which whoever feeds the frames keeps up to date. */
  played = true;
  /** Null while no table draws this state. @type {EventQueue | null} */
  queue = null;

  /** @type {Map<number | null, GameEvent[]>} */
  #events = new Map();
  /** How many of each side's events have not been queued. @type {Map<number | null, number>} */
  #unqueued = new Map();
  /** The public side of the frame last shown. @type {Side | null} */
  #publicSide = null;
  #mustJump = false;
  #jumped = false;
  #receivedAt = 0;
  /** @type {{stamp: number[], at: number} | null} */
  #seen = null;
  #onChange;

  /** @param {() => void} [onChange] Called when the curtain moves or the match has finished. */
  constructor(onChange = () => {}) {
    this.#onChange = onChange;
    this.curtain = new Curtain(() => this.#settled(), onChange);
  }

  /** @param {Update} frame */
  receive(frame) {
    if (frame.fresh) {
      this.#events.clear();
      this.#mustJump = true;
    }
    for (const { seat, events } of frame.sides) {
      this.#events.set(seat, [...(this.#events.get(seat) ?? []), ...events].slice(-MOST_EVENTS));
      this.#unqueued.set(seat, (this.#unqueued.get(seat) ?? 0) + events.length);
    }
    this.newCards.receive(frame);
    if (this.frame && showsSomethingNew(frame, this.frame)) this.#markSeen(frame);
    this.frame = frame;
    this.#receivedAt = performance.now();
  }

  /** @param {Effects | null} effects Those of the table that now draws this state, if any. */
  attach(effects) {
    this.queue?.skip();
    this.queue = effects && new EventQueue(this, effects);
    this.side = this.view = null;
    this.actors = [];
  }

  /**
   * Starts to show the latest frame, and says whether that is a new side.
   * @param {PlayerInfo[]} players
   * @param {boolean} [secretHands]
   */
  show(players, secretHands = false) {
    const { frame, queue, curtain, side: before, players: previous } = this;
    if (!frame || !queue) return false;
    const hands = /** @type {typeof this.actors} */ (frame.sides.filter((s) => s.seat !== null));
    const curtained = secretHands && hands.length > 1;
    const fallenTo = curtained && before ? this.#dropCurtain(frame, queue) : null;
    this.#publicSide = curtained ? frame.sides[0] : null;
    this.actors = curtained ? hands.filter(({ seat }) => seat === curtain.lifted) : hands;
    // The public side comes first when the device holds no seat, or several.
    const side = (curtained && this.actors[0]) || frame.sides[0];
    this.side = side;
    this.players = players;
    this.overheard = secretHands && players.filter(({ bot }) => !bot).length > 1;
    if (side === before) {
      if (players !== previous) queue.effects.draw();
      return false;
    }
    if (fallenTo) queue.jumpTo(fallenTo.view, []);
    this.#enqueue(queue, side, fallenTo ?? before, frame.speed || 1);
    if (!before) this.#markSeen(frame);
    if (!curtained || !this.actors.length) curtain.lifted = null;
    curtain.follow(curtained ? frame.shown_seat : null, side.view.zones[`hand/${side.seat}`] ?? []);
    if (side.view.outcome) this.#finish();
    return true;
  }

  /** The latest events of the side that is drawn, oldest first, queued or not. */
  get recentEvents() {
    return this.#events.get(this.side?.seat ?? null) ?? [];
  }

  get matchTime() {
    const { frame } = this;
    return frame ? frame.stamp[1] + (performance.now() - this.#receivedAt) * frame.speed : 0;
  }

  /** What a play reports of the screen that it answers. */
  get reaction() {
    const { stamp = this.frame?.stamp, at = performance.now() } = this.#seen ?? {};
    return { seen: stamp, reaction_ms: Math.round(performance.now() - at) };
  }

  /** @param {Control} control */
  actorOf(control) {
    const actor = this.actors.find(({ seat }) => seat === (control.seat ?? this.side?.seat));
    return actor && { ...actor, helps: this.players[actor.seat].helps };
  }

  /**
   * If the open hand must be hidden before `frame` is played, gives the public side to start from.
   * @type {(frame: Update, queue: EventQueue) => Side | null}
   */
  #dropCurtain({ sides, shown_seat: wanted }, queue) {
    const { lifted } = this.curtain;
    const cards = sides.find(({ seat }) => seat === lifted)?.view.zones[`hand/${lifted}`] ?? [];
    const types = ["reveal", ...(queue.effects.table.layout.forAll ?? [])];
    const count = this.#unqueued.get(null) ?? 0;
    const events = count ? (this.#events.get(null) ?? []).slice(-count) : [];
    const forAll = events.some(({ type }) => types.includes(type));
    return this.curtain.fall(wanted, cards, forAll) ? this.#publicSide : null;
  }

  /** @type {(queue: EventQueue, side: Side, before: Side | null, speed: number) => void} */
  #enqueue(queue, { seat, view }, before, speed) {
    const count = this.#unqueued.get(seat) ?? 0;
    const recent = this.#events.get(seat) ?? [];
    const events = recent.slice(recent.length - count);
    this.#jumped = this.#mustJump || count > MOST_EVENTS || (!!before && before.seat !== seat);
    this.#mustJump = false;
    this.#unqueued.clear();
    if (this.#jumped) queue.jumpTo(view, recent);
    else if (before || events.some(({ type }) => type === "dealer")) queue.add(view, events, speed);
    else queue.jumpTo(view, events);
  }

  /** A reaction is timed from when the player could see a frame. @param {Update} frame */
  #markSeen({ stamp }) {
    requestAnimationFrame(() => {
      this.#seen = { stamp, at: performance.now() };
    });
  }

  async #settled() {
    await this.queue?.drained();
    if (!this.side?.view.outcome || this.#jumped) return;
    await new Promise((resolve) => setTimeout(resolve, ENDING_MS / (this.frame?.speed || 1)));
  }

  async #finish() {
    await this.#settled();
    if (this.finished) return;
    this.finished = true;
    this.#onChange();
  }
}

/**
 * A frame that only ends a wait is nothing to react to: timing from it would add the link's jitter.
 * @type {(frame: Update, last: Update) => boolean}
 */
function showsSomethingNew(frame, last) {
  const movedOn = frame.stamp[0] !== last.stamp[0] || frame.speed !== last.speed;
  return movedOn || frame.fresh || frame.sides.some(({ events }) => events.length);
}
