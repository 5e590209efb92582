/** The card table: it draws a `ShownState` through the game's layout, and turns taps into actions. */

import { el, picture } from "../dom.js";
import { playSound } from "../sound.js";
import { t } from "../texts.js";
import { speak } from "../voice.js";
import { Bubbles } from "./bubbles.js";
import { shake } from "./card_motion.js";
import { Effects } from "./effects.js";
import { listenToKeys } from "./keyboard.js";
import { Messages } from "./messages.js";
import { Moments } from "./moment.js";
import { Moves } from "./moves.js";
import { PieceDom } from "./piece_dom.js";
import { listenToPointers } from "./pointer.js";
import { Regions } from "./regions.js";
import { TableScene } from "./scene.js";
import { Status } from "./status.js";
import { refusalHolds } from "./still_true.js";
import { isPlayable, nextTap, normal } from "./tap_actions.js";
import { gainedCards, refusalOf, waitingFor } from "./wording.js";

/** @import {Refusal} from "../types.js" */
/** @import {Advice} from "./messages.js" */
/** @import {MoveCallbacks} from "./moves.js" */
/** @import {ShownState} from "./shown_state.js" */
/** @import {Control, Layout, Scene} from "./types.js" */

export class CardTable {
  /** The last drawing. Nothing reads it before the first. */
  scene = /** @type {Scene} */ ({});
  #life = new AbortController();

  /**
   * @param {HTMLElement} element The table fills it, so it must have a size of its own.
   * @param {{game: string, layout: Layout, shown: ShownState, send: MoveCallbacks["send"]}} setup
   */
  constructor(element, { game, layout, shown, send }) {
    const { race = false } = layout;
    const pieces = el("div", { class: "t-pieces", tabindex: -1 });
    const speech = el("div", { class: "t-layer t-speech", "aria-hidden": true });
    this.layout = layout;
    this.shown = shown;
    this.movingCards = el("div", { class: `t-layer ${race ? "" : "t-air"}`, "aria-hidden": true });
    this.finger = el("div", { class: "t-finger", hidden: true }, picture("icon-hand-point"));
    this.status = new Status(race);
    this.moments = new Moments(race, this.status.element);
    this.root = el("section", { class: `t-table game-${game}`, "aria-label": t("table.name") }, [
      this.movingCards,
      pieces,
      this.moments.layer,
      speech,
      this.finger,
      this.status.live,
    ]);
    this.regions = new Regions(this.root, this.status.element);
    this.dom = new PieceDom(pieces);
    this.bubbles = new Bubbles(speech, this.regions);
    this.messages = new Messages(race, {
      speak,
      announce: (text) => this.status.announce(text),
      chime: () => playSound("turn"),
      redraw: () => this.draw(),
      overheard: () => shown.overheard,
    });
    this.moves = new Moves(shown, this.messages, {
      send,
      draw: () => this.draw(),
      onTap: ({ opens }) => {
        this.moments.clear();
        if (opens) this.dom.focusOn(opens);
      },
      onRefusal: (control, refusal, attempt) => this.#refuse(control, refusal, attempt),
    });
    this.effects = new Effects(this);
    shown.attach(this.effects);
    element.append(this.regions.scroller);
    listenToPointers(this.dom, this.moves, this.#life.signal);
    listenToKeys(this.dom, this.moves, this.#life.signal);
    this.regions.observe(() => this.draw(), this.#life.signal);
  }

  /** @param {Advice | null} advice @param {boolean} [asked] */
  advise(advice, asked) {
    if (this.#life.signal.aborted) return;
    this.messages.advise(advice, asked);
    this.draw();
  }

  destroy() {
    this.#life.abort();
    this.shown.attach(null);
    this.effects.clear();
    this.regions.scroller.remove();
  }

  draw() {
    const { shown, layout } = this;
    const { view } = shown;
    if (!view || this.#life.signal.aborted) return;
    const ahead = shown.queue?.ahead;
    // While events are queued, a seat is prompted only for what holds both before and after them.
    const awaited = view.awaited.filter((seat) => (ahead ?? view).awaited.includes(seat));
    this.messages.dropFalse();
    this.regions.measure();
    const scene = new TableScene(shown, { ...view, awaited }, this.regions);
    scene.refusal = this.messages.refusal;
    scene.clueStep = this.messages.clueStep;
    layout.draw(scene);
    this.regions.finish(scene);
    const controls = scene.pieces.flatMap(({ control }) => control ?? []);
    if (scene.picked && !controls.some(({ id }) => id === scene.picked)) {
      this.moves.pick(null);
      return;
    }
    this.scene = scene;
    this.root.toggleAttribute("data-telling", !scene.calm);
    this.#followMessages(scene);
    this.#drawPieces(scene, controls);
    this.bubbles.place(scene);
  }

  /** @param {Scene} scene @param {Control[]} controls */
  #drawPieces(scene, controls) {
    const wanted = scene.calm ? this.messages.advised : null;
    const pointed = wanted ? nextTap(controls, scene.picked, wanted) : undefined;
    const own = controls.length ? this.shown.actorOf(controls[0]) : null;
    const lighting = own?.helps.lit && scene.calm && scene.awaits(own.seat);
    const legal = new Set(lighting ? own.view.legal.map(normal) : []);
    /** @param {Control} control */
    const lightOf = (control) => {
      if (!lighting || !(control.drags || control.lit !== undefined)) return "";
      return isPlayable(control, controls, legal) ? "t-lit" : "t-unlit";
    };
    this.dom.render(scene.pieces, (control) => ({
      picked: control.id === scene.picked,
      pointed: control === pointed,
      light: lightOf(control),
    }));
    const found = pointed && this.dom.find(pointed.id);
    const box = found?.piece.box;
    if (this.finger.hidden) found?.element.scrollIntoView({ block: "nearest" });
    this.finger.hidden = !box;
    this.dom.root.classList.toggle("t-pointing", Boolean(box));
    if (!box) return;
    const low = box.y + box.h / 2 + 60 * scene.unit + box.h * 0.2 > this.regions.extent.h;
    this.finger.classList.toggle("t-from-above", low);
    this.finger.style.setProperty("left", `${box.x + box.w / 2}px`);
    this.finger.style.setProperty("top", `${box.y + box.h * (low ? 0.2 : 0.7)}px`);
  }

  /** @param {Scene} scene */
  #followMessages(scene) {
    const { messages, shown } = this;
    const gained = shown.newCards.toName(scene.me, scene.markedNew);
    const holds = () => gained.some((card) => shown.view?.zones[`hand/${scene.me}`].includes(card));
    if (gained.length) messages.gain({ ...gainedCards(scene, gained), holds });
    messages.follow(this.#prompt(scene), waitingFor(scene));
    this.status.draw(messages.lines);
  }

  /**
   * While events are queued, a prompt shows only if it holds after them too, and they are not the
   * answer to it.
   * @param {Scene} scene
   */
  #prompt(scene) {
    const { layout, shown } = this;
    const prompt = scene.view.outcome ? null : layout.prompt(scene);
    const { queue } = shown;
    if (!queue?.ahead) return prompt;
    if (shown.actors.some(({ seat }) => queue.tellsOf(seat))) return null;
    const next = layout.prompt(new TableScene(shown, queue.ahead, this.regions));
    return next?.text === prompt?.text ? prompt : null;
  }

  /** @param {Control} control @param {Refusal} refusal @param {{seat: number, action: string}} attempt */
  #refuse(control, refusal, attempt) {
    if (this.#life.signal.aborted) return;
    const { messages, scene } = this;
    const holds = refusalHolds(this.shown, refusal, { ...attempt, race: messages.race });
    const clue = this.layout.clue?.(refusal, scene);
    if (clue) return messages.giveClue({ ...clue, holds, refusal });
    const message = { ...refusalOf(scene, refusal, this.#prompt(scene)), holds, refusal };
    // A stray tap must not wipe out a clue, which already says what to do.
    if (messages.clueStep === null && messages.refuse(message)) playSound("wrong");
    this.draw();
    shake(this.dom.find(control.id)?.element);
  }
}
