/** The end of a game: who won and why, a gage perhaps, and what to do next. */

import { el } from "../dom.js";
import { playSound } from "../sound.js";
import { ending, playerName, t } from "../texts.js";
import { speak } from "../voice.js";
import { face } from "./animals.js";
import { button, buttonRow, icon, iconButton, labelled, tapped } from "./controls.js";
import { gagePanel } from "./gages.js";
import { waitingForHost } from "./menu.js";
import { leaveTable } from "./navigation.js";
import { eveningScore } from "./players.js";
import { openReplay } from "./replay.js";

/** @import {Outcome, View} from "../types.js" */
/** @import {TableClient} from "./table_client.js" */

const CONFETTI = 14;

/** @param {TableClient} client @param {View} view */
function verdict(client, view) {
  const { winners, losers, reason } = /** @type {Outcome} */ (view.outcome);
  const { seat } = view;
  const beaten = seat !== null && !winners.includes(seat) && winners.length + losers.length > 0;
  const comfort = beaten ? t("shell.end.comfort") : "";
  const cheers = !beaten && winners.length > 0;
  const { title, why } = ending(view.game, view, client.audience(seat));
  // A tutorial stops early on purpose, so a child who wins it is not told that it was stopped.
  const learnt = client.round.guided && cheers && reason === "stopped";
  return { title, why: learnt ? t("shell.end.learnt") : why, comfort, cheers };
}

/** @param {TableClient} client @param {View} view */
export function announceEnd(client, view) {
  const { title, why, comfort, cheers } = verdict(client, view);
  playSound(cheers ? "win" : "lose");
  speak([title, why, comfort].join(" "), { interrupt: true });
}

/** @param {TableClient} client @param {Outcome} outcome */
function podium(client, { winners, losers, scores }) {
  const { seats } = client.round;
  const scored = scores.some(Boolean);
  const figures = seats.map((player, seat) => {
    const won = winners.includes(seat);
    const mood = won ? "win" : losers.includes(seat) ? "lose" : "calm";
    return el(
      "li",
      { class: `figure-${mood}`, "data-key": player.id },
      el(
        "span",
        { class: "honours" },
        won && labelled("laurel", t("shell.end.winner"), icon("crown")),
        client.saved.together && eveningScore(player),
      ),
      face(player.animal, mood),
      el("strong", null, playerName(player)),
      scored && el("small", null, t("shell.end.points", { count: scores[seat] })),
    );
  });
  return el(
    "ul",
    { class: winners.length > 1 || seats.length > 4 ? "podium crowded" : "podium" },
    figures,
  );
}

/** @param {TableClient} client */
function nextSteps(client) {
  const { round } = client;
  const { host, code } = client.table;
  const again = t(round.guided ? "shell.end.for_real" : "shell.end.again");
  const otherGame = () =>
    client.saved.together ? client.ask({ type: "lobby" }) : leaveTable(client);
  const replay = () => openReplay(code, round.number, round.game);
  const start = () => client.ask({ type: "start" });
  const againIcon = round.guided ? "play" : "arrow-clockwise";
  const otherIcon = client.saved.together ? "players" : "home";
  return el(
    "div",
    { class: "next-steps" },
    host
      ? tapped("careful", button("again", againIcon, again, start, "main big"))
      : waitingForHost(client),
    buttonRow(
      host && button("other-game", otherIcon, t("shell.end.other_game"), otherGame),
      button("replay", "eye", t("shell.replay.title"), replay),
    ),
  );
}

/**
 * @param {TableClient} client
 * @param {View} view
 * @param {() => void} fold Puts the panel away, to look at the last cards.
 */
export function endPanel(client, view, fold) {
  const outcome = /** @type {Outcome} */ (view.outcome);
  const { title, why, comfort, cheers } = verdict(client, view);
  const gages = gagePanel(client, outcome);
  const confetti = Array.from({ length: CONFETTI }, () => el("i"));
  return el(
    "div",
    { class: "veil veil-end", "data-key": "end" },
    cheers && el("div", { class: "confetti" }, confetti),
    el(
      "section",
      { class: `panel ending${gages ? " with-gages" : ""}` },
      el(
        "div",
        { class: "verdict" },
        podium(client, outcome),
        el("h2", { tabindex: -1, "data-focus": true, "aria-describedby": "why" }, title),
        el("p", { id: "why" }, why),
        comfort && el("p", { class: "comfort" }, comfort),
      ),
      gages,
      nextSteps(client),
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
