/** The words on the table: whose move it is, what just happened, advice, and refusals. */

import { el } from "../dom.js";
import { playSound } from "../sound.js";
import { speak } from "../voice.js";
import { fill, span } from "./items.js";

/** @import {Item, Prompt, Scene} from "./types.js" */

/** A screen reader gets the latest few sentences at a time, never a backlog. */
const MOST_ANNOUNCED = 4;
/** After this many times, a prompt is no longer read aloud. */
const MOST_SPOKEN = 3;
const ANNOUNCE_MS = { race: 150, calm: 700 };

export class Status {
  /** @param {boolean} race */
  constructor(race) {
    this.race = race;
    this.prompt = el("p", { class: "t-prompt" });
    this.news = el("p", { class: "t-news" });
    this.note = el("p", { class: "t-note" });
    this.element = el("div", { class: "t-status" }, this.news, this.prompt, this.note);
    // In a race, the newest card must cut short the reading of the last.
    this.live = el("div", { class: "t-live", "aria-live": race ? "assertive" : "polite" });
    /** @type {string[]} */
    this.unsaid = [];
    this.timer = 0;
    /** @type {Map<string, number>} */
    this.timesAsked = new Map();
    /** What the player has last been asked to do. */
    this.asked = "";
  }

  /**
   * @param {Scene} scene
   * @param {Prompt | null} mine What this device's player is to do.
   * @param {{kind: string, items: Item[]} | null} note Takes the place of the rest.
   */
  draw(scene, mine, note) {
    this.element.classList.toggle("t-noting", note !== null);
    this.note.className = `t-note t-${note?.kind ?? "none"}`;
    fill(this.note, note?.items ?? []);
    const prompt = mine ?? waitingFor(scene);
    this.prompt.classList.toggle("t-mine", mine !== null);
    fill(this.prompt, prompt ? [span("t-signs", ...(prompt.show ?? [])), prompt.text] : []);
    if (mine && mine.text !== this.asked) {
      if (!this.asked && !this.race) playSound("turn");
      const times = this.timesAsked.get(mine.text) ?? 0;
      this.timesAsked.set(mine.text, times + 1);
      if (!note && times < MOST_SPOKEN) speak(mine.text);
      this.announce(mine.text);
    }
    this.asked = mine?.text ?? "";
  }

  /** @param {string} sentence */
  report(sentence) {
    this.news.textContent = sentence;
    this.announce(sentence);
  }

  /** @param {string} sentence */
  announce(sentence) {
    this.unsaid = [...this.unsaid, sentence].slice(-MOST_ANNOUNCED);
    this.timer ||= setTimeout(
      () => {
        this.timer = 0;
        this.live.replaceChildren(el("p", null, this.unsaid.splice(0).join(" ")));
      },
      ANNOUNCE_MS[this.race ? "race" : "calm"],
    );
  }

  /** Forgets all that was meant for the last player. */
  clear() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.unsaid = [];
    this.asked = "";
    this.news.textContent = "";
    this.live.replaceChildren();
  }
}

/** @type {(scene: Scene) => Prompt | null} */
function waitingFor(scene) {
  const seats = scene.view.awaited;
  if (!seats.length || seats.some((seat) => seat === scene.me)) return null;
  return {
    text: seats.length > 1 ? scene.text("waiting") : scene.text("turn_of", { seat: seats[0] }),
    show: seats.slice(0, 4).map((seat) => scene.animal(seat)),
  };
}
