/** A lasting state, such as being out, shown where the player's cards or buttons would be. */

import { centred } from "./boxes.js";
import { span } from "./items.js";

/** @import {Box, Item, Scene} from "./types.js" */

/**
 * @param {Scene} scene
 * @param {string} key
 * @param {Box} area
 * @param {{is: Item[], may: Item[], words: string}} state The pictures of what the state `is`, and
 *   of what the player `may` still do.
 */
export function plaque(scene, key, area, { is, may, words }) {
  const box = centred(area, Math.min(area.w, 420 * scene.unit), Math.min(area.h, 110 * scene.unit));
  const pictures = span("t-signs", ...is, span("t-may", ...may));
  scene.add({
    key: `plaque:${key}`,
    box,
    className: "t-plaque",
    items: [pictures, words],
    style: { "font-size": `${Math.min(box.h / 5, box.w / 14, 17 * scene.unit)}px` },
    label: words,
  });
}
