/**
 * A game's great moment: a person's animal and a few moving pictures, to a tune. It plays where the
 * words are, and takes no tap. The game's layout.css moves the pictures.
 */

import { el } from "../dom.js";
import { playTune } from "../sound.js";
import { middle } from "./boxes.js";
import { fill, span } from "./items.js";

/** @import {Moment, Scene} from "./types.js" */

const LASTS_MS = 1600;
/** The width of the ribbon for a height of 1, as moment.css draws it. */
const SHAPE = 3.2;
/** On a phone, in pixels. */
const HEIGHT = 104;

export class Moments {
  layer = el("div", { class: "t-layer t-moments", "aria-hidden": true });
  #timer = 0;

  /**
   * @param {boolean} race Play goes on meanwhile, so the ribbon must keep within the words' box.
   * @param {HTMLElement} words They give way to it.
   */
  constructor(race, words) {
    this.race = race;
    this.words = words;
  }

  /** @param {Moment} moment @param {number} seat @param {Scene} scene */
  play({ show, tune, noteMs }, seat, scene) {
    const { status, box, unit } = scene;
    const room = this.race ? status : box;
    const height = Math.min(HEIGHT * unit, room.h, room.w / SHAPE);
    const { x, y } = middle(status);
    /** @type {(centre: number, size: number, limit: number) => string} */
    const start = (centre, size, limit) =>
      `${Math.max(0, Math.min(centre - size / 2, limit - size))}px`;
    const ribbon = el("div", { class: "t-moment" });
    fill(ribbon, [scene.animal(seat, "win"), span("t-stage", ...show)]);
    ribbon.style.setProperty("font-size", `${height}px`);
    ribbon.style.setProperty("left", start(x, height * SHAPE, room.x + room.w));
    ribbon.style.setProperty("top", start(y, height, room.y + room.h));
    this.clear();
    this.layer.append(ribbon);
    this.words.classList.add("t-under-moment");
    this.#timer = setTimeout(() => this.clear(), LASTS_MS);
    playTune(tune, noteMs);
  }

  clear() {
    clearTimeout(this.#timer);
    this.layer.replaceChildren();
    this.words.classList.remove("t-under-moment");
  }
}
