/** Where a speech bubble goes: near its speaker, over as little as possible that matters. */

import { clamp, middle } from "./boxes.js";

/** @import {Box, Piece, Scene} from "./types.js" */

/** @typedef {"above" | "below" | "beside" | "before"} Side `before` is to the left. */
/** @typedef {{box: Box, weight: number}} Obstacle `weight` is the cost of hiding all of it. */
/** @typedef {{box: Box, side: Side, cost: number}} Place */

/** The cost of hiding the whole of each kind of thing. A pixel away from the speaker costs 1. */
const WEIGHT = { needed: 20_000, shown: 4000, player: 1200, back: 60 };
const STEP = 8;

/** @type {(a: Box, b: Box) => number} */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y));

/** @type {(piece: Piece, speaker: number) => number} */
function weightOf({ key, className, control }, speaker) {
  if (key === `seat:${speaker}` || className.includes("t-call")) return WEIGHT.needed;
  if (className.includes("t-seat")) return WEIGHT.player;
  // A hidden card's key holds its position, after a #.
  if (className.includes("t-card"))
    return key.includes("#") && !control ? WEIGHT.back : WEIGHT.shown;
  if (className.includes("t-token")) return WEIGHT.shown;
  return control || className.includes("t-tally") ? WEIGHT.player / 4 : 0;
}

/**
 * What a bubble from `speaker` should leave in sight.
 * @type {(scene: Scene, speaker: number, bubbles: Box[]) => Obstacle[]}
 */
export function obstacles(scene, speaker, bubbles) {
  return [
    { box: scene.status, weight: WEIGHT.needed * 2 },
    ...bubbles.map((box) => ({ box, weight: WEIGHT.shown })),
    ...scene.pieces.map((piece) => ({ box: piece.box, weight: weightOf(piece, speaker) })),
  ].filter(({ box, weight }) => weight && box.w && box.h);
}

/** How much of the smaller box the other covers. @type {(a: Box, b: Box) => number} */
const share = (a, b) => overlap(a, b) / Math.max(1, Math.min(a.w * a.h, b.w * b.h));

/** @type {(box: Box, all: Obstacle[]) => number} */
export const hidingCost = (box, all) =>
  all.reduce((sum, other) => sum + other.weight * share(box, other.box), 0);

/**
 * The best place within `reach` of the speaker.
 * @param {{w: number, h: number}} size
 * @param {{from: Box, tail: number, reach: number, within: {w: number, h: number}}} speech
 * @param {Obstacle[]} all
 * @returns {Place}
 */
export function bestPlace({ w, h }, { from, tail, reach, within }, all) {
  const centre = middle(from);
  /** @type {Place} */
  let best = { box: { x: 0, y: 0, w, h }, side: "below", cost: Infinity };
  for (let away = 0; away <= reach && away < best.cost; away += STEP) {
    const slides = Math.floor((Math.min(w, h) * 0.3 + away) / STEP);
    for (let slide = -slides * STEP; slide <= slides * STEP; slide += STEP) {
      const [x, y, gap] = [centre.x - w / 2 + slide, centre.y - h / 2 + slide, tail + away];
      /** @type {[Side, number, number][]} */
      const corners = [
        ["below", x, from.y + from.h + gap],
        ["above", x, from.y - h - gap],
        ["beside", from.x + from.w + gap, y],
        ["before", from.x - w - gap, y],
      ];
      for (const [side, left, top] of corners) {
        const box = {
          x: clamp(left, 2, within.w - w - 2),
          y: clamp(top, 2, within.h - h - 2),
          w,
          h,
        };
        const cost = away + Math.abs(slide) / 2 + hidingCost(box, all);
        if (cost < best.cost) best = { box, side, cost };
      }
    }
  }
  return best;
}
