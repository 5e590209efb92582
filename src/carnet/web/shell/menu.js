/** The menu of a game in progress, and leaving a table. */

import { el } from "../dom.js";
import { playerName, t } from "../texts.js";
import { button, buttonRow, icon, part } from "./controls.js";
import { openInvitation } from "./invite.js";
import { goHome, leaveTable } from "./navigation.js";
import { playerCards } from "./players.js";
import { preferenceControls } from "./preferences.js";
import { confirmFirst, openSheet } from "./sheets.js";

/** @import {Session} from "./session.js" */

/** @param {Session} session */
function mayPause(session) {
  const { phase, host, round } = session.seated;
  return phase === "playing" && !round?.paused && (host || round?.seats.some(({ mine }) => mine));
}

/**
 * Stops the clock while a sheet is open, unless it is stopped already.
 * @param {Session} session
 * @returns {() => void} Starts it again.
 */
export function holdGame(session) {
  if (!mayPause(session)) return () => {};
  session.request({ type: "pause" });
  return () => session.request({ type: "resume" });
}

/** @param {Session} session */
export function waitingForHost(session) {
  const host = session.seated.players.find((player) => player.host);
  const text = host
    ? t("shell.lobby.wait_for", { name: playerName(host) })
    : t("shell.lobby.wait_for_screen");
  return el("p", { class: "patience" }, icon("hourglass"), text);
}

/**
 * Alone with bots there is nobody to tell, and a game in progress is kept.
 * @param {Session} session
 */
export function askToLeave(session) {
  if (!session.visit.together) {
    if (session.seated.phase === "playing") goHome();
    else leaveTable(session);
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
        button("leave", "remove", t("shell.leave.for_good"), () => leaveTable(session)),
      ),
    ],
  });
}

/** @param {Session} session */
export function openMenu(session) {
  const openedIn = session.seated.phase;
  const release = session.alone ? holdGame(session) : () => {};
  /** @param {() => void} close */
  const body = (close) => {
    const { host, phase, players, round } = session.seated;
    if (phase !== openedIn || !round) return null;
    const pause = () => {
      close();
      session.ask({ type: "pause" });
    };
    const lastMinutes = () => {
      close();
      session.ask({ type: "last_minutes" });
    };
    const question = {
      title: t("shell.menu.stop_title"),
      text: t("shell.menu.stop_help"),
      icon: "stop",
      yes: t("shell.menu.stop"),
    };
    const stop = () => confirmFirst(question, () => session.ask({ type: "stop" }));
    const playing = phase === "playing";
    const takesPart = playing && (host || round.seats.some(({ mine }) => mine));
    return [
      buttonRow(
        takesPart && button("pause", "pause", t("shell.play.pause"), pause, "tall"),
        playing &&
          host &&
          button("last-minutes", "hourglass", t("shell.menu.last_minutes"), lastMinutes, "tall"),
        playing && host && button("stop", "stop", t("shell.menu.stop"), stop, "tall"),
        button("invite", "invite", t("shell.invite.title"), () => openInvitation(session), "tall"),
      ),
      part("players", t("shell.players.title"), playerCards(session, players)),
      part("preferences", t("shell.preferences.title"), preferenceControls()),
    ];
  };
  openSheet({ name: "menu", title: () => t("shell.menu.title"), body, onClose: () => release() });
}
