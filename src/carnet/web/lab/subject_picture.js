/** What an experiment is about, for a child who does not read. */

import { el, picture } from "../dom.js";
import { emblem } from "../screens/tiles.js";

/** The cards that are counted, or else the game's emblem. @param {{game: string, pictures?: string[]}} subject */
export function subjectPicture({ game, pictures = [] }) {
  if (!pictures.length) return emblem(game);
  const cards = pictures.map((card) => picture(card));
  return el("span", { class: "emblem lab-fan" }, cards);
}
