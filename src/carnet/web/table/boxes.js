/** Rectangles, in pixels from the table's top left corner. */

/** @import {Box} from "./types.js" */

/** A card's width over its height. */
export const CARD = 100 / 140;
/** The least size of anything to tap. */
export const TARGET = 44;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(box: Box) => {x: number, y: number}} */
export const middle = (box) => ({ x: box.x + box.w / 2, y: box.y + box.h / 2 });

/** @type {(box: Box, x: number, y?: number) => Box} */
export const inset = (box, x, y = x) => ({
  x: box.x + x,
  y: box.y + y,
  w: Math.max(0, box.w - 2 * x),
  h: Math.max(0, box.h - 2 * y),
});

/** A box of this size in the middle of `box`. @type {(box: Box, w: number, h?: number) => Box} */
export const centred = (box, w, h = w) => inset(box, (box.w - w) / 2, (box.h - h) / 2);

/**
 * The largest box of this shape in the middle of `box`.
 * @type {(box: Box, aspect?: number, widest?: number) => Box}
 */
export function fit(box, aspect = CARD, widest = Infinity) {
  const w = Math.min(box.w, box.h * aspect, widest);
  return centred(box, w, w / aspect);
}

/**
 * Cuts `box` from top to bottom. A size is in pixels, or null for a share of what is left.
 * @type {(box: Box, sizes: (number | null)[], gap?: number) => Box[]}
 */
export function rows(box, sizes, gap = 0) {
  const gaps = gap * (sizes.filter((size) => size !== 0).length - 1);
  const taken = sizes.reduce((/** @type {number} */ sum, size) => sum + (size ?? 0), gaps);
  const share = Math.max(0, box.h - taken) / sizes.filter((size) => size === null).length;
  let y = box.y;
  return sizes.map((size) => {
    const row = { ...box, y, h: size ?? share };
    if (size !== 0) y += row.h + gap;
    return row;
  });
}

/** @type {(box: Box) => Box} */
const transposed = (box) => ({ x: box.y, y: box.x, w: box.h, h: box.w });

/** @type {typeof rows} */
export const columns = (box, sizes, gap) => rows(transposed(box), sizes, gap).map(transposed);

/**
 * `count` equal cells that fill `box`, `across` to a row. A short last row is centred.
 * @type {(box: Box, count: number, across: number, gap?: number) => Box[]}
 */
export function cells(box, count, across, gap = 0) {
  const w = (box.w + gap) / across - gap;
  return rows(box, Array(Math.ceil(count / across) || 0).fill(null), gap).flatMap((row, index) => {
    const here = Math.min(across, count - index * across);
    return columns(centred(row, here * (w + gap) - gap, row.h), Array(here).fill(w), gap);
  });
}

/**
 * `count` boxes of one shape, as large as `box` allows, side by side in its middle.
 * @type {(box: Box, count: number, aspect: number, gap: number, widest?: number) => Box[]}
 */
export function tiles(box, count, aspect, gap, widest = Infinity) {
  let best = { w: 0, across: 1, down: count };
  for (let down = 1; down <= count; down++) {
    const across = Math.ceil(count / down);
    const w = Math.min((box.w + gap) / across - gap, ((box.h + gap) / down - gap) * aspect, widest);
    if (w > best.w) best = { w, across, down };
  }
  const { w, across, down } = best;
  const block = centred(box, across * (w + gap) - gap, down * (w / aspect + gap) - gap);
  return cells(block, count, across, gap);
}
