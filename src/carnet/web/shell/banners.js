/** What holds a game up: someone away, or a pause. */

import { el } from "../dom.js";
import { playerName, t } from "../texts.js";
import { face } from "./animals.js";
import { button, icon } from "./controls.js";
import { giveButtons } from "./players.js";

/** @import {Player, Round} from "../types.js" */
/** @import {Session} from "./session.js" */

/**
 * @param {Session} session
 * @param {Player} player
 */
function absence(session, player) {
  const gifts = giveButtons(session, player);
  if (player.stand_in && !gifts.length) return null;
  const standIn = () => session.ask({ type: "stand_in", player: player.id });
  return el(
    "div",
    { class: "strip", "data-key": `away-${player.id}` },
    face(player.animal, "yawn"),
    el("p", null, t("shell.play.away", { name: playerName(player) })),
    !player.stand_in && button("stand-in", "bot", t("shell.play.stand_in"), standIn),
    gifts,
  );
}

/**
 * @param {Session} session
 * @param {Round} round
 */
export function banners(session, round) {
  if (session.seated.phase !== "playing") return [];
  const watching = session.mine.length > 0 && !round.seats.some(({ mine }) => mine);
  return [
    ...round.seats
      .filter(({ away, bot }) => away && !bot)
      .map((player) => absence(session, player)),
    watching &&
      el(
        "div",
        { class: "strip", "data-key": "watching" },
        icon("eye"),
        el("p", null, t("shell.play.watching")),
      ),
  ];
}

/**
 * @param {Session} session
 * @param {Round} round
 */
export function pausePanel(session, round) {
  const asked = round.paused === "asked";
  const mayResume = asked && (session.seated.host || round.seats.some(({ mine }) => mine));
  const resume = () => session.ask({ type: "resume" });
  return interruption("paused", "pause", t("shell.play.pause"), [
    !asked && el("p", null, t("shell.play.paused_away")),
    mayResume && button("resume", "play", t("shell.play.resume"), resume, "main big"),
  ]);
}

/** A browser never fetches a failed module twice: only a new page can. */
export function reloadPanel() {
  return interruption("unloadable", "hourglass", t("shell.link.oops"), [
    el("p", null, t("shell.link.try_again")),
    button("retry", "arrow-clockwise", t("shell.link.retry"), () => location.reload(), "main big"),
  ]);
}

/**
 * @param {string} key
 * @param {string} iconName
 * @param {string} title
 * @param {import("../dom.js").Child[]} content
 */
function interruption(key, iconName, title, content) {
  return el(
    "div",
    { class: "veil", "data-key": key },
    el(
      "section",
      { class: "panel" },
      el("div", { class: "medallion" }, icon(iconName)),
      el("h2", { tabindex: -1, "data-focus": true }, title),
      content,
    ),
  );
}
