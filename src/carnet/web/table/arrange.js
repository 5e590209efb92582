/** The usual table: the others across, a middle, and the player's own hand and calls nearest. */

import { cells, centred, clamp, columns, inset, rows, TARGET } from "./boxes.js";
import { handHeight } from "./hand.js";

/** @import {Box, Scene} from "./types.js" */

/** @typedef {{seats: Box[], middle: Box, hand: Box, calls: Box}} Plan `seats` is by seat. */

/** @type {(scene: Scene) => number} */
export const statusHeight = (scene) => Math.max(46, 54 * scene.unit);

/** Sets `scene.status`, and returns the other boxes. @type {(scene: Scene) => Plan} */
export function arrange(scene) {
  if (scene.me === null) return around(scene);
  const others = scene.others();
  const plan = (scene.wide ? landscape : portrait)(scene, scene.zones[`hand/${scene.me}`].length);
  const across = scene.wide || others.length <= 4 ? others.length : Math.ceil(others.length / 2);
  const row = centred(
    plan.top,
    Math.min(plan.top.w, across * (others.length > 2 ? 285 : 260) * scene.unit),
    plan.top.h,
  );
  const boxes = cells(row, others.length, across, 2);
  // In two rows, the far one runs left to right and the near one comes back.
  const ring = [...boxes.slice(0, across), ...boxes.slice(across).reverse()];
  const seats = scene.seats.map((seat) => ring[others.indexOf(seat)] ?? plan.me);
  return { ...plan, seats };
}

/** @type {(scene: Scene, count: number) => Omit<Plan, "seats"> & {top: Box, me: Box}} */
function portrait(scene, count) {
  const { box, unit, gap } = scene;
  const bar = Math.max(TARGET + 4, Math.min(72 * unit, box.h * 0.09));
  const free = box.h - bar - statusHeight(scene) - 4 * gap;
  const twoRows = scene.view.players > 5;
  const room = {
    w: box.w - gap,
    h: free * (count > 28 ? 0.63 : count > 16 ? 0.55 : twoRows ? 0.33 : 0.42),
  };
  const tall = Math.max(handHeight(scene, `hand/${scene.me}`, room), free * 0.26);
  const far = (free - tall) * (twoRows ? 0.56 : 0.36);
  const sizes = [clamp(far, 64, 230 * unit), null, statusHeight(scene), tall, bar];
  const [top, middle, status, hand, bottom] = rows(box, sizes, gap);
  const [me, calls] = columns(bottom, [bar * 1.15, null], gap);
  scene.status = status;
  return { top, middle, hand: inset(hand, gap / 2, 0), me, calls };
}

/** @type {typeof portrait} */
function landscape(scene, count) {
  const { box, unit, gap, short } = scene;
  const side = short ? 72 * unit : 150 * unit;
  const line = short ? 0 : statusHeight(scene);
  const room = { w: box.w - (short ? 1 : 2) * (side + gap) - gap, h: box.h * 0.31 };
  if (count * TARGET > room.w) room.h = box.h * (short ? 0.46 : 0.36);
  const tall = Math.max(handHeight(scene, `hand/${scene.me}`, room), box.h * 0.29);
  const far = (box.h - tall - line) * (short ? 0.36 : 0.33);
  const [top, band, status, bottom] = rows(box, [far, null, line, tall], gap);
  const [me, hand, corner] = columns(bottom, [side, null, short ? 0 : side], gap);
  const [left, middle, right] = columns(band, [box.w * 0.27, null, box.w * 0.2], gap);
  scene.status = short ? left : status;
  // Call buttons hang from an edge of the screen, so they stay put as the hand changes.
  const calls = short
    ? { ...right, y: box.h * 0.27, h: Math.max(2 * TARGET + gap, box.h * 0.28) }
    : { ...corner, y: box.y + box.h * 0.73, h: box.h * 0.27 };
  return { top, middle: short ? middle : inset(band, side, 0), hand, me, calls };
}

/**
 * With no hand to make room for, the seats go all round the middle, clockwise.
 * @type {(scene: Scene) => Plan}
 */
function around(scene) {
  const { box, gap, seats: all } = scene;
  const far = Math.ceil(all.length / 2);
  const across = scene.wide || far < 3 ? far : Math.ceil(far / 2);
  const line = scene.short ? 0 : statusHeight(scene);
  const tall = (box.h - line) * (across < far ? 0.34 : 0.28);
  const [top, band, status, bottom] = rows(box, [tall, null, line, tall], gap);
  const [left, rest] = columns(band, [box.w * 0.27, null, box.w * 0.1], gap);
  scene.status = scene.short ? left : status;
  const seats = [
    ...cells(top, far, across, gap),
    ...cells(bottom, all.length - far, across, gap).reverse(),
  ];
  return { seats, middle: scene.short ? rest : band, hand: bottom, calls: bottom };
}
