/** Plays one event on the card table: a bubble, a mood, a sound, moving cards, and its sentence. */

import { playSound } from "../sound.js";
import { fly, turnOver } from "./card_motion.js";
import { icon } from "./items.js";
import { verdictFor } from "./verdicts.js";
import { newsOf } from "./wording.js";

/** @import {CardTable} from "./card_table.js" */
/** @import {Beat, GameEvent, Layout} from "./types.js" */

const LASTS_MS = 1700;

/** @type {Layout["beats"]} The engine's own events, which any game may have. */
const COMMON_BEATS = {
  dealer: (_, scene) => ({ show: [icon("deal"), scene.text("dealer")], hold: 500 }),
  shuffle: () => ({ sound: "shuffle" }),
};

export class Effects {
  /** @type {Map<number, number>} */
  #moodTimers = new Map();

  /** @param {CardTable} table */
  constructor(table) {
    this.table = table;
    this.shown = table.shown;
  }

  /** Draws the table, and gives its scenes before and after. */
  draw() {
    const before = this.table.scene;
    this.table.draw();
    return { before, after: this.table.scene };
  }

  /** @param {GameEvent} event */
  beatOf(event) {
    const { layout, scene } = this.table;
    return (layout.beats[event.type] ?? COMMON_BEATS[event.type])?.(event, scene) ?? {};
  }

  /** Returns when the last card lands. @param {GameEvent[]} moves @param {number} tempo */
  fly(moves, tempo) {
    const { position } = this.shown.beat;
    this.shown.beat = {};
    return fly(this.table, this.draw(), moves, tempo, position);
  }

  /** @param {string} zone */
  turnOver(zone) {
    turnOver(this.table, this.draw(), zone);
  }

  /** @param {GameEvent} event */
  narrate(event) {
    const { scene, layout, messages, status } = this.table;
    const news = newsOf(event, scene, layout, this.shown.absences);
    if (!news) return null;
    messages.report(news);
    status.draw(messages.lines);
    return news.text;
  }

  /** @param {GameEvent} event @param {Beat} beat @param {number} tempo */
  play(event, beat, tempo) {
    const { seat = event.seat, cry, show = [], mood, lasts = LASTS_MS } = beat;
    const { scene, bubbles } = this.table;
    const { items: verdict, sound } = verdictFor(beat, seat, scene);
    const sentence = this.narrate(event);
    const stays = Math.max(lasts / Math.min(tempo, 2), beat.atLeast ?? 0);
    const spoken = cry || (beat.aloud && sentence);
    this.shown.beat = beat;
    if (!this.#celebrate(beat.moment, seat) && sound) playSound(sound);
    if (spoken) this.table.messages.cry(spoken);
    if (seat === undefined) return;
    const joined = beat.joins ? bubbles.newest() : { seat, items: [] };
    const items = [joined.items, verdict, cry ?? [], show].flat();
    if (items.length) bubbles.say(scene, joined.seat ?? seat, items, stays);
    for (const hurt of beat.hurts ?? []) this.#setMood(hurt, "lose", stays);
    if (mood) this.#setMood(seat, mood, stays);
    if (mood || beat.hurts || beat.crown) this.draw();
  }

  /** Removes all that was meant for the last player. */
  clear() {
    const { shown, table } = this;
    this.#moodTimers.forEach(clearTimeout);
    shown.moods.clear();
    shown.beat = {};
    table.movingCards.replaceChildren();
    for (const part of [table.bubbles, table.messages, table.moves, table.moments]) part.clear();
    table.status.draw(table.messages.lines);
  }

  /** A face that a player has sent. @param {number} seat @param {string} face @param {number} lasts */
  pullFace(seat, face, lasts) {
    this.#setMood(seat, face, lasts);
    this.draw();
  }

  /** @param {Beat["moment"]} moment @param {number} speaker */
  #celebrate(moment, speaker) {
    const seat = moment?.seat ?? speaker;
    const player = this.shown.players[seat];
    if (!moment || !player || player.bot || player.stand_in) return false;
    this.table.moments.play(moment, seat, this.table.scene);
    return true;
  }

  /** @param {number} seat @param {string} mood @param {number} lasts */
  #setMood(seat, mood, lasts) {
    clearTimeout(this.#moodTimers.get(seat));
    this.shown.moods.set(seat, mood);
    const calmDown = () => {
      this.shown.moods.delete(seat);
      this.draw();
    };
    this.#moodTimers.set(seat, setTimeout(calmDown, lasts));
  }
}
