/** Speech bubbles, one at most for each animal. */

import { el } from "../dom.js";
import { clamp, middle } from "./boxes.js";
import { bestPlace, hidingCost, obstacles } from "./bubble_place.js";
import { fill, span } from "./items.js";

/** @import {Regions} from "./regions.js" */
/** @import {Box, Item, Scene} from "./types.js" */

/** Bubbles opened within this time belong together. An older one gives way if it is covered. */
const TOGETHER_MS = 60;

/** From the best look to the last resort. `cost` is weighed against what each would hide. */
const LOOKS = [
  { size: "full", signed: false, reach: 8, cost: 0 },
  { size: "small", signed: false, reach: 8, cost: 150 },
  { size: "full", signed: true, reach: 160, cost: 200 },
  { size: "small", signed: true, reach: 320, cost: 300 },
  { size: "tiny", signed: true, reach: 320, cost: 2000 },
];

/** @type {(element: HTMLElement) => Box} */
const boxOf = ({ offsetLeft: x, offsetTop: y, offsetWidth: w, offsetHeight: h }) => ({
  x,
  y,
  w,
  h,
});

/** @type {(a: HTMLElement, b: HTMLElement) => boolean} */
const overlap = (a, b) =>
  a.offsetLeft < b.offsetLeft + b.offsetWidth &&
  b.offsetLeft < a.offsetLeft + a.offsetWidth &&
  a.offsetTop < b.offsetTop + b.offsetHeight &&
  b.offsetTop < a.offsetTop + a.offsetHeight;

export class Bubbles {
  /** Where each bubble's speaker was, and what it hid, when it was placed. @type {WeakMap<Element, string>} */
  #placedFor = new WeakMap();

  /** @param {HTMLElement} layer @param {Regions} regions */
  constructor(layer, regions) {
    this.layer = layer;
    this.regions = regions;
    /** @type {Map<number, {element: HTMLElement, items: Item[], timer: number, at: number}>} */
    this.open = new Map();
  }

  /** @param {Scene} scene @param {number} seat @param {Item[]} items @param {number} lasts */
  say(scene, seat, items, lasts) {
    this.close(seat);
    const element = el("div", { class: "t-bubble", "data-seat": seat });
    fill(element, [span("t-speaker", scene.animal(seat)), ...items]);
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

  /** A bubble stays still until its speaker moves or something comes under it. @param {Scene} scene */
  place(scene) {
    /** @type {Box[]} */
    const earlier = [];
    for (const [seat, { element }] of this.open) {
      const from = scene.mouths.get(seat)?.box ?? scene.status;
      const all = obstacles(scene, seat, earlier);
      const state = () => JSON.stringify([from, Math.round(hidingCost(boxOf(element), all) / 100)]);
      if (this.#placedFor.get(element) !== state()) this.#move(element, from, all);
      this.#placedFor.set(element, state());
      earlier.push(boxOf(element));
    }
  }

  /** @param {HTMLElement} element @param {Box} from @param {ReturnType<typeof obstacles>} all */
  #move(element, from, all) {
    const { gap: tail, extent: within } = this.regions;
    /** @param {(typeof LOOKS)[0]} look */
    const wear = ({ size, signed }) => {
      element.dataset.size = size;
      element.classList.toggle("t-signed", signed);
    };
    let best = { look: LOOKS[0], box: from, side: "below", cost: Infinity };
    for (const look of LOOKS) {
      if (look.cost >= best.cost) break;
      wear(look);
      const place = bestPlace(boxOf(element), { from, tail, reach: look.reach, within }, all);
      if (place.cost + look.cost < best.cost)
        best = { ...place, look, cost: place.cost + look.cost };
    }
    const { look, box, side } = best;
    wear(look);
    element.dataset.side = side;
    element.style.setProperty("left", `${box.x}px`);
    element.style.setProperty("top", `${box.y}px`);
    element.style.setProperty("--tail", `${clamp(middle(from).x - box.x, 18, box.w - 18)}px`);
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
