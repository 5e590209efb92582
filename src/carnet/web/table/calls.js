/** Call buttons. They look the same whatever the cards are, so they give nothing away. */

import { cells, centred } from "./boxes.js";
import { icon, span } from "./items.js";

/** @import {Box, Control, Item, Scene} from "./types.js" */

/**
 * @typedef {object} Call
 * @property {string} action
 * @property {string} words
 * @property {string} icon
 * @property {"red" | "sun" | "blue" | "plum" | "cream"} colour
 * @property {Item[]} [show] Pictures beside the icon.
 * @property {string} [label] Begins with `words`.
 * @property {string} [key]
 * @property {number} [seat]
 * @property {boolean} [race]
 * @property {{icon: string, label: string}} [off] Why it would be refused, as all can see. It turns
 *   grey and wears this icon.
 */

/** A bold letter's width over its size, in the widest of the page's fonts. */
const LETTER = 0.6;
/** Keeps a short word of wide letters off the button's edges. */
const MARGIN = 0.6;

/**
 * The largest type at which `words` fit, on one line or a word to a line.
 * @type {(words: string, room: {w: number, h: number}) => number}
 */
function typeSize(words, room) {
  /** @param {string[]} lines */
  const sizeOf = (lines) =>
    Math.min(
      room.h / lines.length,
      ...lines.map((line) => room.w / (line.length * LETTER + MARGIN)),
    );
  return Math.max(sizeOf([words]), sizeOf(words.replace("-", "- ").split(" ")));
}

/** @type {(scene: Scene, box: Box, call: Call) => void} */
export function call(scene, box, { words, icon: name, colour, show = [], label, off, ...does }) {
  const id = does.seat === undefined ? does.action : `${does.action}@${does.seat}`;
  const signs = 1 + show.length;
  const stacked = box.w < box.h * (signs > 1 ? 3 : 2.4);
  const sign = Math.min(box.h * (stacked ? 0.42 : 0.56), (box.w * 0.8) / signs, 90 * scene.unit);
  const room = stacked
    ? { w: box.w - 10, h: box.h - sign - 7 }
    : { w: box.w - sign * signs - 26, h: box.h - 14 };
  const type = Math.min(typeSize(words, room), 22 * scene.unit * scene.textScale);
  scene.add({
    key: `call:${id}`,
    box,
    className: `t-call t-${off ? "off" : colour} ${stacked ? "t-stacked" : ""}`,
    items: [
      span("t-signs", icon(name), ...show),
      words,
      ...(off ? [span("t-why-off", icon(off.icon))] : []),
    ],
    style: { "font-size": `${type}px`, "--sign": `${sign}px` },
    control: { id, label: [label ?? words, off?.label].filter(Boolean).join(" "), ...does },
  });
}

/**
 * Buttons side by side, or one above the other in a tall box.
 * @type {(scene: Scene, area: Box, list: Call[], across?: number) => void}
 */
export function calls(scene, area, list, across = area.h > area.w * 0.6 ? 1 : list.length) {
  const w = Math.min(area.w, across * 230 * scene.unit);
  const h = Math.min(area.h, Math.ceil(list.length / across) * 110 * scene.unit);
  cells(centred(area, w, h), list.length, across, scene.gap).forEach((box, index) => {
    call(scene, box, list[index]);
  });
}
