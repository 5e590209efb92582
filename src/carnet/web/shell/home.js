/** The home page: pick a game, then play it, learn it or gather the family around it. */

import { el } from "../dom.js";
import { t } from "../texts.js";
import { hush, speak } from "../voice.js";
import { face, myAnimal } from "./animals.js";
import { app } from "./app.js";
import { bookletButton } from "./booklet.js";
import { button, buttonRow, icon, iconButton, screenTitle, soundButton } from "./controls.js";
import { openCodeForm } from "./join.js";
import { hasPlayed, visits } from "./memory.js";
import { enterTable, playAgainstBots, playTogether } from "./navigation.js";
import { openPreferences, openProfile, otherLanguageButton } from "./preferences.js";
import { openRules } from "./rules.js";
import { openSoloSetup } from "./setup.js";
import { openSheet } from "./sheets.js";
import { emblem, gameFacts, gameName, gameTiles, tint } from "./tiles.js";

/** @import {GameInfo} from "../types.js" */

const EVENING_MS = 6 * 3600 * 1000;
const PARADE = [
  ["rabbit", "calm"],
  ["bear", "wink"],
  ["fox", "win"],
  ["frog", "tongue"],
  ["owl", "calm"],
];

export function homeScreen() {
  return el(
    "div",
    { class: "home" },
    el(
      "header",
      { class: "cover" },
      el("div", { class: "cover-tools" }, profileButton(), tools()),
      screenTitle(t("shell.title")),
      el("p", null, t("shell.tagline")),
      el(
        "div",
        { class: "parade" },
        PARADE.map(([animal, mood]) => face(animal, mood)),
      ),
    ),
    el(
      "main",
      { class: "home-games" },
      wayBack(),
      gameTiles(openGame),
      gathering(),
      buttonRow(extras()),
    ),
  );
}

function gathering() {
  return el(
    "div",
    { class: "btn-row gathering" },
    button("together", "players", t("shell.home.together"), openTogether, "sun"),
    button("code", "phone", t("shell.home.code"), openCodeForm),
  );
}

/** Quiet buttons for grown-ups, at the foot of the page. */
function extras() {
  return [bookletButton(), otherLanguageButton()];
}

function tools() {
  return el(
    "div",
    { class: "tools" },
    soundButton(),
    iconButton("preferences", "settings", t("shell.preferences.title"), openPreferences),
  );
}

function profileButton() {
  return el(
    "button",
    {
      type: "button",
      class: "round-btn profile",
      "data-key": "profile",
      "aria-label": t("shell.join.title"),
      onclick: openProfile,
    },
    face(myAnimal()),
  );
}

/** @param {import("./memory.js").Visit} visit */
function isWorthReturning({ code, game, together, at }) {
  if (code === app.session?.visit.code) return false;
  return app.games.some(({ id }) => id === game) || (together && Date.now() - at < EVENING_MS);
}

function wayBack() {
  const visit = visits().find(isWorthReturning);
  if (!visit) return null;
  const game = app.games.find(({ id }) => id === visit.game)?.id;
  return el(
    "button",
    {
      type: "button",
      class: "btn main way-back",
      "data-key": "way-back",
      onclick: () => enterTable(visit.code),
    },
    emblem(game ?? "default"),
    el(
      "span",
      null,
      t(game ? "shell.home.resume" : "shell.home.rejoin"),
      el("small", null, game ? gameName(game) : visit.code),
    ),
    icon("play"),
  );
}

function openTogether() {
  openSheet({
    name: "games",
    title: () => t("shell.lobby.which_game"),
    body: () => [gameTiles(playTogether)],
  });
}

/** @param {GameInfo} info */
function openGame(info) {
  const { id } = info;
  const learnFirst = info.guided && !hasPlayed(id);
  /** @type {(key: string, icon: string, guided: boolean) => HTMLElement} */
  const starter = (key, iconName, guided) =>
    button(
      key,
      iconName,
      t(`shell.game.${key}`),
      () => playAgainstBots(info, guided),
      guided === learnFirst ? "main big" : "big",
    );
  const starters = () => {
    const play = starter("play", "play", false);
    const learn = info.guided && starter("learn", "hand-point", true);
    return learnFirst ? [learn, play] : [play, learn];
  };
  openSheet({
    name: "game",
    title: () => gameName(id),
    onClose: hush,
    body: () => [
      el(
        "div",
        { class: `game-poster ${tint(info)}` },
        emblem(id),
        el("p", { class: "lead" }, t(`games.${id}.pitch`)),
        gameFacts(info),
      ),
      el(
        "div",
        { class: "game-actions" },
        el("div", { class: "starters" }, starters()),
        buttonRow(
          button("rules", "rules", t("shell.rules.title"), () => openRules(info), "tall"),
          button("setup", "settings", t("shell.setup.title"), () => openSoloSetup(info), "tall"),
          info.players.some((size) => size > 1) &&
            button(
              "together",
              "players",
              t("shell.game.together"),
              () => playTogether(info),
              "tall",
            ),
        ),
      ),
    ],
  });
  speak(`${gameName(id)}. ${t(`games.${id}.pitch`)}`, { interrupt: true });
}
