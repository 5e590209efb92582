/** Between games: who is here, what comes next, and the score of the evening. */

import { el } from "../dom.js";
import { t } from "../texts.js";
import { app, gameInfo } from "./app.js";
import { button, buttonRow, homeButton, icon, screenTitle, soundButton } from "./controls.js";
import { facesButton } from "./faces.js";
import { codeLetters, inviteButton } from "./invite.js";
import { openSeatHere } from "./join.js";
import { startMatch } from "./matches.js";
import { askToLeave, waitingForHost } from "./menu.js";
import { chooseGame } from "./navigation.js";
import { playerCards } from "./players.js";
import { preferencesButton } from "./preferences.js";
import { openReplay } from "./replay.js";
import { openRules } from "./rules.js";
import { openTableSetup } from "./setup.js";
import { emblem, gameFacts, gameName, openGamePicker, tint } from "./tiles.js";

/** @import {TableClient} from "./table_client.js" */

const REPLAYS_OFFERED = 4;

/** @param {TableClient} client */
export function lobbyScreen(client) {
  return el(
    "main",
    { class: "page lobby" },
    el(
      "div",
      { class: "page-head" },
      homeButton(() => askToLeave(client)),
      screenTitle(t("shell.lobby.title")),
      facesButton(client),
      soundButton(),
      preferencesButton(),
    ),
    el("div", { class: "lobby-side" }, invitation(client), nextGame(client)),
    playerList(client),
    pastGames(client),
    el("div", { class: "lobby-foot" }, startControls(client)),
  );
}

/** @param {TableClient} client */
function invitation(client) {
  if (app.pocket) return app.pocket.lobbyButtons(client);
  return el(
    "div",
    { class: "lobby-invite" },
    codeLetters(client.table.code),
    inviteButton(client, "sun"),
  );
}

/** @param {TableClient} client */
function nextGame(client) {
  const { next, host } = client.table;
  const info = gameInfo(next.game);
  const rules = () => openRules(info, next.options);
  return el(
    "section",
    { class: `next-game ${tint(info)}` },
    emblem(info.id),
    el("div", { class: "next-name" }, el("h2", null, gameName(info.id)), gameFacts(info)),
    buttonRow(
      host && button("games", "swap", t("shell.lobby.change"), () => openGames(client), "tall"),
      host &&
        button("setup", "settings", t("shell.setup.title"), () => openTableSetup(client), "tall"),
      button("rules", "rules", t("shell.rules.title"), rules, host ? "tall" : ""),
    ),
  );
}

/** @param {TableClient} client */
function playerList(client) {
  const { players, next, host, screens } = client.table;
  const watchers = players.slice(next.size);
  const canGrow = gameInfo(next.game).players.some((size) => size > next.size);
  const addBot = () => client.ask({ type: "add_bot" });
  return el(
    "section",
    { class: "company" },
    el("h2", null, t("shell.players.title")),
    playerCards(client, players.slice(0, next.size)),
    watchers.length > 0 && el("h3", null, icon("eye"), t("shell.players.watching")),
    watchers.length > 0 && playerCards(client, watchers),
    buttonRow(
      button("seat-here", "person", t("shell.lobby.add_here"), () => openSeatHere(client)),
      host && canGrow && button("add-bot", "bot", t("shell.lobby.add_bot"), addBot),
    ),
    screens > 0 &&
      el("p", { class: "footnote" }, icon("screen"), t("shell.lobby.screens", { count: screens })),
  );
}

/** @param {TableClient} client */
function pastGames(client) {
  const { code, finished } = client.table;
  const replays = finished.slice(-REPLAYS_OFFERED).map(({ number, game }) => {
    const label = t("shell.replay.numbered", { number, game: gameName(game) });
    const open = () => openReplay(code, number, game);
    return button(`replay-${number}`, "replay", label, open, "quiet");
  });
  return (
    replays.length > 0 &&
    el(
      "section",
      { class: "past-games" },
      el("h2", null, t("shell.replay.past")),
      buttonRow(replays),
    )
  );
}

/** @param {TableClient} client */
function startControls(client) {
  const { host, next } = client.table;
  if (next.problem) {
    const explanation = client.explain({ code: next.problem, details: {} });
    return [
      el("p", { class: "problem", role: "status" }, icon("eye-off"), explanation),
      buttonRow(
        inviteButton(client, "", "invite-instead"),
        host && button("other-game", "swap", t("shell.end.other_game"), () => openGames(client)),
      ),
    ];
  }
  if (!host) return [waitingForHost(client)];
  const start = () => startMatch(client);
  return [button("start", "play", t("shell.lobby.start"), start, "main big")];
}

/** @param {TableClient} client */
function openGames(client) {
  openGamePicker(async (info, close) => {
    if (info.id === client.table.next.game || (await chooseGame(client, info))) close();
  });
}
