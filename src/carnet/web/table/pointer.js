/** Fingers and the mouse: taps, several at once, and dragging a card. */

import { verdictOf } from "../tap_guard.js";

/** @import {Moves} from "./moves.js" */
/** @import {PieceDom} from "./piece_dom.js" */

/** A finger that has moved less than this has tapped. */
const SLOP = 12;

/** @type {(dom: PieceDom, moves: Moves, signal: AbortSignal) => void} */
export function listenToPointers(dom, moves, signal) {
  const { root } = dom;
  /** @type {Map<number, {element: HTMLElement, x: number, y: number, moved: boolean, meant: boolean}>} */
  const drags = new Map();
  /** @type {WeakSet<Element>} Elements whose coming click has already been acted on. */
  const spent = new WeakSet();

  /** @param {PointerEvent} event */
  function down(event) {
    const hit = event.button === 0 ? dom.at(event.target) : null;
    if (!hit) return;
    spent.delete(hit.element);
    const verdict = verdictOf(event);
    const meant = verdict === "meant";
    // A card that was tapped an instant ago may still be dragged.
    if (hit.control.drags && verdict !== "stray") {
      const start = { element: hit.element, x: event.clientX, y: event.clientY };
      drags.set(event.pointerId, { ...start, moved: false, meant });
    }
    if (hit.control.race && meant) {
      spent.add(hit.element);
      moves.tap(hit.control);
    }
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const drag = drags.get(event.pointerId);
    if (!drag) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    drag.moved ||= Math.hypot(x, y) > SLOP;
    if (!drag.moved) return;
    drag.element.dataset.dragged = "";
    drag.element.style.setProperty("transform", `translate(${x}px, ${y}px)`);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    const drag = drags.get(event.pointerId);
    drags.delete(event.pointerId);
    if (!drag?.moved) return;
    const { element } = drag;
    spent.add(element);
    const card = dom.at(element);
    const onto = document
      .elementsFromPoint(event.clientX, event.clientY)
      .map((under) => dom.at(under))
      .find((hit) => hit && hit.element !== element);
    delete element.dataset.dragged;
    element.style.removeProperty("transform");
    if (!card || event.type === "pointercancel") return;
    const distance = Math.hypot(event.clientX - drag.x, event.clientY - drag.y);
    // A small child's tap often slides a little.
    if (distance > SLOP * 2) {
      const backInHand = card.piece.group !== undefined && onto?.piece.group === card.piece.group;
      moves.drop(card.control, onto?.control ?? null, !backInHand);
    } else if (drag.meant && !card.control.race) moves.tap(card.control);
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const hit = dom.at(event.target);
    // A click with no count comes from the keyboard or a screen reader.
    if (hit && !(spent.delete(hit.element) && event.detail > 0)) moves.tap(hit.control);
  }

  root.addEventListener("pointerdown", down, { signal });
  root.addEventListener("click", click, { signal });
  root.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", up, { signal });
  addEventListener("pointercancel", up, { signal });
}
