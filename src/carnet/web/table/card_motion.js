/** Cards that travel. They are copies that fly over the table, and nothing can tap them. */

import { el, picture } from "../dom.js";
import { playSound } from "../sound.js";
import { fit, middle } from "./boxes.js";
import { position } from "./piece_dom.js";

/** @import {GameEvent, Scene, Spot} from "./types.js" */
/** @import {CardTable} from "./card_table.js" */

/** @typedef {{before: Scene, after: Scene}} Change */

const FLIGHT_MS = 380;
const MOST_CARDS = 28;
const EASE = "cubic-bezier(0.3, 0.6, 0.3, 1)";

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Where a card lies in a zone. No two cards of one move are given the same spot.
 * @type {(scene: Scene, zone: string, name: string | null, taken: Set<Spot>, at?: number) => Spot}
 */
function spotOf(scene, zone, name, taken, at) {
  const place = scene.places.get(zone);
  const free = (place?.spots ?? []).filter((spot) => !taken.has(spot));
  const spot =
    free.find((each) => name && each.name === name) ??
    (at === undefined ? undefined : free[at]) ??
    free.filter((each) => !each.name).at(-1);
  if (spot) taken.add(spot);
  const box = place?.box ?? fit(scene.box, undefined, 70 * scene.unit);
  return spot ?? { key: "", name: null, box, angle: 0 };
}

/** @type {(moves: GameEvent[], count: number, after: Scene) => import("../sound.js").SoundName} */
function soundOf([move], count, after) {
  if (move.from === "pack") return "deal";
  if (count > 1) return "take";
  return after.zones[move.to].at(-1) ? "flip" : "place";
}

/**
 * Returns when the last card lands. `at` says which hidden card leaves. In a race the real card
 * shows at once, and its copy passes beneath.
 * @type {(table: CardTable, change: Change, moves: GameEvent[], tempo: number, at?: number) => number}
 */
export function fly({ movingCards, dom, layout }, { before, after }, moves, tempo, at) {
  const count = moves.reduce((sum, move) => sum + move.cards.length, 0);
  if (!count) return 0;
  playSound(soundOf(moves, count, after));
  const duration = FLIGHT_MS / tempo;
  if (isStill()) return duration;
  const each = Math.ceil(MOST_CARDS / moves.length);
  const stagger = Math.min(70, 700 / Math.min(count, MOST_CARDS)) / tempo;
  const taken = new Set();
  /** @type {(spot: Spot, ms: number) => unknown} */
  const hide = ({ key }, ms) =>
    dom.elements.get(key)?.firstElementChild?.animate({ opacity: [0, 0] }, ms);
  const trips = moves
    .flatMap((move) =>
      /** @type {(string | null)[]} */ (move.cards).slice(-each).map((name, turn) => ({
        turn,
        name,
        from: spotOf(before, move.from, name, taken, at),
        to: spotOf(after, move.to, name, taken),
        // A packet that was already there must not vanish while cards go under it.
        covers:
          count === 1 ||
          !before.zones[move.to].length ||
          Boolean(name && after.zones[move.to].includes(name)),
      })),
    )
    .sort((a, b) => a.turn - b.turn);
  trips.forEach(({ from, to, covers }, index) => {
    const timing = { duration, delay: index * stagger, easing: EASE };
    travel(movingCards, after, from, to, timing);
    if (!layout.race && covers) hide(to, duration + timing.delay);
  });
  const whole = duration + (trips.length - 1) * stagger;
  // Of a large deal only some cards fly, and the rest appear with the last of them.
  for (const { to } of layout.race ? [] : moves.filter(({ from }) => from === "pack")) {
    for (const spot of after.places.get(to)?.spots ?? []) if (!taken.has(spot)) hide(spot, whole);
  }
  return whole;
}

/**
 * @param {HTMLElement} layer
 * @param {Scene} scene
 * @param {Spot} from
 * @param {Spot} to
 * @param {{duration: number, delay: number, easing: string}} timing
 */
function travel(layer, scene, from, to, timing) {
  const names = from.name === to.name ? [to.name] : [from.name, to.name];
  const sides = names.map((name) => picture(scene.cardPicture(name)));
  const copy = el("div", { class: "t-flight" }, sides);
  position(copy, to.box);
  layer.prepend(copy);
  const [start, end] = [middle(from.box), middle(to.box)];
  /** @type {(x: number, y: number, angle: number, scale: number) => string} */
  const pose = (x, y, angle, scale) =>
    `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
  const transform = [
    pose(start.x - end.x, start.y - end.y, from.angle, from.box.w / to.box.w),
    pose(0, 0, to.angle, 1),
  ];
  const flight = copy.animate({ transform }, { ...timing, fill: "both" });
  flight.onfinish = () => copy.remove();
  if (sides.length === 1) return;
  [
    [1, 0, 0],
    [0, 0, 1],
  ].forEach((widths, side) => {
    const turning = { transform: widths.map((width) => `scaleX(${width})`) };
    sides[side].animate(turning, { ...timing, easing: "linear", fill: "both" });
  });
}

/**
 * Turns over, where they lie, the cards of a zone that were hidden a moment ago.
 * @type {(table: CardTable, change: Change, zone: string) => void}
 */
export function turnOver({ dom }, { before, after }, zone) {
  playSound("flip");
  if (isStill()) return;
  for (const { key, name } of after.places.get(zone)?.spots ?? []) {
    if (!name || before.zones[zone].includes(name)) continue;
    const turning = { transform: ["scale(0, 1.1)", "scale(1.15)", "none"] };
    dom.elements.get(key)?.querySelector("svg")?.animate(turning, FLIGHT_MS);
  }
}

/** @type {(element: Element | undefined) => void} */
export function shake(element) {
  if (isStill()) return;
  element?.animate({ transform: [0, -7, 7, -4, 4, 0].map((x) => `translateX(${x}px)`) }, 320);
}
