/** One drawing of the table: what a layout reads, and the pieces that it lays down. */

import { gameText, playerName } from "../texts.js";
import { inset } from "./boxes.js";
import { animalSign } from "./items.js";

/** @import {ShownState} from "./shown_state.js" */
/** @import {Box, Piece, Side, Spot, View} from "./types.js" */

/** The area of an ordinary phone's table, on which `unit` is 1. */
const PHONE_AREA = 390 * 796;

export class TableScene {
  /** @param {ShownState} shown @param {View} view @param {{width: number, height: number}} size */
  constructor(
    { players, actors, picked, moods, beat, queue, played, refusal },
    view,
    { width, height },
  ) {
    this.view = view;
    this.facts = view.facts;
    this.zones = view.zones;
    /** The outcome, unless the match was not played and so crowns nobody. */
    this.result = played ? view.outcome : null;
    this.refusal = refusal;
    this.players = players;
    this.actors = actors;
    this.picked = picked;
    this.moods = moods;
    this.crowned = beat.crown ?? null;
    /** No event is queued. */
    this.calm = !queue?.ahead;
    /** The seat whose side is drawn; null on a shared screen and in a replay. */
    this.me = view.seat;
    this.seats = Array.from({ length: view.players }, (_, seat) => seat);
    this.who = { names: players.map(playerName), you: view.seat };
    /** Lengths are written for a phone, then multiplied by this. */
    this.unit = ((width * height) / PHONE_AREA) ** 0.32;
    this.gap = Math.round(7 * this.unit);
    this.box = inset({ x: 0, y: 0, w: width, h: height }, this.gap);
    this.wide = width > height * 1.15;
    this.short = this.wide && height < 480;
    /** @type {Piece[]} */
    this.pieces = [];
    /** @type {Map<string, {box: Box, spots: Spot[]}>} Where each zone and its cards lie. */
    this.places = new Map();
    /** @type {Map<number, {box: Box, side: Side, terse: boolean}>} Where each seat's bubbles come from. */
    this.mouths = new Map();
    /** @type {Record<string, string>} Cards that this game draws in its own way. */
    this.faces = {};
    /** Where the prompt and the narration go. */
    this.status = this.box;
  }

  /** @param {Piece} piece */
  add(piece) {
    this.pieces.push(piece);
  }

  /**
   * Names, for a screen reader, all that `draw` adds.
   * @param {string} label
   * @param {() => void} draw
   */
  group(label, draw) {
    const first = this.pieces.length;
    draw();
    for (const piece of this.pieces.slice(first)) piece.group = label;
  }

  /**
   * A text of the game's own `[table]` section, or else of the shared one.
   * @param {string} key
   * @param {Record<string, any>} [params]
   * @returns {string}
   */
  text(key, params) {
    return gameText(this.view.game, `table.${key}`, params, this.who);
  }

  /** The other seats, clockwise from the player's left; all of them if there is no player. */
  others() {
    const me = this.me;
    return me === null ? this.seats : [...this.seats.slice(me + 1), ...this.seats.slice(0, me)];
  }

  /** @param {number} seat */
  holds(seat) {
    return this.actors.some((actor) => actor.seat === seat);
  }

  /** @param {number} seat */
  awaits(seat) {
    return this.view.awaited.includes(seat);
  }

  /**
   * Whether to draw the eye to this action's control.
   * @param {string} action
   * @param {number | null} [seat]
   */
  invites(action, seat = this.me) {
    const actor = this.actors.find((each) => each.seat === seat);
    return this.calm && Boolean(actor?.view.legal.includes(action));
  }

  /** The name of a card's picture in this game. @param {string | null} card */
  cardPicture(card) {
    return `card-${card ? (this.faces[card] ?? card) : "back"}`;
  }

  /** @param {number} seat @param {string} [mood] */
  animal(seat, mood) {
    return animalSign(this.players[seat].animal, mood);
  }
}
