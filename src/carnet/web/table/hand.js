/** Cards to choose from, overlapping in as few rows as leave each one room for a finger. */

import { cardName } from "../texts.js";
import { CARD, centred, rows } from "./boxes.js";
import { anchor, card, sorted } from "./cards.js";

/** @import {Box, Control, Scene} from "./types.js" */
/** @import {Order} from "./cards.js" */

/** The shares of a card's width and height that keep its corner in sight. */
const CORNER = { w: 0.33, h: 0.42 };

/**
 * Of all the ways to overlap `count` cards, the best for a finger, then the best for the eye.
 * @param {Scene} scene
 * @param {number} count
 * @param {{w: number, h: number}} area
 */
function spread({ target, unit }, count, area) {
  const widest = 108 * unit;
  let best = { score: -Infinity, across: 1, w: 0, h: 0, stepX: 0, stepY: 0, width: 0, height: 0 };
  for (let down = 1; down <= Math.max(1, Math.ceil(count / 3)); down++) {
    const across = Math.max(1, Math.ceil(count / down));
    const largest = Math.min(widest, area.h * CARD, area.w);
    for (let w = Math.floor(largest); w >= Math.min(largest - 1, target); w--) {
      const h = w / CARD;
      const roomX = across > 1 ? (area.w - w) / (across - 1) : w;
      const roomY = down > 1 ? (area.h - h) / (down - 1) : h;
      const stepX = Math.min(roomX, Math.max(target, w * 0.78));
      const stepY = Math.min(roomY, Math.max(target, h * 0.5));
      const finger = Math.min(stepX, stepY, w, target);
      const eye = Math.min(stepX / w / CORNER.w, stepY / h / CORNER.h, 1);
      const score = finger * 200 + eye * 400 + w * 0.84 ** down;
      if (score <= best.score) continue;
      const [width, height] = [w + stepX * (across - 1), h + stepY * (down - 1)];
      best = { score, across, w, h, stepX, stepY, width, height };
    }
  }
  return best;
}

/** @type {(scene: Scene) => number} Room for a card to be lifted. */
const headroom = (scene) => 1.3 * scene.gap;

/**
 * The height that the hand in `zone` takes, of the `room` on offer.
 * @type {(scene: Scene, zone: string, room: {w: number, h: number}) => number}
 */
export function handHeight(scene, zone, { w, h }) {
  const above = headroom(scene);
  return above + spread(scene, scene.zones[zone].length, { w, h: h - above }).height;
}

/**
 * The height at which each card of `zone` still takes a whole finger.
 * @type {(scene: Scene, zone: string, width: number) => number}
 */
export function leastHandHeight(scene, zone, width) {
  const { target } = scene;
  const down = Math.ceil(scene.zones[zone].length / Math.max(1, Math.floor(width / target)));
  return headroom(scene) + target / CARD + Math.max(0, down - 1) * target + 1;
}

/**
 * @param {Scene} scene
 * @param {string} zone
 * @param {Box} area
 * @param {object} manner
 * @param {string} manner.name What a screen reader calls the whole.
 * @param {Order} [manner.order]
 * @param {(name: string, index: number) => Partial<Control> | null} manner.control
 *   What each card does. `name` is empty for a hidden one.
 */
export function hand(scene, zone, area, { name: title, order, control }) {
  const cards = sorted(scene.zones[zone], order);
  const room = rows(area, [headroom(scene), null])[1];
  const { across, w, h, stepX, stepY, width, height } = spread(scene, cards.length, room);
  const block = centred(room, width, height);
  const arched = cards.length <= across;
  const lastRow = Math.floor((cards.length - 1) / across) * across;
  const lastRowWidth = (cards.length - 1 - lastRow) * stepX + w;
  anchor(scene, zone, centred(area, w, h));
  scene.group(title, () => {
    cards.forEach((name, index) => {
      const column = index % across;
      const lean = arched ? (column - (across - 1) / 2) / Math.max(2, across / 2) : 0;
      const x = block.x + column * stepX;
      const y =
        block.y + Math.floor(index / across) * stepY + (arched ? lean ** 2 - 0.9 : 0) * h * 0.05;
      const lastInRow = column === across - 1 || index === cards.length - 1;
      const overlaid =
        index + across < cards.length || (index < lastRow && column * stepX < lastRowWidth);
      const touch = { x, y, w: lastInRow ? w : stepX, h: overlaid ? stepY : h };
      const isNew =
        name !== null && zone === `hand/${scene.me}` && scene.newCards.has(scene.me, name);
      if (isNew) scene.markedNew.push(name);
      const plain = name ? cardName(name) : scene.text("hidden_card", { number: index + 1 });
      const label = isNew ? scene.text("new_card", { name: plain }) : plain;
      const className = isNew ? "t-new" : "";
      const does = control(name ?? "", index);
      const own = does ? { id: name ?? `back:${index}`, label, drags: true, ...does } : undefined;
      card(
        scene,
        zone,
        name,
        { x, y, w, h },
        { index, angle: lean * 4, touch, control: own, className },
      );
    });
  });
}
