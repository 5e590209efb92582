/** Acts out events: a bubble, a mood, a sound, and the sentence that says the same. */

import { playSound } from "../sound.js";
import { narrate } from "../texts.js";
import { speak } from "../voice.js";
import { icon, verdict } from "./items.js";

/** @import {Beat, GameEvent, Item, Layout, Scene} from "./types.js" */
/** @import {Bubbles} from "./bubbles.js" */
/** @import {Status} from "./status.js" */

const LASTS_MS = 1700;

/** @type {Layout["beats"]} The engine's own events, which any game may have. */
export const COMMON_BEATS = {
  dealer: (_, scene) => ({ show: [icon("crown"), scene.text("dealer")], hold: 500 }),
  shuffle: () => ({ sound: "shuffle" }),
};

/** @type {(beat: Beat) => Item[]} */
const bubbleOf = ({ tone, cry, show = [] }) => [tone ? verdict(tone) : [], cry ?? [], show].flat();

export class Cast {
  /**
   * @param {Bubbles} bubbles
   * @param {Status} status
   * @param {() => void} draw
   */
  constructor(bubbles, status, draw) {
    this.bubbles = bubbles;
    this.status = status;
    this.draw = draw;
    /** @type {Map<number, string>} */
    this.moods = new Map();
    /** @type {Map<number, number>} */
    this.timers = new Map();
    /** @type {Beat} The last beat, which may say something of the next move. */
    this.last = {};
  }

  /**
   * @param {Scene} scene
   * @param {GameEvent} event
   * @returns {string | null}
   */
  narrate(scene, event) {
    const sentence = narrate(scene.view.game, event, scene.who);
    if (sentence) this.status.report(sentence);
    return sentence;
  }

  /**
   * @param {Scene} scene
   * @param {GameEvent} event
   * @param {Beat} beat
   * @param {number} tempo
   */
  act(scene, event, beat, tempo) {
    const { seat = event.seat, cry, mood, sound, lasts = LASTS_MS } = beat;
    const sentence = this.narrate(scene, event);
    const stays = lasts / Math.min(tempo, 2);
    this.last = beat;
    if (sound) playSound(sound);
    if (cry) speak(cry, { interrupt: true });
    else if (beat.aloud && sentence) speak(sentence, { interrupt: true });
    if (seat === undefined) return;
    const joined = beat.joins ? this.bubbles.newest() : { seat, items: [] };
    const items = [...joined.items, ...bubbleOf(beat)];
    if (items.length) this.bubbles.say(scene, joined.seat ?? seat, items, stays);
    if (mood) this.feel(seat, mood, stays);
    if (mood || beat.crown) this.draw();
  }

  /**
   * @param {number} seat
   * @param {string} mood
   * @param {number} lasts
   */
  feel(seat, mood, lasts) {
    clearTimeout(this.timers.get(seat));
    this.moods.set(seat, mood);
    const calmDown = () => {
      this.moods.delete(seat);
      this.draw();
    };
    this.timers.set(seat, setTimeout(calmDown, lasts));
  }

  clear() {
    this.timers.forEach(clearTimeout);
    this.moods.clear();
    this.last = {};
    this.bubbles.clear();
    this.status.clear();
  }
}
