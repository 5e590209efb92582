/** The end of a game: who won and why, a gage perhaps, and what to do next. */

import { el } from "../dom.js";
import { playSound } from "../sound.js";
import { ending, playerName, t } from "../texts.js";
import { speak } from "../voice.js";
import { face } from "./animals.js";
import { button, buttonRow, icon, iconButton } from "./controls.js";
import { gagePanel } from "./gages.js";
import { waitingForHost } from "./menu.js";
import { leaveTable } from "./navigation.js";
import { eveningScore } from "./players.js";
import { openReplay } from "./replay.js";
import { audience } from "./session.js";

/** @import {Outcome, Round, View} from "../types.js" */
/** @import {Session} from "./session.js" */

const CONFETTI = 14;

/**
 * @param {Round} round
 * @param {View} view
 */
function verdict(round, view) {
  const { winners, losers, reason } = /** @type {Outcome} */ (view.outcome);
  const { seat } = view;
  const beaten = seat !== null && !winners.includes(seat) && winners.length + losers.length > 0;
  const comfort = beaten ? t("shell.end.comfort") : "";
  const cheers = !beaten && winners.length > 0;
  const { title, why } = ending(round.game, view, audience(round, seat));
  // A guided game is cut short on purpose, which is no news to a child who has just won it.
  const learnt = round.guided && cheers && reason === "stopped";
  return { title, why: learnt ? t("shell.end.learnt") : why, comfort, cheers };
}

/**
 * @param {Round} round
 * @param {View} view
 */
export function announceEnd(round, view) {
  const { title, why, comfort, cheers } = verdict(round, view);
  playSound(cheers ? "win" : "lose");
  speak([title, why, comfort].join(" "), { interrupt: true });
}

/**
 * @param {Session} session
 * @param {Round} round
 * @param {Outcome} outcome
 */
function podium(session, round, { winners, losers, scores }) {
  const scored = scores.some(Boolean);
  const figures = round.seats.map((player, seat) => {
    const won = winners.includes(seat);
    const mood = won ? "win" : losers.includes(seat) ? "lose" : "calm";
    return el(
      "li",
      { class: `figure-${mood}`, "data-key": player.id },
      el(
        "span",
        { class: "honours" },
        won &&
          el(
            "span",
            { class: "laurel", role: "img", "aria-label": t("shell.end.winner") },
            icon("crown"),
          ),
        session.visit.together && eveningScore(player),
      ),
      face(player.animal, mood),
      el("strong", null, playerName(player)),
      scored && el("small", null, t("shell.end.points", { count: scores[seat] })),
    );
  });
  return el(
    "ul",
    { class: winners.length > 1 || round.seats.length > 4 ? "podium crowded" : "podium" },
    figures,
  );
}

/**
 * @param {Session} session
 * @param {Round} round
 */
function nextSteps(session, round) {
  const { host, code } = session.seated;
  const again = t(round.guided ? "shell.end.for_real" : "shell.end.again");
  const otherGame = () =>
    session.visit.together ? session.ask({ type: "lobby" }) : leaveTable(session);
  const replay = () => openReplay(code, round.number, round.game);
  return el(
    "div",
    { class: "next-steps" },
    host
      ? button(
          "again",
          round.guided ? "play" : "arrow-clockwise",
          again,
          () => session.ask({ type: "start" }),
          "main big",
        )
      : waitingForHost(session),
    buttonRow(
      host &&
        button(
          "other-game",
          session.visit.together ? "players" : "home",
          t("shell.end.other_game"),
          otherGame,
        ),
      button("replay", "eye", t("shell.replay.title"), replay),
    ),
  );
}

/**
 * @param {Session} session
 * @param {Round} round
 * @param {View} view
 * @param {() => void} fold Puts the panel away, to look at the last cards.
 */
export function endPanel(session, round, view, fold) {
  const outcome = /** @type {Outcome} */ (view.outcome);
  const { title, why, comfort, cheers } = verdict(round, view);
  const confetti = Array.from({ length: CONFETTI }, () => el("i"));
  return el(
    "div",
    { class: "veil veil-end", "data-key": "end" },
    cheers && el("div", { class: "confetti" }, confetti),
    el(
      "section",
      { class: "panel ending" },
      el(
        "div",
        { class: "verdict" },
        podium(session, round, outcome),
        el("h2", { tabindex: -1, "data-focus": true, "aria-describedby": "why" }, title),
        el("p", { id: "why" }, why),
        comfort && el("p", { class: "comfort" }, comfort),
      ),
      gagePanel(session, round, outcome),
      nextSteps(session, round),
      iconButton("fold", "close", t("shell.end.fold"), fold),
    ),
  );
}

/** @param {() => void} unfold */
export function foldedEnd(unfold) {
  const back = button("unfold", "trophy", t("shell.end.unfold"), unfold, "main");
  back.toggleAttribute("data-focus");
  return el("div", { class: "folded-end", "data-key": "folded-end" }, back);
}
