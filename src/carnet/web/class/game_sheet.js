/** The game of every table or of one: its rules, its size, and its bots. */

import { el } from "../dom.js";
import { app, gameInfo, refresh } from "../screens/app.js";
import { button, buttonRow } from "../screens/controls.js";
import { inForce, savedSettings, withChange } from "../screens/game_settings.js";
import { houseRules, levelChoice, smallChildrenSwitch, tableControls } from "../screens/setup.js";
import { openSheet } from "../screens/sheets.js";
import { emblem, gameName, tint } from "../screens/tiles.js";
import { t } from "../texts.js";
import { confirmStop } from "./commands.js";
import { openSeatingSheet } from "./seating_sheet.js";

/** @import {Change, GameSettings} from "../screens/game_settings.js" */
/** @import {GameInfo} from "../types.js" */
/** @import {TeacherPage} from "./teacher_page.js" */
/** @import {Choice} from "./types.js" */

/** @param {Choice} choice */
export const sizeOf = ({ game, size }) => size ?? gameInfo(game).usual_players;

/** @param {Choice} choice @returns {GameSettings} */
export function settingsOf(choice) {
  const { options, minutes, level, small_children } = choice;
  const { own } = savedSettings(gameInfo(choice.game));
  const values = { size: sizeOf(choice), options, minutes, level };
  return { own: { ...own, ...values }, small_children, exceptions: [] };
}

/** A class cannot keep an exception to the preset, so the rules in force are then spelt out. @type {(info: GameInfo, settings: GameSettings) => Choice} */
function choiceOf(info, settings) {
  const altered = settings.exceptions.some((name) => /^(options\.|minutes)/.test(name));
  const { options, minutes } = altered ? inForce(info, settings) : settings.own;
  const { size, level } = settings.own;
  const small_children = settings.small_children && !altered;
  return { game: info.id, size, options, minutes, small_children, level };
}

/** The tables stay as they are if the game allows it. @type {(info: GameInfo, size: number | null) => Choice} */
const bookletChoice = (info, size) => ({
  game: info.id,
  size: size !== null && info.players.includes(size) ? size : null,
  options: {},
  minutes: 0,
  small_children: false,
  level: "normal",
});

/** @type {(current: GameInfo, onPick: (info: GameInfo) => void) => HTMLElement} */
function gameButtons(current, onPick) {
  const buttons = app.games.map((info) =>
    el(
      "button",
      {
        type: "button",
        class: `game-choice ${tint(info)}`,
        "data-key": `game-${info.id}`,
        "aria-pressed": info === current,
        onclick: () => info !== current && onPick(info),
      },
      emblem(info.id),
      gameName(info.id),
    ),
  );
  return el("div", { class: "game-choices" }, buttons);
}

/** @param {TeacherPage} page @param {number | null} table Null is every table. */
export function openGameSheet(page, table) {
  const before = table === null ? page.frame.choice : page.frame.choices[table];
  let [info, settings] = [gameInfo(before.game), settingsOf(before)];
  /** @param {GameInfo} picked */
  const pick = (picked) => {
    const size = page.frame.tables.length ? sizeOf(before) : null;
    [info, settings] = [picked, settingsOf(bookletChoice(picked, size))];
    refresh();
  };
  /** @param {Change} changes */
  const change = (changes) => {
    settings = withChange(settings, changes);
    refresh();
  };
  /** @param {boolean} stopFirst */
  const choose = async (stopFirst) => {
    const request = { type: "choose", choice: choiceOf(info, settings), table };
    // It is asked before any match is stopped, as it may be refused; and after, to leave the ending.
    if (!(await page.ask(request)) || !sheet.open) return;
    if (stopFirst && (await page.ask({ type: "command", order: "stop", table })))
      await page.ask(request);
    sheet.close();
    const resized = !page.frame.tables.length || settings.own.size !== sizeOf(before);
    if (table === null && resized) openSeatingSheet(page);
  };
  const foot = () => {
    const tables = table === null ? page.frame.tables : [page.frame.tables[table]];
    if (!tables.some((each) => each?.phase === "playing"))
      return button("choose", "check", t("class.save"), () => choose(false), "main");
    const now = () => confirmStop(table, () => choose(true));
    return [
      button("choose", "hourglass", t("class.game.after"), () => choose(false), "main"),
      button("choose-now", "stop", t("class.game.now"), now),
    ];
  };
  const body = () => {
    const preset = info.small_children;
    const hasPreset = preset.minutes > 0 || Object.keys(preset.options).length > 0;
    return [
      gameButtons(info, pick),
      el(
        "div",
        { class: "part" },
        tableControls({ ...info, gage: false }, inForce(info, settings), info.players, change),
        hasPreset && smallChildrenSwitch(settings, t("shell.setup.small_help"), change),
        settings.own.size > 1 &&
          levelChoice(info, settings.own.level, null, (level) => change({ level })),
      ),
      houseRules(info, settings, change),
      el("div", { class: "booklet-order" }, buttonRow(foot())),
    ];
  };
  const title = () =>
    table === null ? t("class.game.title") : t("class.game.of_table", { number: table + 1 });
  const sheet = openSheet({ name: "class-game", title, body });
}
