/** The card table. It draws views and sends actions, and knows no game but through its layout. */

import { loadLayout } from "../api.js";
import { Table } from "./table.js";

/** @import {Refusal} from "../types.js" */

/**
 * The table fills `element`, which must have a size of its own.
 * @param {HTMLElement} element
 * @param {{game: string, send: (seat: number, action: string) => Promise<Refusal | null>}} setup
 */
export async function mountTable(element, { game, send }) {
  return new Table(element, game, await loadLayout(game), send);
}
