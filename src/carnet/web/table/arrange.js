/** The usual table: the others across, a middle, and the player's own hand and calls nearest. */

import { handHeight, leastHandHeight } from "./hand.js";
import { handsAreOpen } from "./seats.js";

/** @import {Box, Scene} from "./types.js" */

/** @typedef {{seats: Box[], middle: Box, hand: Box, calls: Box}} Plan `seats` is by seat. */

/** The room for words, in a layout that sets `scene.status` itself. @type {(scene: Scene) => number} */
export const statusHeight = (scene) => Math.max(46, 54 * scene.unit) * scene.textScale;

/**
 * The boxes of the regions that regions.css lays out.
 * @param {Scene} scene
 * @param {{offered?: string}} [manner] `offered` is a zone to choose from, spread in the middle.
 * @returns {Plan}
 */
export function arrange(scene, { offered } = {}) {
  if (scene.me === null) return around(scene);
  const others = scene.others();
  const own = `hand/${scene.me}`;
  const { seats, me, middle, hand, calls } = scene.regions(
    others.length > 4 ? "crowded" : "usual",
    { seats: others.length, middle: 0, hand: 0, me: 0, calls: 0 },
    {
      hand: (w) => ({ least: leastHandHeight(scene, own, w), best: bestHandHeight(scene, own, w) }),
      middle: (w) => ({ least: offered ? leastHandHeight(scene, offered, w) : 0 }),
    },
  );
  const ring = toAndFro(seats.cells);
  return {
    seats: scene.seats.map((seat) => ring[others.indexOf(seat)] ?? me),
    middle,
    hand,
    calls,
  };
}

/** @type {(scene: Scene, zone: string, w: number) => number} */
function bestHandHeight(scene, zone, w) {
  const count = scene.zones[zone].length;
  const { h } = scene.box;
  const upright = count > 28 ? 0.52 : count > 16 ? 0.45 : scene.view.players > 5 ? 0.27 : 0.34;
  const sideways = count * scene.target <= w ? 0.31 : scene.short ? 0.46 : 0.36;
  const room = { w, h: h * (scene.wide ? sideways : upright) };
  return Math.max(handHeight(scene, zone, room), h * (scene.wide ? 0.29 : 0.21));
}

/**
 * Every other row runs backwards, so that players who follow each other sit side by side.
 * @type {(cells: Box[]) => Box[]}
 */
function toAndFro(cells) {
  return [...new Set(cells.map(({ y }) => y))].flatMap((top, index) => {
    const row = cells.filter(({ y }) => y === top);
    return index % 2 ? row.reverse() : row;
  });
}

/**
 * With no hand to make room for, the seats go all round the middle, clockwise.
 * @type {(scene: Scene) => Plan}
 */
function around(scene) {
  const far = Math.ceil(scene.seats.length / 2);
  const counts = { seats: far, middle: 0, near: scene.seats.length - far };
  const open = handsAreOpen(scene) ? scene.target : 0;
  const needs = { seats: () => ({ wide: open * 3.3, high: open * 1.45 }) };
  const { seats, middle, near } = scene.regions("around", counts, needs);
  return { seats: [...seats.cells, ...near.cells.reverse()], middle, hand: near, calls: near };
}
