/** How a game will be played: table size, house rules, timer, gages. It is remembered. */

import { el } from "../dom.js";
import { remember } from "../storage.js";
import { optionName, optionValue, t } from "../texts.js";
import { gameInfo, refresh } from "./app.js";
import { button, choice, part, toggle } from "./controls.js";
import { helpControls } from "./helps.js";
import { playAgainstBots } from "./navigation.js";
import {
  NO_HELPS,
  rememberSetup,
  SMALL_CHILD_HELPS,
  timerChoices,
  usualHelps,
  usualLevel,
  usualSetup,
} from "./saved_state.js";
import { openSheet } from "./sheets.js";

/** @import {GameInfo, OptionValue} from "../types.js" */
/** @import {Setup} from "./saved_state.js" */
/** @import {TableClient} from "./table_client.js" */

/** @param {GameInfo} info @param {string} level @param {(level: string) => unknown} onChange */
export function levelChoice(info, level, onChange) {
  const help = info.skill ? "" : t("shell.setup.level_is_pace");
  return choice(
    { key: "level", icon: "bot", label: t("shell.setup.level"), help },
    info.levels,
    level,
    levelName,
    onChange,
  );
}

/** @param {string} level */
export function levelName(level) {
  return t(`shell.levels.${level}`);
}

/** @param {GameInfo} info @param {Setup} setup */
function suitsSmallChildren({ small_children: preset }, { options, minutes }) {
  const matches = Object.entries(preset.options).every(([name, value]) => options[name] === value);
  return matches && minutes === preset.minutes;
}

/**
 * @param {GameInfo} info
 * @param {boolean} on
 * @param {string} help
 * @param {(change: Partial<Setup>, on: boolean) => unknown} onChange
 */
function smallChildrenSwitch(info, on, help, onChange) {
  return toggle(
    { key: "small-children", icon: "teddy", label: t("shell.setup.small"), help },
    on,
    (wanted) => onChange(wanted ? info.small_children : { options: {}, minutes: 0 }, wanted),
  );
}

/**
 * @param {GameInfo} info
 * @param {Setup} setup
 * @param {(change: Partial<Setup>) => unknown} change
 */
function tableControls(info, setup, change) {
  return [
    info.players.length > 1 &&
      choice(
        { key: "size", icon: "players", label: t("shell.setup.size") },
        info.players,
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

/**
 * Options that share one list of words each hand out a different one, unless it is "none".
 * @param {GameInfo} info
 * @param {Setup["options"]} chosen
 * @param {string} name
 * @param {OptionValue} value
 */
function isTaken({ options }, chosen, name, value) {
  if (typeof value !== "string" || value === "none") return false;
  const lists = new Map(options.map((each) => [each.name, [...each.values].sort().join()]));
  return options
    .filter((rival) => rival.name !== name && lists.get(rival.name) === lists.get(name))
    .some((rival) => (chosen[rival.name] ?? rival.default) === value);
}

/**
 * @param {GameInfo} info
 * @param {Setup} setup
 * @param {(change: Partial<Setup>) => unknown} change
 */
function houseRules(info, { options }, change) {
  const controls = info.options.map(({ name, values, default: usual }) => {
    const help = t(`games.${info.id}.options.${name}.help`);
    const caption = { key: `option-${name}`, label: optionName(info.id, name), help };
    const value = options[name] ?? usual;
    /** @param {OptionValue} picked */
    const set = (picked) => change({ options: { ...options, [name]: picked } });

    const free = values.filter((each) => !isTaken(info, options, name, each));
    return choice(caption, free, value, (each) => optionValue(info.id, name, each), set);
  });
  const changed = info.options.some(
    ({ name, default: usual }) => (options[name] ?? usual) !== usual,
  );
  const reset = () => change({ options: {} });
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

/** @param {GameInfo} info */
export function openSoloSetup(info) {
  /** @type {(name: string, value: unknown) => void} */
  const keep = (name, value) => {
    remember(name, value);
    refresh();
  };
  /** @param {Partial<Setup>} changes */
  const change = (changes) => {
    rememberSetup(info, { ...usualSetup(info), ...changes });
    refresh();
  };
  const body = () => {
    const [setup, helps] = [usualSetup(info), usualHelps()];
    const small = suitsSmallChildren(info, setup) && helps.lit && helps.auto && helps.more_time;
    return [
      el(
        "div",
        { class: "part" },
        smallChildrenSwitch(info, small, t("shell.setup.small_solo_help"), (changes, on) => {
          remember("helps", on ? SMALL_CHILD_HELPS : NO_HELPS);
          remember(`level.${info.id}`, on ? "easy" : "normal");
          change(changes);
        }),
        setup.size > 1 &&
          levelChoice(info, usualLevel(info), (level) => keep(`level.${info.id}`, level)),
        tableControls(info, setup, change),
      ),
      houseRules(info, setup, change),
      helpControls(helps, (changed) => keep("helps", changed)),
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
    const { next, host } = client.table;
    if (!host) return null;
    const info = gameInfo(next.game);
    /** @param {Partial<Setup>} changes */
    const change = async (changes) => {
      const { size, options, minutes, gages } = next;
      const setup = { size, options, minutes, gages, ...changes };
      if (await client.ask({ type: "choose", game: info.id, ...setup })) rememberSetup(info, setup);
    };
    const hasPreset = !suitsSmallChildren(info, { ...next, options: {}, minutes: 0 });
    const small = suitsSmallChildren(info, next);
    return [
      el(
        "div",
        { class: "part" },
        hasPreset && smallChildrenSwitch(info, small, t("shell.setup.small_help"), change),
        tableControls(info, next, change),
      ),
      houseRules(info, next, change),
    ];
  };
  openSheet({ name: "setup", title: () => t("shell.setup.title"), body });
}
