/** Puts stickers into the children's profiles, and remembers which are new. No page. */

import { changeProfile, findProfile, profileOf } from "../../profiles.js";
import { recall, remember } from "../../storage.js";
import { app } from "../app.js";

/** @import {Profile} from "../../profiles/profile.js" */
/** @import {GameInfo, MatchInfo, TableFrame} from "../../types.js" */

/**
 * A sticker that was earned lately. It is stored, so that a reload loses no celebration.
 * @typedef {object} NewSticker
 * @property {string} profile
 * @property {string} game
 * @property {string} sticker
 * @property {string} match The table's code and the match's number.
 * @property {boolean} seen The child has opened its page since.
 */

/** @returns {NewSticker[]} */
const newStickers = () =>
  recall("new_stickers", /** @type {NewSticker[]} */ ([]), Array.isArray).filter((each) =>
    findProfile(each?.profile)?.stickers[each.game]?.includes?.(each.sticker),
  );

/** @param {TableFrame} table */
const matchOf = ({ code, round }) => `${code}-${round?.number}`;

/** The games that have a page. */
export const albumGames = () => app.games.filter(({ stickers }) => stickers.length > 0);

/** A profile may also hold stickers that this host's games lack. @type {(profile: Profile, info: GameInfo) => string[]} */
export const earnedOn = (profile, { id, stickers }) =>
  stickers.filter((sticker) => profile.stickers[id]?.includes(sticker));

/** @type {(profile: Profile, info: GameInfo) => boolean} */
export const isFull = (profile, info) => earnedOn(profile, info).length === info.stickers.length;

/** @param {TableFrame} table */
export function collectStickers(table) {
  const { round } = table;
  if (!round) return;
  const { game } = round;
  const match = matchOf(table);
  for (const [seat, player] of round.seats.entries()) {
    const profile = profileOf(player);
    const had = profile?.stickers[game] ?? [];
    const earned = round.stickers[seat].filter((sticker) => !had.includes(sticker));
    if (!profile || !earned.length) continue;
    changeProfile(profile.id, { stickers: { [game]: earned } });
    remember("new_stickers", [
      ...newStickers().filter((each) => !each.seen || each.match === match),
      ...earned.map((sticker) => ({ profile: profile.id, game, sticker, match, seen: false })),
    ]);
  }
}

/** What a child had never earned before the table's match. @type {(profile: Profile, table: TableFrame) => string[]} */
export const newInMatch = ({ id }, table) =>
  newStickers()
    .filter(({ profile, match }) => profile === id && match === matchOf(table))
    .map(({ sticker }) => sticker);

/** @param {Profile} profile */
export const unseenStickers = ({ id }) =>
  newStickers().filter(
    ({ profile, game, seen }) =>
      profile === id && !seen && albumGames().some((info) => info.id === game),
  );

/** @param {Profile} profile @param {string} game */
export function markSeen({ id }, game) {
  const marked = newStickers().map((each) =>
    each.profile === id && each.game === game ? { ...each, seen: true } : each,
  );
  remember("new_stickers", marked);
}

/**
 * A pack has one back, so children who share a device take turns, match by match.
 * @param {MatchInfo} round
 * @returns {string | null}
 */
export function backAtTable({ seats, number }) {
  const backs = [...seats]
    .sort((one, other) => one.id - other.id)
    .map((player) => profileOf(player)?.back)
    .filter((back) => albumGames().some(({ id }) => id === back));
  return backs[number % backs.length] ?? null;
}
