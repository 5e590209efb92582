/** The elements of a scene's pieces. They are reused from one drawing to the next, focus and all. */

import { el, placeChildren } from "../dom.js";
import { fill, span } from "./items.js";

/** @import {Box, Control, Piece} from "./types.js" */

/** @typedef {{picked: boolean, pointed: boolean, light: string}} ControlState */

/** @type {(element: HTMLElement, box: Box) => void} */
export function position(element, { x, y, w, h }) {
  const lengths = { left: x, top: y, width: w, height: h };
  for (const [name, length] of Object.entries(lengths)) {
    element.style.setProperty(name, `${length.toFixed(1)}px`);
  }
}

export class PieceDom {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Map<string, HTMLElement>} */
    this.elements = new Map();
    /** @type {Map<Element, Piece>} */
    this.pieces = new Map();
  }

  /**
   * @param {Piece[]} pieces
   * @param {(control: Control) => ControlState} stateOf
   */
  render(pieces, stateOf) {
    const focused = document.activeElement;
    const lastFocus = focused ? this.pieces.get(focused) : undefined;
    const old = this.elements;
    this.elements = new Map();
    this.pieces = new Map();
    /** @type {Map<HTMLElement, HTMLElement[]>} */
    const childrenOf = new Map([[this.root, []]]);
    for (const piece of pieces) {
      const tag = piece.control ? "button" : "div";
      const known = old.get(piece.key);
      const element = known?.localName === tag ? known : el(tag);
      this.elements.set(piece.key, element);
      this.pieces.set(element, piece);
      describe(element, piece, piece.control && stateOf(piece.control));
      let parent = this.root;
      if (piece.group) {
        const key = `group:${piece.group}`;
        parent = this.elements.get(key) ?? old.get(key) ?? group(piece.group);
        if (!childrenOf.has(parent)) {
          this.elements.set(key, parent);
          childrenOf.get(this.root)?.push(parent);
          childrenOf.set(parent, []);
        }
      }
      childrenOf.get(parent)?.push(element);
    }
    for (const [parent, children] of childrenOf) placeChildren(parent, children);
    if (lastFocus && document.activeElement !== focused) this.refocus(lastFocus);
  }

  /** When the focused card has gone, its neighbour takes over. @param {Piece} last */
  refocus(last) {
    /** @type {(piece: Piece) => number} */
    const distance = ({ key, group, box }) =>
      key === last.key
        ? -1
        : Math.hypot(box.x - last.box.x, box.y - last.box.y) + (group === last.group ? 0 : 1e4);
    const [nearest] = this.controlled().sort((a, b) => distance(a) - distance(b));
    (nearest ? this.elements.get(nearest.key) : this.root)?.focus({ preventScroll: true });
  }

  /** @param {string} opening How the action of the control to focus begins. */
  focusOn(opening) {
    const piece = this.controlled().find(({ control }) => control?.action?.startsWith(opening));
    if (piece) this.elements.get(piece.key)?.focus({ preventScroll: true });
  }

  controlled() {
    return [...this.pieces.values()].filter((piece) => piece.control);
  }

  /** @param {EventTarget | null} target */
  at(target) {
    const element = target instanceof Element ? target.closest("button") : null;
    const piece = element && this.pieces.get(element);
    return element && piece?.control ? { element, piece, control: piece.control } : null;
  }

  /** @param {string | undefined} id */
  find(id) {
    const piece = this.controlled().find(({ control }) => control?.id === id);
    return piece ? this.at(this.elements.get(piece.key) ?? null) : null;
  }
}

/** @type {(label: string) => HTMLElement} */
const group = (label) => el("div", { role: "group", "aria-label": label });

/**
 * @param {HTMLElement} element
 * @param {Piece} piece
 * @param {ControlState} [state]
 */
function describe(element, { box, className, items = [], style = {}, label, control }, state) {
  /** @type {(name: string, value: string | null | undefined) => void} */
  const set = (name, value) => {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  };
  set("class", `t-piece ${className} ${state?.light ?? ""}`);
  position(element, box);
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  fill(element, control?.key ? [...items, span("t-key", control.key.toUpperCase())] : items);
  set("aria-label", control?.label ?? label);
  set("role", !control && label ? "img" : null);
  set("aria-hidden", control || label ? null : "true");
  if (!control || !state) return;
  set("data-control", control.id);
  set("data-tap", control.race ? "race" : null);
  set("data-player", control.seat?.toString());
  set("aria-keyshortcuts", control.key);
  set("aria-pressed", control.picks || state.picked ? String(state.picked) : null);
  set("data-pointed", state.pointed ? "" : null);
}
