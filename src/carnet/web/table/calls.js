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
 */

/** @type {(scene: Scene, box: Box, call: Call) => void} */
export function call(scene, box, { words, icon: name, colour, show = [], label, ...does }) {
  const id = does.seat === undefined ? does.action : `${does.action}@${does.seat}`;
  const stacked = box.w < box.h * 2.4;
  const longest = Math.max(...words.split(/[ -]/).map((word) => word.length));
  const room = stacked ? box.w - 8 : box.w - box.h * 0.75 * (1 + show.length) - 8;
  const type = Math.min(box.h * (stacked ? 0.26 : 0.36), room / (longest * 0.66), 24 * scene.unit);
  scene.add({
    key: `call:${id}`,
    box,
    className: `t-call t-${colour} ${stacked ? "t-stacked" : ""}`,
    items: [span("t-signs", icon(name), ...show), words],
    style: { "font-size": `${type}px`, "--sign": `${Math.min(box.h * 0.5, box.w * 0.4)}px` },
    control: { id, label: label ?? words, ...does },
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
