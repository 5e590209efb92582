/** Follows the cards through a frame's events, so that each moment of it can be drawn. */

/** @import {GameEvent, Zones} from "./types.js" */

/**
 * @param {Zones} zones
 * @param {GameEvent} move
 * @param {(card: string) => boolean} liesFaceUp Whether the card is seen where it arrives.
 * @returns {Zones}
 */
export function afterMove(zones, { from, to, cards }, liesFaceUp) {
  const source = [...(zones[from] ?? [])];
  const target = [...(zones[to] ?? [])];
  for (const card of cards) {
    const known = source.lastIndexOf(card);
    source.splice(known >= 0 ? known : source.lastIndexOf(null), 1);
    target.push(card && liesFaceUp(card) ? card : null);
  }
  return { ...zones, [from]: source, [to]: target };
}

/** @type {(zones: Zones, reveal: GameEvent) => Zones} */
export function afterReveal(zones, { zone, cards }) {
  const shown = [...zones[zone]];
  for (const card of [...cards].reverse()) {
    const hidden = shown.lastIndexOf(null);
    if (card && hidden >= 0 && !shown.includes(card)) shown[hidden] = card;
  }
  return { ...zones, [zone]: shown };
}

/** @type {(zones: Zones) => Zones} */
export const emptied = (zones) => Object.fromEntries(Object.keys(zones).map((name) => [name, []]));
