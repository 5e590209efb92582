/** The cards that have come to each hand of this device since its player last moved. */

/** @import {Side} from "../types.js" */

export class NewCards {
  /** For each seat, its new cards, and whether each has been named. @type {Map<number | null, Map<string, boolean>>} */
  #seats = new Map();

  /** @param {{fresh: boolean, sides: Side[]}} frame A fresh one may retell the whole match. */
  receive({ fresh, sides }) {
    if (fresh) return this.#seats.clear();
    for (const { seat, events } of sides) {
      const cards = this.#seats.get(seat) ?? new Map();
      this.#seats.set(seat, cards);
      for (const { type, from, to, cards: moved } of events) {
        if (type !== "move" || from === "pack" || to !== `hand/${seat}`) continue;
        for (const card of moved) if (card) cards.set(card, false);
      }
    }
  }

  /** @param {number | null} seat @param {string | null} card */
  has(seat, card) {
    return card !== null && (this.#seats.get(seat)?.has(card) ?? false);
  }

  /** Those of `cards` that have not been named yet; they now have. @param {number | null} seat @param {string[]} cards */
  toName(seat, cards) {
    const named = this.#seats.get(seat);
    const unnamed = cards.filter((card) => named?.get(card) === false);
    for (const card of unnamed) named?.set(card, true);
    return unnamed;
  }

  /** @param {number} seat */
  forget(seat) {
    this.#seats.delete(seat);
  }
}
