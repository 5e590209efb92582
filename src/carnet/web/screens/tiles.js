/** The games as pictures. */

import { el, picture } from "../dom.js";
import { gamesInOrder } from "../profiles/age_bands.js";
import { currentProfile } from "../profiles.js";
import { language, t } from "../texts.js";
import { app } from "./app.js";
import { icon, labelled } from "./controls.js";
import { openSheet } from "./sheets.js";

/** @import {GameInfo} from "../types.js" */

const TINTS = ["sky", "mint", "butter", "lilac", "peach", "rose"];

/** @param {string} game */
export function gameName(game) {
  return t(`games.${game}.name`);
}

/** @param {string} game */
export function emblem(game) {
  return picture(
    document.getElementById(`game-${game}`) ? `game-${game}` : "game-default",
    "emblem",
  );
}

/** @param {GameInfo} info */
export function tint(info) {
  return `tint-${TINTS[app.games.indexOf(info) % TINTS.length]}`;
}

/** @param {GameInfo} info */
export function playersInWords({ players }) {
  const [least, most] = [players[0], players[players.length - 1]];
  if (most > least && most - least === players.length - 1)
    return t("rules.players_between", { low: least, high: most });
  const sizes = new Intl.ListFormat(language(), { type: "disjunction" }).format(
    players.map(String),
  );
  return t("rules.players", { sizes, count: most });
}

/** How many play, and for how long. @param {GameInfo} info */
export function gameFacts(info) {
  const { players } = info;
  const range = [...new Set([players[0], players[players.length - 1]])].join("–");
  return el(
    "span",
    { class: "game-facts" },
    labelled(null, playersInWords(info), icon("players"), range),
    el("span", null, icon("clock"), t("shell.game.minutes", { count: info.minutes })),
  );
}

/** @param {GameInfo} info */
export const gameAge = ({ age }) =>
  labelled("game-age", t("profiles.from_age", { count: age }), `${age}+`);

/** @param {(info: GameInfo, close: () => void) => unknown} onPick */
export function openGamePicker(onPick) {
  openSheet({
    name: "games",
    title: () => t("shell.lobby.which_game"),
    body: (close) => [gameTiles((info) => onPick(info, close))],
  });
}

/** @param {(info: GameInfo) => unknown} onPick */
export function gameTiles(onPick) {
  const tiles = gamesInOrder(app.games, currentProfile()).map((info) =>
    el(
      "button",
      {
        type: "button",
        class: `game-tile ${tint(info)}`,
        "data-key": `game-${info.id}`,
        onclick: () => onPick(info),
      },
      emblem(info.id),
      el("strong", null, gameName(info.id)),
      gameFacts(info),
      gameAge(info),
    ),
  );
  return el(
    "ul",
    { class: "game-tiles" },
    tiles.map((tile) => el("li", null, tile)),
  );
}
