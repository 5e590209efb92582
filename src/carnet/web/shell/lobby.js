/** Between games: who is here, what comes next, and the score of the evening. */

import { el } from "../dom.js";
import { t } from "../texts.js";
import { gameInfo } from "./app.js";
import { button, buttonRow, icon, iconButton, screenTitle, soundButton } from "./controls.js";
import { codeLetters, openInvitation } from "./invite.js";
import { openSeatHere } from "./join.js";
import { usualSetup } from "./memory.js";
import { askToLeave, waitingForHost } from "./menu.js";
import { playerCards } from "./players.js";
import { openPreferences } from "./preferences.js";
import { openReplay } from "./replay.js";
import { openRules } from "./rules.js";
import { openTableSetup } from "./setup.js";
import { openSheet } from "./sheets.js";
import { emblem, gameFacts, gameName, gameTiles, tint } from "./tiles.js";

/** @import {GameInfo} from "../types.js" */
/** @import {Session} from "./session.js" */

const REPLAYS_OFFERED = 4;

/** @param {Session} session */
export function lobbyScreen(session) {
  return el(
    "main",
    { class: "page lobby" },
    el(
      "div",
      { class: "page-head" },
      iconButton("home", "home", t("shell.home.title"), () => askToLeave(session)),
      screenTitle(t("shell.lobby.title")),
      soundButton(),
      iconButton("preferences", "settings", t("shell.preferences.title"), openPreferences),
    ),
    el("div", { class: "lobby-side" }, invitation(session), nextGame(session)),
    company(session),
    pastGames(session),
    el("div", { class: "lobby-foot" }, startControls(session)),
  );
}

/** @param {Session} session */
function invitation(session) {
  return el(
    "div",
    { class: "lobby-invite" },
    codeLetters(session.seated.code),
    button("invite", "invite", t("shell.invite.title"), () => openInvitation(session), "sun"),
  );
}

/** @param {Session} session */
function nextGame(session) {
  const { next, host } = session.seated;
  const info = gameInfo(next.game);
  return el(
    "section",
    { class: `next-game ${tint(info)}` },
    emblem(info.id),
    el("div", { class: "next-name" }, el("h2", null, gameName(info.id)), gameFacts(info)),
    buttonRow(
      host && button("games", "swap", t("shell.lobby.change"), () => openGames(session), "tall"),
      host &&
        button("setup", "settings", t("shell.setup.title"), () => openTableSetup(session), "tall"),
      button(
        "rules",
        "rules",
        t("shell.rules.title"),
        () => openRules(info, next.options),
        host ? "tall" : "",
      ),
    ),
  );
}

/** @param {Session} session */
function company(session) {
  const { players, next, host, screens } = session.seated;
  const watchers = players.slice(next.size);
  const canGrow = gameInfo(next.game).players.some((size) => size > next.size);
  const addBot = () => session.ask({ type: "add_bot" });
  return el(
    "section",
    { class: "company" },
    el("h2", null, t("shell.players.title")),
    playerCards(session, players.slice(0, next.size)),
    watchers.length > 0 && el("h3", null, icon("eye"), t("shell.players.watching")),
    watchers.length > 0 && playerCards(session, watchers),
    buttonRow(
      button("seat-here", "person", t("shell.lobby.add_here"), () => openSeatHere(session)),
      host && canGrow && button("add-bot", "bot", t("shell.lobby.add_bot"), addBot),
    ),
    screens > 0 &&
      el("p", { class: "footnote" }, icon("screen"), t("shell.lobby.screens", { count: screens })),
  );
}

/** @param {Session} session */
function pastGames(session) {
  const { code, finished } = session.seated;
  const replays = finished.slice(-REPLAYS_OFFERED).map(({ number, game }) => {
    const label = t("shell.replay.numbered", { number, game: gameName(game) });
    return button(
      `replay-${number}`,
      "replay",
      label,
      () => openReplay(code, number, game),
      "quiet",
    );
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

/** @param {Session} session */
function startControls(session) {
  const { host, next } = session.seated;
  if (next.problem) {
    const explanation = session.explain({ code: next.problem, details: {} });
    return [
      el("p", { class: "problem", role: "status" }, icon("eye-off"), explanation),
      buttonRow(
        button("invite-instead", "invite", t("shell.invite.title"), () => openInvitation(session)),
        host && button("other-game", "swap", t("shell.end.other_game"), () => openGames(session)),
      ),
    ];
  }
  if (!host) return [waitingForHost(session)];
  const start = () => session.ask({ type: "start" });
  return [button("start", "play", t("shell.lobby.start"), start, "main big")];
}

/** @param {Session} session */
function openGames(session) {
  /** @type {(info: GameInfo, close: () => void) => Promise<void>} */
  const choose = async (info, close) => {
    // The table fits its size to the people who are here.
    const { options, minutes, gages } = usualSetup(info);
    if (await session.ask({ type: "choose", game: info.id, options, minutes, gages })) close();
  };
  openSheet({
    name: "games",
    title: () => t("shell.lobby.which_game"),
    body: (close) => [gameTiles((info) => choose(info, close))],
  });
}
