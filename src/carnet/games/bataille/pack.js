/** How la Bataille's cards look and are called: it depends on the pack. */

import { rankOf, SUITS, suitOf } from "../../web/table/kit.js";

/** @import {Scene} from "../../web/table/types.js" */

const NUMBER_PACKS = [12, 24, 40];
/** The booklet's order. A card's value is its place here, plus two. */
export const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");

/** @type {(scene: Scene) => boolean} */
const hasNumbers = (scene) => NUMBER_PACKS.includes(Number(scene.view.options.pack));

/** @type {(scene: Scene, rank: string) => string} */
export function rankFaceOf(scene, rank) {
  if (rank !== "A") return rank;
  return hasNumbers(scene) ? "number-1" : "strong-A";
}

/** @type {(scene: Scene, card: string) => string} */
export function faceOf(scene, card) {
  if (rankOf(card) === "A") return rankFaceOf(scene, "A") + suitOf(card);
  return hasNumbers(scene) ? `number-${card}` : card;
}

/** @param {Scene} scene */
export function useFaces(scene) {
  for (const suit of SUITS) {
    for (const rank of RANKS) scene.faces[rank + suit] = faceOf(scene, rank + suit);
    if (hasNumbers(scene)) scene.calledAs[`A${suit}`] = `1${suit}`;
  }
}
