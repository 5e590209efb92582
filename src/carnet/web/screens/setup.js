/** How a game will be played: table size, house rules, timer, gages. It is remembered. */

import { el } from "../dom.js";
import { FITTED } from "../profiles/fitted_level.js";
import { currentProfile } from "../profiles.js";
import { optionName, optionValue, t } from "../texts.js";
import { gameInfo, refresh } from "./app.js";
import { confirmFirst, crossedOut } from "./confirm.js";
import { button, choice, icon, part, toggle } from "./controls.js";
import { facesSwitch } from "./faces.js";
import {
  inForce,
  isTaken,
  levelChoices,
  rememberChange,
  savedSettings,
  tableSettings,
  timerChoices,
  withChange,
} from "./game_settings.js";
import { helpControls } from "./helps.js";
import { levelThatFits } from "./matches.js";
import { playAgainstBots } from "./navigation.js";
import { openSheet } from "./sheets.js";

/** @import {Profile} from "../profiles/profile.js" */
/** @import {GameInfo, OptionValue} from "../types.js" */
/** @import {Change, GameSettings, Setup} from "./game_settings.js" */
/** @import {TableClient} from "./table_client.js" */

/** @typedef {(change: Change) => unknown} OnChange */

/**
 * @param {GameInfo} info
 * @param {string} level
 * @param {Profile | null} child Whose results « À ma taille » would follow.
 * @param {(level: string) => unknown} onChange
 */
export function levelChoice(info, level, child, onChange) {
  const fits = child && level === FITTED && levelName(levelThatFits(info, child));
  const fittedHelp = fits ? t("profiles.fitted_help", { level: fits }) : "";
  const help = info.skill ? fittedHelp : t("shell.setup.level_is_pace");
  return choice(
    { key: "level", icon: "bot", label: t("shell.setup.level"), help },
    child ? levelChoices(info) : info.levels,
    level,
    levelName,
    onChange,
  );
}

/** @param {string} level */
export function levelName(level) {
  return t(`shell.levels.${level}`);
}

/** @param {GameSettings} settings @param {string} help @param {OnChange} change */
export function smallChildrenSwitch({ small_children: on }, help, change) {
  return toggle(
    { key: "small-children", icon: "teddy", label: t("shell.setup.small"), help },
    on,
    (small_children) => change({ small_children }),
  );
}

/** @param {GameInfo} info @param {Setup} setup @param {number[]} sizes @param {OnChange} change */
export function tableControls(info, setup, sizes, change) {
  return [
    sizes.length > 1 &&
      choice(
        { key: "size", icon: "players", label: t("shell.setup.size") },
        sizes,
        setup.size,
        String,
        (size) => change({ size }),
      ),
    choice(
      {
        key: "minutes",
        icon: "hourglass",
        label: t("shell.setup.timer"),
        help: t("shell.setup.timer_help"),
      },
      timerChoices(info),
      setup.minutes,
      (count) => (count ? t("shell.game.minutes", { count }) : t("shell.setup.no_timer")),
      (minutes) => change({ minutes }),
    ),
    info.gage &&
      toggle(
        {
          key: "gages",
          icon: "gift",
          label: t("shell.setup.gages"),
          help: t("shell.setup.gages_help"),
        },
        setup.gages,
        (gages) => change({ gages }),
      ),
  ];
}

/** @param {GameInfo} info @param {GameSettings} settings @param {OnChange} change */
export function houseRules(info, settings, change) {
  const [own, shown] = [settings.own.options, inForce(info, settings).options];
  const controls = info.options.map(({ name, values, default: usual }) => {
    const help = t(`games.${info.id}.options.${name}.help`);
    const caption = { key: `option-${name}`, label: optionName(info.id, name), help };
    /** @param {OptionValue} picked */
    const set = (picked) => change({ options: { [name]: picked } });
    // The family's rules must still hold together when the preset is turned off.
    const free = values.filter(
      (each) => !isTaken(info, shown, name, each) && !isTaken(info, own, name, each),
    );
    const value = shown[name] ?? usual;
    return choice(caption, free, value, (each) => optionValue(info.id, name, each), set);
  });
  const changed = info.options.some(({ name, default: usual }) => (own[name] ?? usual) !== usual);
  const options = Object.fromEntries(Object.keys(shown).map((name) => [name, null]));
  const reset = () => askToReset(() => change({ options }));
  return (
    controls.length > 0 &&
    part(
      "house-rules",
      t("rules.headings.options"),
      controls,
      changed && button("reset", "arrow-counter", t("shell.setup.reset"), reset, "quiet"),
    )
  );
}

/** @param {() => unknown} act */
function askToReset(act) {
  confirmFirst({
    title: t("shell.setup.reset_title"),
    text: t("shell.setup.reset_text"),
    no: { pictures: [icon("home"), icon("check")], label: t("shell.setup.keep") },
    answers: { yes: { pictures: [crossedOut(icon("home")), icon("rules")], act } },
  });
}

/** @param {GameInfo} info */
export function openSoloSetup(info) {
  /** @type {OnChange} */
  const change = (changes) => {
    rememberChange(info, changes);
    refresh();
  };
  const body = () => {
    const settings = savedSettings(info);
    const shown = inForce(info, settings);
    return [
      el(
        "div",
        { class: "part" },
        smallChildrenSwitch(settings, t("shell.setup.small_solo_help"), change),
        shown.size > 1 &&
          levelChoice(info, shown.level, currentProfile(), (level) => change({ level })),
        tableControls(info, shown, info.players, change),
      ),
      houseRules(info, settings, change),
      helpControls(info, shown.helps, (helps) => change({ helps })),
      el(
        "div",
        { class: "sheet-foot" },
        button("play", "play", t("shell.game.play"), () => playAgainstBots(info, false), "main"),
      ),
    ];
  };
  openSheet({ name: "setup", title: () => t("shell.setup.title"), body });
}

/** @param {TableClient} client */
export function openTableSetup(client) {
  const body = () => {
    const { next, host, players } = client.table;
    if (!host) return null;
    const info = gameInfo(next.game);
    /** @type {OnChange} */
    const change = async (changes) => {
      if (await client.change({ type: "change", ...changes })) rememberChange(info, changes);
    };
    let settings = tableSettings(info, next);
    for (const { type: _, ...changes } of client.unanswered("change"))
      settings = withChange(settings, changes);
    const preset = info.small_children;
    const hasPreset = preset.minutes > 0 || Object.keys(preset.options).length > 0;
    // The room seats every person whom the game can hold, so a smaller size would change nothing.
    const people = players.filter(({ bot }) => !bot).length;
    const sizes = info.players.filter((size) => size >= people);
    return [
      el(
        "div",
        { class: "part" },
        hasPreset && smallChildrenSwitch(settings, t("shell.setup.small_help"), change),
        tableControls(info, inForce(info, settings), sizes, change),
        facesSwitch(client),
      ),
      houseRules(info, settings, change),
    ];
  };
  openSheet({ name: "setup", title: () => t("shell.setup.title"), body });
}
