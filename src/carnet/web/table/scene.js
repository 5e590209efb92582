/** One drawing of the table: what a layout reads, and the pieces that it lays down. */

import { gameText, playerName } from "../texts.js";
import { inset } from "./boxes.js";
import { cardPicture } from "./card_back.js";
import { animalSign } from "./items.js";

/** @import {Regions} from "./regions.js" */
/** @import {ShownState} from "./shown_state.js" */
/** @import {Box, Piece, RegionNeeds, Spot, View} from "./types.js" */

export class TableScene {
  #regions;

  /** @param {ShownState} shown @param {View} view @param {Regions} regions */
  constructor(shown, view, regions) {
    const { players, actors, picked, moods, beat, queue, played, newCards } = shown;
    this.#regions = regions;
    this.view = view;
    this.facts = view.facts;
    this.zones = view.zones;
    /** The outcome, unless the match was not played and so crowns nobody. */
    this.result = played ? view.outcome : null;
    this.refusal = /** @type {import("../types.js").Refusal | null} */ (null);
    /** How many steps of the layout's `clue` for that refusal have begun, or null. */
    this.clueStep = /** @type {number | null} */ (null);
    this.players = players;
    this.actors = actors;
    this.picked = picked;
    this.moods = moods;
    this.newCards = newCards;
    this.recentEvents = shown.recentEvents;
    /** The cards that `hand` has marked as new. @type {string[]} */
    this.markedNew = [];
    this.crowned = beat.crown ?? null;
    /** No event is queued. */
    this.calm = !queue?.ahead;
    /** The seat whose side is drawn; null on a shared screen and in a replay. */
    this.me = view.seat;
    this.seats = Array.from({ length: view.players }, (_, seat) => seat);
    this.who = { names: players.map(playerName), you: view.seat };
    /** Lengths are written for a phone, then multiplied by this. */
    this.unit = regions.unit;
    this.gap = regions.gap;
    /** The sizes of words are multiplied by this too. */
    this.textScale = regions.textScale;
    /** The least size of anything to tap. */
    this.target = regions.target;
    /** The part of the table that is in sight. */
    this.box = inset({ x: 0, y: 0, w: regions.width, h: regions.height }, this.gap);
    this.wide = regions.wide;
    this.short = regions.short;
    /** @type {Piece[]} */
    this.pieces = [];
    /** @type {Map<string, {box: Box, spots: Spot[]}>} Where each zone and its cards lie. */
    this.places = new Map();
    /** @type {Map<number, {box: Box}>} Where each seat's bubbles come from. */
    this.mouths = new Map();
    /** @type {Record<string, string>} Cards that this game draws in its own way. */
    this.faces = {};
    /** @type {Record<string, string>} Cards that it calls otherwise: `{AS: "1S"}`. */
    this.calledAs = {};
    /** Where the prompt and the narration go. */
    this.status = /** @type {Box} */ (this.box);
  }

  /**
   * The boxes that CSS gives to these regions, and to the cells that each is cut into. The grid is
   * `[data-arrangement=NAME]`, a region is `[data-region=NAME]`, and one is always "words".
   * @param {string} arrangement
   * @param {Record<string, number>} cellCounts
   * @param {RegionNeeds} [needs]
   */
  regions(arrangement, cellCounts, needs = {}) {
    const regions = this.#regions.layOut(arrangement, cellCounts, needs);
    this.status = regions.words;
    return regions;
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
    return gameText(this.view.game, `table.${key}`, this.withCardsCalled(params), this.who);
  }

  /** A text's parameters, with its cards as this game calls them. @param {Record<string, any>} params */
  withCardsCalled(params = {}) {
    const called = (/** @type {string} */ card) => this.calledAs[card] ?? card;
    const { card, cards } = params;
    return {
      ...params,
      ...(card && { card: called(card) }),
      ...(Array.isArray(cards) && { cards: cards.map(called) }),
    };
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
    return cardPicture(card && (this.faces[card] ?? card));
  }

  /** @param {number} seat @param {string} [mood] */
  animal(seat, mood) {
    return animalSign(this.players[seat].animal, mood);
  }
}
