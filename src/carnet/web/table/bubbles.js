/** Speech bubbles, one at most for each animal. */

import { el } from "../dom.js";
import { clamp, middle } from "./boxes.js";
import { fill } from "./items.js";

/** @import {Item, Scene} from "./types.js" */

/** Bubbles opened within this time belong together. An older one gives way if it is covered. */
const TOGETHER_MS = 60;

/** @type {(a: HTMLElement, b: HTMLElement) => boolean} */
const overlap = (a, b) =>
  a.offsetLeft < b.offsetLeft + b.offsetWidth &&
  b.offsetLeft < a.offsetLeft + a.offsetWidth &&
  a.offsetTop < b.offsetTop + b.offsetHeight &&
  b.offsetTop < a.offsetTop + a.offsetHeight;

export class Bubbles {
  /** @param {HTMLElement} layer */
  constructor(layer) {
    this.layer = layer;
    /** @type {Map<number, {element: HTMLElement, items: Item[], timer: number, at: number}>} */
    this.open = new Map();
  }

  /** @param {Scene} scene @param {number} seat @param {Item[]} items @param {number} lasts */
  say(scene, seat, items, lasts) {
    this.close(seat);
    const pictures = items.filter((item) => typeof item !== "string");
    const terse = scene.mouths.get(seat)?.terse && pictures.length > 0;
    const element = el("div", { class: `t-bubble ${terse ? "t-terse" : ""}` });
    fill(element, terse ? pictures : items);
    this.layer.append(element);
    const at = performance.now();
    this.open.set(seat, { element, items, timer: setTimeout(() => this.close(seat), lasts), at });
    this.place(scene);
    for (const [other, old] of this.open) {
      if (at - old.at > TOGETHER_MS && overlap(element, old.element)) this.close(other);
    }
  }

  /** The bubble opened last, if it is still there. */
  newest() {
    const [seat, { items }] = [...this.open].at(-1) ?? [undefined, { items: [] }];
    return { seat, items };
  }

  /** @param {Scene} scene */
  place(scene) {
    for (const [seat, { element }] of this.open) {
      const { box, side } = scene.mouths.get(seat) ?? { box: scene.box, side: "over" };
      const { offsetWidth: w, offsetHeight: h } = element;
      const from = middle(box);
      const tail = 7 * scene.unit;
      const level = from.y - h / 2;
      const tops = {
        above: box.y - h - tail,
        below: box.y + box.h + tail,
        over: level,
        beside: level,
      };
      const start = side === "beside" ? box.x + box.w + tail : from.x - w / 2;
      const left = clamp(start, 2, scene.box.w + 2 * scene.gap - w - 2);
      element.dataset.side = side;
      element.style.setProperty("left", `${left}px`);
      element.style.setProperty("top", `${clamp(tops[side], 2, scene.box.h + scene.gap - h)}px`);
      element.style.setProperty("--tail", `${clamp(from.x - left, 18, w - 18)}px`);
    }
  }

  /** @param {number} seat */
  close(seat) {
    clearTimeout(this.open.get(seat)?.timer);
    this.open.get(seat)?.element.remove();
    this.open.delete(seat);
  }

  clear() {
    for (const seat of [...this.open.keys()]) this.close(seat);
  }
}
