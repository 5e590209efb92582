/**
 * The one owner of what the table shows in words and says aloud, and for how long. It has two
 * lines: what just happened, and what to do now. It touches no element: `Status` draws it.
 */

/** @import {Refusal} from "../types.js" */
/** @import {Clue, Item, Prompt} from "./types.js" */

/**
 * @typedef {Prompt & {holds?: () => boolean, refusal?: Refusal}} Message It goes as soon as `holds` is false.
 * @typedef {Message & {action: string | null, lasting?: boolean, onFalse?: () => void}} Advice
 *   Advice with no action goes once it has been read, unless it is `lasting`.
 * @typedef {"news" | "gained" | "refusal" | "advice" | "mine" | "waiting"} Kind
 * @typedef {{kind: Kind, text: string, show: Item[], serial: number, gentle: boolean}} Line
 *   `serial` changes when a message is given again, so that the screen can answer each tap.
 *
 * @typedef {object} Outputs
 * @property {(text: string, manner?: {interrupt: boolean, onEnd?: () => void}) => boolean} speak
 * @property {(text: string) => void} announce To a screen reader.
 * @property {() => void} chime
 * @property {() => void} redraw
 * @property {() => boolean} overheard Whether rivals can hear this device, in a game of secrets.
 */

/** After this many times, a prompt is no longer read aloud. */
const MOST_SPOKEN = 3;
/** A screen reader gets the latest few sentences at a time, never a backlog. */
const MOST_ANNOUNCED = 4;
const ANNOUNCE_MS = { race: 150, calm: 700 };
const SHORTEST_MS = 4000;
const MS_PER_LETTER = 80;
/** The least time for each step of a clue: the pace of a child who counts with a finger. */
const STEP_MS = 700;
/** Some voices never report that they have finished. */
const LONGEST_STEP_MS = 2500;

/** How long a beginner takes to read `text`. @param {string} text */
export const readingTime = (text) => Math.max(SHORTEST_MS, text.length * MS_PER_LETTER);

export class Messages {
  /** @type {Map<Kind, (Message & Partial<Advice> & {serial: number, step?: number})>} */
  #current = new Map();
  /** @type {Map<Kind | "announce", number>} */
  #timers = new Map();
  /** @type {Map<string, number>} */
  #timesSpoken = new Map();
  /** @type {string[]} */
  #unannounced = [];
  #serial = 0;

  /** @param {boolean} race @param {Outputs} outputs */
  constructor(race, outputs) {
    this.race = race;
    this.outputs = outputs;
  }

  /** A new card is named in place of "whose turn it is", or else of the news that brought it. */
  get lines() {
    const todo = this.#first("refusal", "advice", "mine", "gained", "waiting");
    const named = this.#current.has("mine") && todo?.kind !== "refusal";
    return { happened: named ? this.#first("gained", "news") : this.#first("news"), todo };
  }

  /** The action that the hand points at. */
  get advised() {
    return this.#current.get("advice")?.action ?? null;
  }

  /** The room's refusal that is on show. */
  get refusal() {
    return this.#current.get("refusal")?.refusal ?? null;
  }

  /** How many steps of the clue on show have begun; null if the refusal is no clue. */
  get clueStep() {
    return this.#current.get("refusal")?.step ?? null;
  }

  /** Call before each drawing. */
  dropFalse() {
    for (const [kind, message] of [...this.#current]) {
      if (message.holds?.() !== false) continue;
      this.#set(kind, null);
      message.onFalse?.();
    }
  }

  /**
   * Sets the prompt, at each drawing.
   * @param {Prompt | null} mine What this device's player is to do.
   * @param {Prompt | null} waiting Whose move it is.
   */
  follow(mine, waiting) {
    const before = this.#current.get("mine");
    // A card named during the others' turn must not hide what they have just done.
    if (mine && this.#current.has("waiting")) this.#set("gained", null);
    this.#set("waiting", waiting);
    this.#set("mine", mine);
    if (!mine || mine.text === before?.text) return;
    if (!before && !this.race) this.outputs.chime();
    this.#announce(mine.text);
    const spoken = this.#spoken(mine);
    const times = this.#timesSpoken.get(spoken) ?? 0;
    if (this.lines.todo?.kind !== "mine" || times >= MOST_SPOKEN) return;
    this.#timesSpoken.set(spoken, times + 1);
    if (spoken) this.outputs.speak(spoken);
  }

  /** What has just happened. It stays until something else does. @param {Prompt} news */
  report(news) {
    if (this.#current.has("mine")) this.#set("gained", null);
    this.#set("news", news);
    this.#announce(news.text);
  }

  /** A player's cry, or an event that all must hear. @param {string} text */
  cry(text) {
    this.outputs.speak(text, { interrupt: true });
  }

  /** Names the cards that have come to the player's hand. @param {Message} cards */
  gain(cards) {
    this.#set("gained", cards, true);
    this.#announce(cards.text);
    if (!this.outputs.overheard()) this.outputs.speak(cards.text);
  }

  /** Says whether the refusal is shown: it may be false already. @param {Message} refusal */
  refuse(refusal) {
    if (refusal.holds?.() === false) return false;
    const again = refusal.text === this.#current.get("refusal")?.text;
    this.#set("refusal", refusal, true);
    if (!again) this.#say(refusal);
    return true;
  }

  /**
   * A refusal that teaches. Its steps are said one by one, then its text, and it stays for as long
   * as it holds. The same mistake again does not cut it short.
   * @param {Message & Clue} clue
   */
  giveClue(clue) {
    const { steps, text } = clue;
    const before = this.#current.get("refusal");
    const underWay = before?.text === text && (before.step ?? Infinity) <= steps.length;
    if (underWay || clue.holds?.() === false) return;
    this.#set("refusal", clue);
    this.#announce(text);
    const shown = /** @type {{step?: number}} */ (this.#current.get("refusal"));
    /** @param {number} step */
    const begin = (step) => {
      if (this.#current.get("refusal") !== shown || (shown.step ?? 0) >= step) return;
      shown.step = step;
      const words = steps[step - 1];
      if (words === undefined) this.outputs.speak(text, { interrupt: true });
      else this.#sayStep(words, () => begin(step + 1));
      this.outputs.redraw();
    };
    begin(1);
  }

  /** A hint, or a tutorial's step. @param {Advice | null} advice @param {boolean} [asked] */
  advise(advice, asked = false) {
    if (advice?.holds?.() === false) return;
    const known = advice?.text === this.#current.get("advice")?.text;
    this.#set("advice", advice, !advice?.action && !advice?.lasting);
    if (!advice || (known && !asked)) return;
    this.#set("refusal", null);
    this.#say(advice);
  }

  /** The player has gone on to something else. */
  dropRefusal() {
    this.#set("refusal", null);
  }

  /** The player has made a move. Returns what to call if the room refuses it after all. */
  moved() {
    const advice = this.#current.get("advice");
    for (const kind of /** @type {Kind[]} */ (["refusal", "advice", "gained"]))
      this.#set(kind, null);
    return () => {
      if (advice?.action || advice?.lasting)
        this.#set("advice", this.#current.get("advice") ?? advice);
    };
  }

  /** Forgets all that was meant for the last player. */
  clear() {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
    this.#current.clear();
    this.#unannounced = [];
    this.outputs.announce("");
  }

  /** @param {...Kind} kinds @returns {Line | null} */
  #first(...kinds) {
    for (const kind of kinds) {
      const message = this.#current.get(kind);
      if (!message) continue;
      const { text, show = [], serial, step } = message;
      return { kind, text, show, serial, gentle: step !== undefined };
    }
    return null;
  }

  /** @param {Kind} kind @param {Message | null} message @param {boolean} [passing] */
  #set(kind, message, passing = false) {
    clearTimeout(this.#timers.get(kind));
    this.#current.delete(kind);
    if (!message) return;
    this.#current.set(kind, { ...message, serial: ++this.#serial });
    if (!passing) return;
    const expire = () => {
      this.#current.delete(kind);
      this.outputs.redraw();
    };
    this.#timers.set(kind, setTimeout(expire, readingTime(message.text)));
  }

  /** @param {Prompt} message */
  #spoken({ text, discreet = text }) {
    return this.outputs.overheard() ? discreet : text;
  }

  /** @param {Prompt} message */
  #say(message) {
    const spoken = this.#spoken(message);
    if (spoken) this.outputs.speak(spoken, { interrupt: true });
    this.#announce(message.text);
  }

  /**
   * Goes on when the voice has finished, but never faster than `STEP_MS`.
   * @param {string} words @param {() => void} next
   */
  #sayStep(words, next) {
    let [said, waited] = [false, false];
    const onEnd = () => {
      said = true;
      if (waited) next();
    };
    const spoken = this.outputs.speak(words, { interrupt: true, onEnd });
    setTimeout(() => {
      waited = true;
      if (said || !spoken) next();
      else setTimeout(next, LONGEST_STEP_MS - STEP_MS);
    }, STEP_MS);
  }

  /** @param {string} sentence */
  #announce(sentence) {
    const waiting = this.#unannounced.length > 0;
    this.#unannounced = [...this.#unannounced, sentence].slice(-MOST_ANNOUNCED);
    if (waiting) return;
    const flush = () => this.outputs.announce(this.#unannounced.splice(0).join(" "));
    this.#timers.set("announce", setTimeout(flush, ANNOUNCE_MS[this.race ? "race" : "calm"]));
  }
}
