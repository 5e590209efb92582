/** The menu of a game in progress, and leaving a table. */

import { el } from "../dom.js";
import { playerName, t } from "../texts.js";
import { face } from "./animals.js";
import { app } from "./app.js";
import { confirmFirst, crossedOut } from "./confirm.js";
import { button, buttonRow, icon, part } from "./controls.js";
import { repeatTimeLeft } from "./countdown.js";
import { eraseTableButton } from "./erase_table.js";
import { facesSwitch } from "./faces.js";
import { inviteButton } from "./invite.js";
import { goHome, leaveTable } from "./navigation.js";
import { eveningScore, playerCards } from "./players.js";
import { preferenceControls } from "./preferences.js";
import { openSheet } from "./sheets.js";
import { emblem } from "./tiles.js";

/** @import {TableClient} from "./table_client.js" */

const LAST_MINUTES_MS = 5 * 60 * 1000;

/** @param {TableClient} client */
const takesPart = ({ table, holdsSeat }) => table.phase === "playing" && (table.host || holdsSeat);

/**
 * Stops the clock while a sheet is open, unless it is stopped already.
 * @param {TableClient} client
 * @returns {() => void} Starts it again.
 */
export function holdGame(client) {
  if (!takesPart(client) || client.round.paused) return () => {};
  client.request({ type: "pause" });
  return () => client.request({ type: "resume" });
}

/** @param {TableClient} client */
export function waitingForHost(client) {
  const host = client.table.players.find((player) => player.host);
  const text = host
    ? t("shell.lobby.wait_for", { name: playerName(host) })
    : t("shell.lobby.wait_for_screen");
  return el("p", { class: "patience" }, icon("hourglass"), text);
}

/**
 * Someone alone with bots is not asked, and their match in progress is kept.
 * @param {TableClient} client
 */
export function askToLeave(client) {
  if (!client.saved.together) {
    if (client.table.phase === "playing") goHome();
    else leaveTable(client);
    return;
  }
  openSheet({
    name: "leave",
    title: () => t("shell.leave.title"),
    body: (close) => [
      el(
        "div",
        { class: "starters" },
        button("stay", "play", t("shell.leave.stay"), close, "main"),
        button("step-out", "home", t("shell.leave.step_out"), goHome),
        !client.table.classroom &&
          button("leave", "remove", t("shell.leave.for_good"), () => askToQuit(client)),
        eraseTableButton(client),
      ),
    ],
  });
}

/** @param {TableClient} client */
function askToQuit(client) {
  const { mine, stars, table } = client;
  const who = () => (mine.length ? face(mine[0].animal) : icon("screen"));
  const score = () => eveningScore({ wins: stars });
  const lines = [
    t(mine.length ? "shell.leave.seats" : "shell.leave.screen", { count: mine.length }),
    stars > 0 && t("shell.leave.stars", { count: stars }),
    table.phase === "playing" && client.holdsSeat && t("shell.leave.bot_plays_on"),
  ];
  confirmFirst({
    title: t("shell.leave.sure"),
    text: lines.filter(Boolean).join(" "),
    no: { pictures: [who(), score()], label: t("shell.leave.stay") },
    answers: {
      yes: {
        pictures: [crossedOut(who()), crossedOut(score())],
        label: t("shell.leave.for_good"),
        act: () => leaveTable(client),
      },
    },
  });
}

/**
 * @param {TableClient} client
 * @param {string} name That of the question's texts, under `shell.menu`.
 * @param {string} iconName
 * @param {() => unknown} act
 */
function askToEnd(client, name, iconName, act) {
  const { game } = client.round;
  confirmFirst({
    title: t(`shell.menu.${name}_title`),
    text: t(`shell.menu.${name}_help`),
    no: { pictures: [emblem(game), icon("play")], label: t("shell.menu.play_on") },
    answers: {
      yes: {
        pictures: [crossedOut(emblem(game)), icon(iconName)],
        label: t(`shell.menu.${name}`),
        act,
      },
    },
    applies: () => client.table.host && client.table.phase === "playing",
  });
}

/** @param {TableClient} client */
function endsWithinLastMinutes(client) {
  const { number, ends_at } = client.round;
  return ends_at !== null && ends_at - client.shownState(number).matchTime <= LAST_MINUTES_MS;
}

/** @param {TableClient} client */
export function openMenu(client) {
  const openedIn = client.table.phase;
  const release = client.alone ? holdGame(client) : () => {};
  /** @param {() => void} close */
  const body = (close) => {
    const { host, phase, players, round } = client.table;
    if (phase !== openedIn || !round) return null;
    /** @param {string} type */
    const closeAndAsk = (type) => () => {
      close();
      client.ask({ type });
    };
    const [pause, shorten] = ["pause", "last_minutes"].map(closeAndAsk);
    const lastMinutes = () => {
      if (!endsWithinLastMinutes(client))
        return askToEnd(client, "last_minutes", "hourglass", shorten);
      shorten();
      repeatTimeLeft(client);
    };
    const stop = () => askToEnd(client, "stop", "stop", () => client.ask({ type: "stop" }));
    const leads = host && phase === "playing";
    return [
      buttonRow(
        takesPart(client) && button("pause", "pause", t("shell.play.pause"), pause, "tall"),
        leads &&
          !round.guided &&
          button("last-minutes", "hourglass", t("shell.menu.last_minutes"), lastMinutes, "tall"),
        leads && button("stop", "stop", t("shell.menu.stop"), stop, "tall"),
        app.classPage ? app.classPage.inviteButton?.() : inviteButton(client, "tall"),
      ),
      part("players", t("shell.players.title"), playerCards(client, players), facesSwitch(client)),
      part("preferences", t("shell.preferences.title"), preferenceControls()),
      client.table.may_erase && buttonRow(eraseTableButton(client)),
    ];
  };
  openSheet({ name: "menu", title: () => t("shell.menu.title"), body, onClose: release });
}
