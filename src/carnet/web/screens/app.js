/** What every screen shares: the list of games, the table we are at, and the call to redraw. */

/** @import {GameInfo} from "../types.js" */
/** @import {TableClient} from "./table_client.js" */

export const app = {
  /** @type {GameInfo[]} */
  games: [],
  /** @type {TableClient | null} */
  client: null,
};

let redraw = () => {};

/** @param {() => void} draw */
export function onRefresh(draw) {
  redraw = draw;
}

export function refresh() {
  redraw();
}

/** @param {string} id */
export function gameInfo(id) {
  const info = app.games.find((game) => game.id === id);
  if (!info) throw new Error(`no game ${id}`);
  return info;
}
