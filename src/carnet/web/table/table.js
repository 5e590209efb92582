/** One game's table: joins its layout to the story, the page and the player's hands. */

import { el, picture } from "../dom.js";
import { playSound } from "../sound.js";
import { refusal as refusalText, t } from "../texts.js";
import { speak } from "../voice.js";
import { Cast, COMMON_BEATS } from "./beats.js";
import { Bubbles } from "./bubbles.js";
import { fly, shake, turnOver } from "./flights.js";
import { cardSign, icon, rankSign, span, suitSign, verdict } from "./items.js";
import { listenToKeys } from "./keyboard.js";
import { Moves } from "./moves.js";
import { Painter } from "./paint.js";
import { listenToPointers } from "./pointer.js";
import { isPlayable, nextTap, normal } from "./routes.js";
import { Scene } from "./scene.js";
import { Status } from "./status.js";
import { Story } from "./story.js";

/** @import {Refusal} from "../types.js" */
/** @import {Control, GameEvent, Item, Layout, Player, View} from "./types.js" */

/** How long the animals' faces are left in sight before an ended game counts as settled. */
const ENDING_MS = 1800;

/**
 * @typedef {object} Update
 * @property {View} view
 * @property {GameEvent[]} [events]
 * @property {boolean} [fresh]
 * @property {number} [speed]
 * @property {Player[]} players
 * @property {{seat: number, view: View}[]} [seats]
 */

export class Table {
  /**
   * @param {HTMLElement} element
   * @param {string} game
   * @param {Layout} layout
   * @param {(seat: number, action: string) => Promise<Refusal | null>} send
   */
  constructor(element, game, layout, send) {
    const race = layout.race ?? false;
    const cloth = el("div", { class: "t-pieces", tabindex: -1 });
    const speech = el("div", { class: "t-layer t-speech", "aria-hidden": true });
    this.layout = layout;
    this.air = el("div", { class: `t-layer ${race ? "" : "t-air"}`, "aria-hidden": true });
    this.finger = el("div", { class: "t-finger", hidden: true }, picture("icon-hand-point"));
    this.status = new Status(race);
    this.root = el("section", { class: `t-table game-${game}`, "aria-label": t("table.name") }, [
      this.air,
      this.status.element,
      cloth,
      speech,
      this.finger,
      this.status.live,
    ]);
    this.painter = new Painter(cloth);
    this.cast = new Cast(new Bubbles(speech), this.status, () => this.draw());
    this.story = new Story(this.stage(), race);
    this.moves = new Moves({
      send,
      actorOf: (control) => this.actorOf(control),
      draw: () => this.draw(),
      onLegal: () => this.story.hurry(),
      onRefusal: (control, refusal) => this.refuse(control, refusal),
    });
    /** @type {Update | null} */
    this.latest = null;
    /** @type {Scene | null} */
    this.scene = null;
    this.size = { width: 0, height: 0 };
    this.life = new AbortController();
    this.observer = new ResizeObserver(() => {
      this.measure();
      this.draw();
    });
    element.append(this.root);
    this.listen();
  }

  /** @param {Update} update */
  update(update) {
    const { view, events = [], fresh = false, speed = 1 } = update;
    const before = this.latest?.view;
    const changedSeat = before !== undefined && before.seat !== view.seat;
    const dealing = !before && events.some(({ type }) => type === "dealer");
    this.latest = update;
    if (!before) this.measure();
    if (view === before && !changedSeat) this.draw();
    else if (fresh || changedSeat || !(before || dealing)) this.cut(view, events);
    else this.story.tell({ view, events, speed: speed || 1 });
  }

  /**
   * @param {string | null} action
   * @param {string | null} [text]
   */
  point(action, text = null) {
    if (text && text !== this.moves.advice?.text) {
      speak(text, { interrupt: true });
      this.status.announce(text);
      this.moves.refusal = null;
    }
    this.moves.advice = action || text ? { action, text } : null;
    this.draw();
  }

  told() {
    return this.story.told();
  }

  async settled() {
    await this.told();
    const { view, fresh, speed } = this.latest ?? {};
    if (!view?.outcome || fresh) return;
    await new Promise((resolve) => setTimeout(resolve, ENDING_MS / (speed || 1)));
  }

  destroy() {
    this.life.abort();
    this.observer.disconnect();
    this.story.hurry();
    this.cast.clear();
    this.moves.clear();
    this.root.remove();
  }

  listen() {
    const { moves, painter, life } = this;
    const hands = {
      /** @param {Control} control */
      tap: (control) => {
        moves.tap(control);
        if (control.opens) painter.focusOn(control.opens);
      },
      drop: moves.drop.bind(moves),
      putDown: () => moves.pick(null),
    };
    listenToPointers(painter, hands, life.signal);
    listenToKeys(painter, hands, life.signal);
    this.observer.observe(this.root);
  }

  measure() {
    // A hidden table keeps its last size.
    const { clientWidth, clientHeight } = this.root;
    const { width, height } = this.size;
    this.size = { width: clientWidth || width || 320, height: clientHeight || height || 520 };
  }

  /**
   * Shows a view with no story, and nothing that was in the air for the last player.
   * @param {View} view
   * @param {GameEvent[]} events
   */
  cut(view, events) {
    this.story.hurry();
    this.air.replaceChildren();
    this.cast.clear();
    this.moves.clear();
    this.story.cutTo(view);
    for (const event of events.slice(-3)) this.cast.narrate(this.current(), event);
  }

  /** @returns {import("./story.js").Stage} */
  stage() {
    const { layout, painter, cast } = this;
    const redraw = () => {
      const before = this.current();
      this.draw();
      return { before, after: this.current() };
    };
    return {
      beatOf: (event) =>
        (layout.beats[event.type] ?? COMMON_BEATS[event.type])?.(event, this.current()) ?? {},
      draw: () => this.draw(),
      fly: (moves, tempo) => {
        const { position } = cast.last;
        cast.last = {};
        const race = this.story.race;
        return fly({ layer: this.air, painter, ...redraw(), moves, tempo, race, position });
      },
      turnOver: (zone) => {
        const { before, after } = redraw();
        turnOver(painter, before, after, zone);
      },
      act: (event, beat, tempo) => cast.act(this.current(), event, beat, tempo),
      skip: (event) => {
        cast.last = {};
        cast.narrate(this.current(), event);
      },
    };
  }

  current() {
    if (!this.scene) throw new Error("The table has not been given a view yet.");
    return this.scene;
  }

  /** A seat whose side is drawn keeps its controls even while it may not act. */
  actors() {
    const { view, seats = [] } = this.latest ?? {};
    return seats.length || !view || view.seat === null ? seats : [{ seat: view.seat, view }];
  }

  /** @param {Control} control */
  actorOf(control) {
    const seat = control.seat ?? this.latest?.view.seat;
    const actor = this.actors().find((each) => each.seat === seat);
    const helps = actor && this.latest?.players[actor.seat].helps;
    if (!actor || !helps) return null;
    return { seat: actor.seat, legal: actor.view.legal, lifts: helps.lift, lit: helps.lit };
  }

  /** @param {View} view */
  sceneOf(view) {
    return new Scene({
      ...this.size,
      view,
      players: this.latest?.players ?? [],
      actors: this.actors(),
      picked: this.moves.picked,
      moods: this.cast.moods,
      crowned: this.cast.last.crown ?? null,
      calm: this.story.ahead() === null,
    });
  }

  draw() {
    const shown = this.story.view;
    if (!shown || this.life.signal.aborted) return;
    const ahead = this.story.ahead();
    // While a story is told, only what holds both before and after it is asked of anyone.
    const awaited = shown.awaited.filter((seat) => (ahead ?? shown).awaited.includes(seat));
    const scene = this.sceneOf({ ...shown, awaited });
    this.layout.draw(scene);
    const controls = scene.pieces.flatMap(({ control }) => control ?? []);
    if (scene.picked && !controls.some(({ id }) => id === scene.picked)) {
      this.moves.pick(null);
      return;
    }
    this.scene = scene;
    this.root.toggleAttribute("data-telling", !scene.calm);
    this.root.style.setProperty("font-size", `${Math.max(13, 15 * scene.unit)}px`);
    this.paint(scene, controls);
    const prompt = shown.outcome ? null : this.layout.prompt(scene);
    const holds = !ahead || this.layout.prompt(this.sceneOf(ahead))?.text === prompt?.text;
    this.status.draw(scene, holds ? prompt : null, this.note(scene));
    this.cast.bubbles.place(scene);
  }

  /**
   * @param {Scene} scene
   * @param {Control[]} controls
   */
  paint(scene, controls) {
    const wanted = scene.calm ? this.moves.advice?.action : null;
    const pointed = wanted ? nextTap(controls, scene.picked, wanted) : undefined;
    const own = controls.length ? this.actorOf(controls[0]) : null;
    const lighting = own?.lit && scene.calm && scene.awaits(own.seat);
    const legal = new Set(lighting ? own.legal.map(normal) : []);
    /** @param {Control} control */
    const lightOf = (control) => {
      if (!lighting || !(control.drags || control.lit !== undefined)) return "";
      return isPlayable(control, controls, legal) ? "t-lit" : "t-unlit";
    };
    this.painter.paint(scene.pieces, (control) => ({
      picked: control.id === scene.picked,
      pointed: control === pointed,
      light: lightOf(control),
    }));
    const box = pointed && this.painter.find(pointed.id)?.piece.box;
    this.finger.hidden = !box;
    if (!box) return;
    const low = box.y + box.h / 2 + 60 * scene.unit + box.h * 0.2 > this.size.height;
    this.finger.classList.toggle("t-from-above", low);
    this.finger.style.setProperty("left", `${box.x + box.w / 2}px`);
    this.finger.style.setProperty("top", `${box.y + box.h * (low ? 0.2 : 0.7)}px`);
  }

  /**
   * @param {Scene} scene
   * @returns {{kind: string, items: Item[]} | null}
   */
  note(scene) {
    const { refusal, advice } = this.moves;
    if (!refusal) {
      return advice?.text ? { kind: "advice", items: [icon("lightbulb"), advice.text] } : null;
    }
    const { target, card, suit, rank } = refusal.details ?? {};
    const signs = [
      target === undefined ? [] : scene.animal(target),
      card ? cardSign(card) : [],
      suit ? suitSign(suit) : [],
      rank ? rankSign(rank) : [],
    ].flat();
    const items = [verdict("bad"), this.explain(refusal), span("t-signs", ...signs)];
    return { kind: "bad", items };
  }

  /** @param {Refusal} refusal */
  explain({ code, details }) {
    const { view, who } = this.current();
    return refusalText(view.game, code, details, who);
  }

  /**
   * @param {Control} control
   * @param {Refusal} refusal
   */
  refuse(control, refusal) {
    if (this.life.signal.aborted) return;
    shake(this.painter.find(control.id)?.element);
    playSound("wrong");
    speak(this.explain(refusal), { interrupt: true });
    this.status.announce(this.explain(refusal));
  }
}
