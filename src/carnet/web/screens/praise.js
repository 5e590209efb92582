/** One true, good thing about the game of each person who did not win. */

import { el } from "../dom.js";
import { gameText, has, t } from "../texts.js";
import { face } from "./animals.js";
import { icon } from "./controls.js";

/** @import {View} from "../types.js" */
/** @import {TableClient} from "./table_client.js" */

/**
 * For this device's own players.
 * @param {TableClient} client @param {View} view
 * @returns {{animal: string, text: string}[]}
 */
export function praises(client, { game, options, outcome, seat: you }) {
  const { seats, praise, played } = client.round;
  return seats.flatMap(({ mine, animal }, seat) => {
    const done = praise[seat];
    if (!played || !mine || !done || outcome?.winners.includes(seat)) return [];
    const key = `endings.praise.${done.deed}`;
    if (!has(key) && !has(`games.${game}.${key}`)) return [];
    const deed = gameText(game, key, { ...options, count: done.count });
    return { animal, text: `${t("endings.well_done", { seat }, client.audience(you))} ${deed}` };
  });
}

/** @param {{animal: string, text: string}} praise */
export function praiseLine({ animal, text }) {
  return el("p", { class: "praise" }, face(animal, "happy"), icon("thumb-up"), text);
}
