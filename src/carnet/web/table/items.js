/** The small pictures that go in pieces, bubbles and prompts. They are data until `build`. */

import { el, picture } from "../dom.js";
import { cardPicture } from "./card_back.js";

/** @import {Item} from "./types.js" */

/** @type {(className: string, ...items: Item[]) => Item} */
export const span = (className, ...items) => ({ className, items });

/** @type {(name: string) => Item} */
export const icon = (name) => ({ className: "t-icon", picture: `icon-${name}` });

/** @type {(game: string) => Item} */
export const emblem = (game) => ({ className: "t-emblem", picture: `game-${game}` });

/** Any picture of the sprite, in a great moment. @type {(className: string, picture: string) => Item} */
export const prop = (className, picture) => ({ className, picture });

/** @type {(suit: string) => Item} */
export const suitSign = (suit) => ({ className: "t-suit", picture: `suit-${suit}` });

/** A rank on a blank card. @type {(rank: string) => Item} */
export const rankSign = (rank) => span("t-rank", { className: "", picture: `rank-${rank}` });

/** @type {(name: string | null) => Item} */
export const cardSign = (name) => ({ className: "t-mini", picture: cardPicture(name) });

/** @type {(animal: string, mood?: string) => Item} */
export const animalSign = (animal, mood = "calm") => ({
  className: "t-animal",
  picture: `animal-${animal}-${mood}`,
});

/** @type {(tone: "good" | "bad") => Item} */
export const verdict = (tone) =>
  span(`t-verdict t-${tone}`, icon(tone === "good" ? "check" : "close"));

/** So many cards, face down. @type {(count: number) => Item[]} */
export const gain = (count) => [span("t-number", `+${count}`), cardSign(null)];

/** @type {(items: Item[]) => Node[]} */
function build(items) {
  return items.map((item) => {
    if (typeof item === "string") return el("span", { class: "t-words" }, item);
    if (item.picture) return picture(item.picture, item.className);
    return el("span", { class: item.className }, build(item.items ?? []));
  });
}

/** @type {WeakMap<Element, string>} */
const filled = new WeakMap();

/**
 * Leaves the element alone if it already holds these items.
 * @type {(element: Element, items: Item[]) => void}
 */
export function fill(element, items) {
  const signature = JSON.stringify(items);
  if (filled.get(element) === signature) return;
  filled.set(element, signature);
  element.replaceChildren(...build(items));
}
