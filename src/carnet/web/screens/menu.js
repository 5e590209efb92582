/** The menu of a game in progress, and leaving a table. */

import { el } from "../dom.js";
import { playerName, t } from "../texts.js";
import { button, buttonRow, icon, part } from "./controls.js";
import { inviteButton } from "./invite.js";
import { goHome, leaveTable } from "./navigation.js";
import { playerCards } from "./players.js";
import { preferenceControls } from "./preferences.js";
import { confirmFirst, openSheet } from "./sheets.js";

/** @import {TableClient} from "./table_client.js" */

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
        button("leave", "remove", t("shell.leave.for_good"), () => leaveTable(client)),
      ),
    ],
  });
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
    const [pause, lastMinutes] = ["pause", "last_minutes"].map(closeAndAsk);
    const question = {
      title: t("shell.menu.stop_title"),
      text: t("shell.menu.stop_help"),
      icon: "stop",
      yes: t("shell.menu.stop"),
    };
    const stop = () => confirmFirst(question, () => client.ask({ type: "stop" }));
    const leads = host && phase === "playing";
    return [
      buttonRow(
        takesPart(client) && button("pause", "pause", t("shell.play.pause"), pause, "tall"),
        leads &&
          button("last-minutes", "hourglass", t("shell.menu.last_minutes"), lastMinutes, "tall"),
        leads && button("stop", "stop", t("shell.menu.stop"), stop, "tall"),
        inviteButton(client, "tall"),
      ),
      part("players", t("shell.players.title"), playerCards(client, players)),
      part("preferences", t("shell.preferences.title"), preferenceControls()),
    ];
  };
  openSheet({ name: "menu", title: () => t("shell.menu.title"), body, onClose: release });
}
