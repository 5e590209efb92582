/** The home page: pick a game, then play it, learn it or gather the family around it. */

import { el } from "../dom.js";
import { isTimeUp } from "../play_time.js";
import { currentProfile } from "../profiles.js";
import { t } from "../texts.js";
import { silence, speak } from "../voice.js";
import { albumButton } from "./album/album.js";
import { face } from "./animals.js";
import { app } from "./app.js";
import { bookletButton } from "./booklet.js";
import { button, buttonRow, screenTitle, soundButton } from "./controls.js";
import { openCodeForm } from "./join.js";
import { laboratoryButton } from "./laboratory_button.js";
import { playAgainstBots, playTogether } from "./navigation.js";
import { notify } from "./notices.js";
import { parentsButton } from "./parents.js";
import { otherLanguageButton, preferencesButton } from "./preferences.js";
import { profileButton, whoIsPlaying } from "./profile_sheets.js";
import { restPanel } from "./rest.js";
import { openRules } from "./rules.js";
import { lastMatchButton, savedClassButtons, savedTableButtons } from "./saved_table_buttons.js";
import { openSoloSetup } from "./setup.js";
import { openSheet } from "./sheets.js";
import { emblem, gameAge, gameFacts, gameName, gameTiles, openGamePicker, tint } from "./tiles.js";

/** @import {GameInfo} from "../types.js" */

const PARADE = [
  ["rabbit", "calm"],
  ["bear", "wink"],
  ["fox", "win"],
  ["frog", "tongue"],
  ["owl", "calm"],
];

export function homeScreen() {
  const [faces, resting] = [whoIsPlaying(), isTimeUp()];
  return el(
    "div",
    { class: "home" },
    el(
      "header",
      { class: faces ? "cover plain-cover" : "cover" },
      el(
        "div",
        { class: "cover-tools" },
        profileButton(),
        el("div", { class: "tools" }, soundButton(), preferencesButton()),
      ),
      screenTitle(t("shell.title")),
      el("p", null, t("shell.tagline")),
      !faces &&
        el(
          "div",
          { class: "parade" },
          PARADE.map(([animal, mood]) => face(animal, mood)),
        ),
    ),
    el(
      "main",
      { class: "home-games" },
      app.pocket?.homeStatus(),
      faces,
      albumButton(),
      !resting && savedClassButtons(),
      resting
        ? [lastMatchButton(), restPanel()]
        : [...savedTableButtons(), gameTiles(openGame), togetherButtons()],
      buttonRow(
        !resting && bookletButton(),
        !resting && laboratoryButton(),
        !resting && forClassButton(),
        parentsButton(),
        otherLanguageButton(),
      ),
    ),
  );
}

function forClassButton() {
  const open = () =>
    import("../class/teachers_sheet.js").then(
      ({ openTeachersSheet }) => openTeachersSheet(),
      () => notify(t("shell.link.try_again")),
    );
  return button("for-class", "screen", t("shell.classes.title"), open, "quiet");
}

function togetherButtons() {
  const openTogether = () => openGamePicker(playTogether);
  return el(
    "div",
    { class: "btn-row gathering" },
    button("together", "players", t("shell.home.together"), openTogether, "sun"),
    button("code", "phone", t("shell.home.code"), openCodeForm),
  );
}

/** @param {GameInfo} info */
function openGame(info) {
  const { id } = info;
  const learnFirst = info.guided && !currentProfile().learnt.includes(id);
  /** @type {(key: string, icon: string, guided: boolean) => HTMLElement} */
  const starter = (key, iconName, guided) =>
    button(
      key,
      iconName,
      t(`shell.game.${key}`),
      () => playAgainstBots(info, guided),
      guided === learnFirst ? "main big" : "big",
    );
  const together = () => playTogether(info);
  const starters = () => {
    const play = starter("play", "play", false);
    const learn = info.guided && starter("learn", "hand-point", true);
    return learnFirst ? [learn, play] : [play, learn];
  };
  openSheet({
    name: "game",
    title: () => gameName(id),
    onClose: silence,
    body: () => [
      el(
        "div",
        { class: `game-poster ${tint(info)}` },
        emblem(id),
        gameAge(info),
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
            button("together", "players", t("shell.game.together"), together, "tall"),
        ),
      ),
    ],
  });
  speak(`${gameName(id)}. ${t(`games.${id}.pitch`)}`, { interrupt: true });
}
