/** Cards on the cloth: alone, in a stack, or fanned. */

import { cardName } from "../texts.js";
import { CARD, centred, fit, inset } from "./boxes.js";
import { icon, span } from "./items.js";

/** @import {Box, Control, Item, Scene} from "./types.js" */

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
/** Black and red alternate, so that neighbours are told apart. */
export const SUITS = ["S", "H", "C", "D"];

/** @type {(card: string) => string} */
export const rankOf = (card) => card.slice(0, -1);
/** @type {(card: string) => string} */
export const suitOf = (card) => card.slice(-1);

/** @typedef {(card: string) => number} Order */
/** @type {Order} */
export const bySuit = (card) => SUITS.indexOf(suitOf(card)) * 13 + RANKS.indexOf(rankOf(card));
/** @type {Order} */
export const byRank = (card) => RANKS.indexOf(rankOf(card)) * 4 + "SCHD".indexOf(suitOf(card));

/**
 * Hidden cards come first.
 * @type {(cards: (string | null)[], order?: Order) => (string | null)[]}
 */
export function sorted(cards, order) {
  if (!order) return cards;
  return [...cards].sort((a, b) => (a ? order(a) : -1) - (b ? order(b) : -1));
}

/**
 * Says where a zone is, so that cards can travel to it and from it.
 * @type {(scene: Scene, zone: string, box: Box) => void}
 */
export function anchor(scene, zone, box) {
  scene.places.set(zone, { box, spots: [] });
}

/**
 * @param {Scene} scene
 * @param {string} zone
 * @param {string | null} name
 * @param {Box} box
 * @param {{index?: number, angle?: number, touch?: Box, control?: Control, label?: string,
 *   className?: string}} [manner] `touch` is the part that other cards leave uncovered.
 */
export function card(scene, zone, name, box, manner = {}) {
  const { index = 0, angle = 0, touch = box, control, label, className = "" } = manner;
  const key = `${zone}:${name ?? `#${index}`}`;
  if (!scene.places.has(zone)) anchor(scene, zone, box);
  scene.places.get(zone)?.spots.push({ key, name, box, angle });
  scene.add({
    key,
    box: touch,
    className: `t-card ${className}`,
    items: [span("t-face", { className: "", picture: scene.cardPicture(name) })],
    style: { "--w": `${box.w}px`, "--angle": `${angle}deg` },
    control,
    label,
  });
}

/**
 * A number on the lower right corner of `box`.
 * @type {(scene: Scene, key: string, box: Box, count: number) => void}
 */
export function tally(scene, key, box, count) {
  const least = Math.min(19, scene.target * 0.6);
  const size = Math.max(least, Math.min(26 * scene.unit, box.w * 0.5)) * scene.textScale ** 0.5;
  scene.add({
    key: `tally:${key}`,
    box: { x: box.x + box.w - size * 0.8, y: box.y + box.h - size * 0.85, w: size, h: size },
    className: "t-tally",
    items: [String(count)],
    style: { "font-size": `${size * 0.58}px` },
  });
}

/**
 * A stitched mat for the middle of the table. Returns the room on it.
 * @type {(scene: Scene, area: Box, inviting?: boolean) => Box}
 */
export function rug(scene, area, inviting = false) {
  const box = centred(area, Math.min(area.w, area.h * 2.7), Math.min(area.h, area.w * 0.62));
  scene.add({ key: "rug", box, className: `t-rug ${inviting ? "t-inviting" : ""}` });
  return inset(box, box.w * 0.055, box.h * 0.09);
}

/**
 * A small hand that says "tap here", for cards that are not a `stack`.
 * @type {(scene: Scene, box: Box) => void}
 */
export function beckon(scene, box) {
  const style = { "font-size": `${box.h / 2}px` };
  scene.add({
    key: "beckon",
    box,
    className: "",
    items: [span("t-tap", icon("hand-point"))],
    style,
  });
}

/**
 * A round counter that shows a fact, such as the suit to follow.
 * @type {(scene: Scene, key: string, area: Box, items: Item[], label: string) => void}
 */
export function token(scene, key, area, items, label) {
  const box = fit(area, 1, 84 * scene.unit);
  const style = { "font-size": `${box.w * 0.5}px` };
  scene.add({ key: `token:${key}`, box, className: "t-token", items, style, label });
}

/**
 * A zone as a packet: neat, or `loose` like cards thrown on a pile.
 * @param {Scene} scene
 * @param {string} zone
 * @param {Box} area
 * @param {{name: string, loose?: boolean, counted?: boolean, empty?: Item[], inviting?: boolean,
 *   control?: Omit<Control, "label">}} manner `name` is what a screen reader calls it.
 * @returns {Box} The card's own box.
 */
export function stack(scene, zone, area, manner) {
  const { name, loose = false, counted = true, empty = [], inviting = false, control } = manner;
  const cards = scene.zones[zone];
  const box = fit(area);
  const top = cards.at(-1);
  anchor(scene, zone, box);
  const style = { "font-size": `${box.w / 3}px` };
  scene.add({ key: `slot:${zone}`, box, className: "t-slot", items: empty, style });
  const first = Math.max(0, cards.length - (loose ? 4 : 3));
  for (let index = first; index < cards.length; index++) {
    const depth = loose ? 0 : (cards.length - 1 - index) * box.w * 0.025;
    const angle = loose ? [-2, 4, -5, 2, -4, 6][index % 6] : 0;
    // A replay shows a packet face up, dimmed so as not to look like a pile.
    const className = loose ? "t-loose" : cards[index] ? "t-unlit" : "";
    const at = { ...box, x: box.x + depth, y: box.y + depth };
    card(scene, zone, cards[index], at, { index, angle, className });
  }
  const count = cards.length;
  const label = scene.text(top ? "stack_showing" : "stack", { name, count, card: top });
  scene.add({
    key: `stack:${zone}`,
    box,
    className: `t-stack ${inviting ? "t-inviting" : ""}`,
    items: inviting ? [span("t-tap", icon("hand-point"))] : [],
    style,
    label,
    control: control && { ...control, label },
  });
  if (counted && count) tally(scene, zone, box, count);
  return box;
}

/**
 * Another player's hand: a small fan of backs, or in a replay the cards spread to be read.
 * @type {(scene: Scene, zone: string, area: Box, order?: Order) => void}
 */
export function fan(scene, zone, area, order) {
  const cards = sorted(scene.zones[zone], order);
  const open = cards.length > 0 && cards.every(Boolean);
  const shown = open ? cards : cards.slice(-Math.max(7, cards.filter(Boolean).length));
  const lines = open ? linesToRead(cards.length, area) : 1;
  const across = Math.ceil(shown.length / lines);
  const h = Math.min(area.h / (open ? 0.55 + lines * 0.45 : 1.08), area.w * 0.66, 130 * scene.unit);
  const w = h * CARD;
  /** Cards that are being shown stand clear of each other. */
  const spacing = shown.some(Boolean) ? 0.5 : 0.26;
  const step = Math.min(w * spacing, (area.w - w * 1.2) / Math.max(1, across - 1));
  const block = centred(area, w + step * Math.max(0, across - 1), h * (0.55 + lines * 0.45));
  anchor(scene, zone, centred(area, w, h));
  shown.forEach((name, index) => {
    const lean = open ? 0 : index - (across - 1) / 2;
    const x = block.x + (index % across) * step;
    const y = block.y + Math.floor(index / across) * h * 0.45 + lean ** 2 * h * 0.008;
    const label = name ? cardName(name) : undefined;
    card(scene, zone, name, { x, y, w, h }, { index, angle: lean * 5, label });
  });
  if (cards.length && !open) tally(scene, zone, block, cards.length);
}

/**
 * The number of rows that shows the largest corners.
 * @type {(count: number, area: Box) => number}
 */
function linesToRead(count, area) {
  const width = (/** @type {number} */ lines) =>
    Math.min((area.h / (0.55 + lines * 0.45)) * CARD, area.w / (0.9 + (count / lines) * 0.32));
  return [1, 2, 3, 4].reduce((best, lines) => (width(lines) > width(best) ? lines : best));
}
