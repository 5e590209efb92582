/** Who plays a seat: the marks of a bot, a stand-in, and someone who is away or has left. */

/** @import {PlayerInfo} from "./types.js" */

/**
 * Each mark is an icon's name and the key of its words under `table`.
 * @param {PlayerInfo} player
 * @returns {{icon: string, key: string}[]}
 */
export function whoPlays({ away, bot, left, stand_in: standIn }) {
  return [
    left && { icon: "door", key: "left" },
    away && !standIn && !left && { icon: "away", key: "away" },
    (bot || standIn) && { icon: "bot", key: standIn || left ? "stand_in" : "bot" },
  ].flatMap((mark) => mark || []);
}
