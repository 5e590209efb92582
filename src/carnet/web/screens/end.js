/** The end of a game: who won and why, a gage perhaps, and what to do next. */

import { el } from "../dom.js";
import { isTimeUp } from "../play_time.js";
import { playSound } from "../sound.js";
import { ending, t } from "../texts.js";
import { speak } from "../voice.js";
import { rewardButtons, rewardWords } from "./album/rewards.js";
import { app } from "./app.js";
import { button, buttonRow, iconButton } from "./controls.js";
import { gagePanel } from "./gages.js";
import { startMatch } from "./matches.js";
import { waitingForHost } from "./menu.js";
import { leaveTable } from "./navigation.js";
import { praiseLine, praises } from "./praise.js";
import { openReplay } from "./replay.js";
import { restSteps } from "./rest.js";
import { podium, reasonIcon } from "./result.js";

/** @import {Layout} from "../table/types.js" */
/** @import {Outcome, View} from "../types.js" */
/** @import {TableClient} from "./table_client.js" */

const CONFETTI = 14;

/** @param {TableClient} client @param {View} view */
function verdict(client, view) {
  const { winners, losers } = /** @type {Outcome} */ (view.outcome);
  const { seat } = view;
  const { played, guided } = client.round;
  const { title, why } = ending(view.game, view, client.audience(seat), client.round);
  const praise = praises(client, view);
  if (!played) return { title, why, praise, comfort: "", cheers: false };
  const beaten = seat !== null && !winners.includes(seat) && winners.length + losers.length > 0;
  const cheers = !beaten && winners.length > 0;
  const learnt = guided && seat !== null ? t("shell.end.learnt") : "";
  const hope = praise.length ? "" : t("shell.end.comfort");
  return { title, why, praise, comfort: beaten ? hope : learnt, cheers };
}

/** @param {TableClient} client @param {View} view */
export function announceEnd(client, view) {
  const { title, why, praise, comfort, cheers } = verdict(client, view);
  const praised = praise.map(({ text }) => text);
  if (client.round.played) playSound(cheers ? "win" : "lose");
  speak([title, why, ...praised, comfort, ...rewardWords(client.table)].join(" "), {
    interrupt: true,
  });
}

/** @param {TableClient} client */
function nextSteps(client) {
  if (isTimeUp() && client.mine.length) return restSteps(client);
  if (app.classPage?.nextSteps) return app.classPage.nextSteps(client);
  const { round } = client;
  const { host, code } = client.table;
  const again = t(round.guided ? "shell.end.for_real" : "shell.end.again");
  const otherGame = () =>
    client.saved.together ? client.ask({ type: "lobby" }) : leaveTable(client);
  const replay = () => openReplay(code, round.number, round.game);
  const start = () => startMatch(client);
  const againIcon = round.guided ? "play" : "arrow-clockwise";
  const otherIcon = client.saved.together ? "players" : "home";
  return el(
    "div",
    { class: "next-steps" },
    host ? button("again", againIcon, again, start, "main big") : waitingForHost(client),
    buttonRow(
      host && button("other-game", otherIcon, t("shell.end.other_game"), otherGame),
      button("replay", "replay", t("shell.replay.title"), replay),
    ),
  );
}

/**
 * @param {TableClient} client
 * @param {View} view
 * @param {Layout | null} layout
 * @param {() => void} fold Puts the panel away, to look at the last cards.
 */
export function endPanel(client, view, layout, fold) {
  const outcome = /** @type {Outcome} */ (view.outcome);
  const { title, why, praise, comfort, cheers } = verdict(client, view);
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
        podium(client.round, view, layout, client.saved.together),
        el("h2", { tabindex: -1, "data-focus": true, "aria-describedby": "why" }, title),
        el("p", { id: "why", class: "reason" }, reasonIcon(client.round, view), why),
        praise.map(praiseLine),
        comfort && el("p", { class: "comfort" }, comfort),
        rewardButtons(client.table),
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
