/** What a game's layout.js imports. Outside games rely on this path and these names. */

export { arrange, statusHeight } from "./arrange.js";
export { CARD, cells, centred, columns, fit, inset, rows, TARGET, tiles } from "./boxes.js";
export { call, calls } from "./calls.js";
export {
  anchor,
  beckon,
  byRank,
  bySuit,
  card,
  fan,
  rankOf,
  rug,
  SUITS,
  stack,
  suitOf,
  tally,
  token,
} from "./cards.js";
export { hand, leastHandHeight } from "./hand.js";
export { cardSign, emblem, gain, icon, prop, rankSign, span, suitSign, verdict } from "./items.js";
export { plaque } from "./plaque.js";
export { face, holder, shareSeat } from "./seats.js";
