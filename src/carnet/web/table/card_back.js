/** The back that hidden cards show: the usual one, or one that a child has earned. */

const USUAL = "card-back";

let back = USUAL;

/** @param {string | null} game The game whose full page gave the back, or null for the usual one. */
export function useCardBack(game) {
  back = game ? `${USUAL}-${game}` : USUAL;
}

/** @param {string | null | undefined} face A card's name, or nothing for a hidden card. */
export const cardPicture = (face) => (face ? `card-${face}` : back);
