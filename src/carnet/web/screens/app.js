/** What every screen shares: the list of games, the table we are at, and the call to redraw. */

/** @import {GameInfo} from "../types.js" */
/** @import {TableClient} from "./table_client.js" */

/**
 * What the pocket edition shows where a server's page needs its network.
 * @typedef {object} Pocket
 * @property {() => HTMLElement} homeStatus
 * @property {(client: TableClient) => HTMLElement} lobbyButtons In place of the table's code.
 * @property {() => void} explainSeveralDevices In place of inviting, and of asking for a code.
 * @property {() => void} openBooklet
 */

/**
 * The teacher's page, or a pupil's tablet. Its code is loaded when it opens.
 * @typedef {object} ClassPage
 * @property {import("../api.js").ClassPlace} place
 * @property {boolean} cutOff
 * @property {() => [name: string, render: () => HTMLElement] | null} screen Null during a match.
 * @property {(client: TableClient) => HTMLElement} [nextSteps] After a pupil's match.
 * @property {() => HTMLElement | false} [inviteButton] In the menu of a pupil's match.
 * @property {() => void} close
 */

export const app = {
  /** @type {GameInfo[]} */
  games: [],
  /** @type {TableClient | null} */
  client: null,
  /** Null on a server's page. @type {Pocket | null} */
  pocket: null,
  /** @type {ClassPage | null} */
  classPage: null,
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
