/** The home page's ways back to the tables that are under way. */

import { el } from "../dom.js";
import { playedToday } from "../play_time.js";
import { currentProfile } from "../profiles.js";
import { language, t } from "../texts.js";
import { face, isAnimal } from "./animals.js";
import { app } from "./app.js";
import { button, icon } from "./controls.js";
import { enterClass, enterTable } from "./navigation.js";
import { classesOf, savedTables, soloTables } from "./saved_state.js";
import { emblem, gameName } from "./tiles.js";

/** @import {SavedTable} from "./saved_state.js" */

const EVENING_MS = 6 * 3600 * 1000;
/** The host clears an idle table away after this long. */
const WEEK_MS = 7 * 24 * 3600 * 1000;
const MOST_FACES = 5;

/** @param {SavedTable} saved */
const gameOf = ({ game }) => app.games.find(({ id }) => id === game)?.id;

/** @param {SavedTable} saved */
function isUnderWay(saved) {
  if (saved.code === app.client?.saved.code) return false;
  if (gameOf(saved)) return true;
  return saved.together && Date.now() - saved.at < (saved.stars ? WEEK_MS : EVENING_MS);
}

/** @param {SavedTable} saved */
function faces({ animals }) {
  const known = Array.isArray(animals) ? animals.filter(isAnimal) : [];
  const shown = known.slice(0, MOST_FACES).map((animal) => face(animal));
  return el("span", { class: "way-back-faces" }, shown);
}

/** @param {SavedTable} saved @param {string} className @param {import("../dom.js").Child[]} content */
function wayBack({ code }, className, content) {
  const attributes = { type: "button", class: className, "data-key": "way-back" };
  return el("button", { ...attributes, onclick: () => enterTable(code) }, content, icon("play"));
}

/** @param {SavedTable} saved */
function wideButton(saved) {
  const game = gameOf(saved);
  const details = [game && gameName(game), saved.together && !app.pocket && saved.code];
  return wayBack(saved, "btn main way-back", [
    emblem(game ?? "default"),
    el(
      "span",
      null,
      t(saved.together ? "shell.home.rejoin" : "shell.home.resume"),
      el("small", null, details.filter(Boolean).join(" · ")),
      saved.together && faces(saved),
    ),
  ]);
}

/** @param {SavedTable} saved */
function smallButton(saved) {
  const game = gameOf(saved) ?? "";
  return wayBack(saved, "btn small-way-back", [emblem(game), el("span", null, gameName(game))]);
}

/** With no play time left, a slip of the finger onto Home must not cost the last match its end. */
export function lastMatchButton() {
  const family = savedTables().filter(({ together }) => together);
  const last = [...family, ...soloTables(currentProfile().id)].find(
    ({ code, number }) => `${code}-${number}` === playedToday().match,
  );
  return last && gameOf(last) ? wideButton(last) : null;
}

/** @param {import("./saved_state.js").SavedClass} saved */
export function teacherButton({ code, pupils, at }) {
  const day = new Date(at).toLocaleDateString(language(), { day: "numeric", month: "long" });
  const label = t("shell.classes.mine", { count: pupils ?? 0, day });
  const open = () => enterClass({ role: "teacher", code, secret: "" });
  return button(`class-${code}`, "players", label, open, "sun");
}

/** The class that this device last taught, and the one in which it is a pupil's tablet. */
export function savedClassButtons() {
  const [[taught], [attended]] = [classesOf("teacher"), classesOf("pupil")];
  const rejoin = () => enterClass({ role: "pupil", code: attended.code, secret: "" });
  return [
    taught && teacherButton(taught),
    Date.now() - attended?.at < 2 * WEEK_MS &&
      button("back-to-class", "players", t("shell.classes.rejoin"), rejoin, "main big"),
  ];
}

/** Family tables come first. Several solo games are drawn small, to leave the games in sight. */
export function savedTableButtons() {
  const solo = soloTables(currentProfile().id).filter(isUnderWay);
  const family = savedTables().filter((saved) => saved.together && isUnderWay(saved));
  if (solo.length < 2) return [...family, ...solo].map(wideButton);
  return [
    ...family.map(wideButton),
    el(
      "section",
      { class: "solo-ways-back" },
      el("h2", null, t("shell.home.resume")),
      solo.map(smallButton),
    ),
  ];
}
