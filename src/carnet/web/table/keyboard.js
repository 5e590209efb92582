/** Beyond Tab and Enter: arrows go from control to control, and a letter makes each call. */

import { middle } from "./boxes.js";

/** @import {Moves} from "./moves.js" */
/** @import {Piece} from "./types.js" */
/** @import {PieceDom} from "./piece_dom.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(pieces: Piece[], from: Piece, way: [number, number]) => Piece | undefined} */
function neighbour(pieces, from, [dx, dy]) {
  const next = pieces[pieces.indexOf(from) + dx];
  // Along a hand or a grid, reading order carries on to the next row.
  if (dx && from.group && next?.group === from.group) return next;
  const start = middle(from.box);
  /** @param {Piece} piece */
  const cost = (piece) => {
    const { x, y } = middle(piece.box);
    const ahead = (x - start.x) * dx + (y - start.y) * dy;
    const aside = Math.abs((x - start.x) * dy + (y - start.y) * dx);
    return ahead > (dx ? from.box.w : from.box.h) / 2 ? ahead + 2 * aside : Infinity;
  };
  return pieces.filter((piece) => cost(piece) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}

/** @type {(dom: PieceDom, moves: Moves, signal: AbortSignal) => void} */
export function listenToKeys(dom, moves, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const { target, key } = event;
    // The focus is on the table, or on nothing that has a use for keys.
    const here =
      target instanceof HTMLElement && (dom.root.contains(target) || target.tabIndex < 0);
    const covered = dom.root.closest("[inert]") || document.querySelector("dialog[open]");
    if (!here || covered || event.ctrlKey || event.metaKey || event.altKey) return;
    const pieces = dom.controlled();
    /** @param {string | undefined} name */
    const bound = (name) => pieces.find(({ control }) => name && control?.key === name)?.control;
    // On AZERTY, the keys that bear the digits type them only with Shift.
    const shortcut = bound(key.toLowerCase()) ?? bound(/^Digit(\d)$/.exec(event.code)?.[1]);
    if (shortcut) {
      if (!event.repeat) moves.tap(shortcut);
    } else if (key in ARROWS && pieces.length) {
      const from = dom.at(target)?.piece;
      const to = from ? neighbour(pieces, from, ARROWS[key]) : pieces[0];
      if (to) dom.elements.get(to.key)?.focus();
    } else if (key === "Escape") moves.pick(null);
    else return;
    event.preventDefault();
  }
  addEventListener("keydown", press, { signal });
}
