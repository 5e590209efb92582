/** A game's illustrated rules, which can be read aloud. */

import { artUrl } from "../api.js";
import { el } from "../dom.js";
import { entry, optionName, optionValue, rulesOf, t } from "../texts.js";
import { canSpeak, silence, speak } from "../voice.js";
import { refresh } from "./app.js";
import { button, icon, iconButton } from "./controls.js";
import { cardStyle } from "./preferences.js";
import { usualSetup } from "./saved_state.js";
import { openSheet } from "./sheets.js";
import { gameName, playersInWords } from "./tiles.js";

/** @import {GameInfo} from "../types.js" */

/** @typedef {{key: string, lines: string[], pictured?: boolean}} Chapter */

/** A game need not draw its rules. @type {Set<string>} */
const missing = new Set();

/** @param {string} name */
function illustration(name) {
  if (missing.has(name)) return null;
  const onerror = () => {
    missing.add(name);
    refresh();
  };
  return el("img", { src: artUrl(name, cardStyle()), alt: "", width: 240, height: 150, onerror });
}

/** @param {GameInfo} info @param {Record<string, any>} options */
function houseRulesInForce({ id, options: offered }, options) {
  // A list holds one value for each seat: it comes from the players' helps, not from the house.
  return offered
    .filter(({ name, default: usual }) => (options[name] ?? usual) !== usual)
    .filter(({ name }) => !Array.isArray(options[name]))
    .map(({ name }) =>
      t("shell.rules.house_rule", {
        name: optionName(id, name),
        value: optionValue(id, name, options[name]),
      }),
    );
}

/** @param {GameInfo} info @param {Record<string, any>} options @returns {Chapter[]} */
function chapters(info, options) {
  const { aim, play, end, rulings } = rulesOf(info.id, options);
  return [
    { key: "options", lines: houseRulesInForce(info, options) },
    { key: "aim", lines: [aim], pictured: true },
    { key: "play", lines: play, pictured: true },
    { key: "end", lines: end, pictured: true },
    { key: "rulings", lines: rulings },
    { key: "common", lines: entry("rules.common") },
  ].filter((chapter) => chapter.lines.length);
}

/** @param {Chapter[]} wanted */
function readAloud(wanted) {
  silence();
  // Sentence by sentence: some browsers cut a long utterance short.
  for (const { key, lines } of wanted)
    for (const line of [t(`rules.headings.${key}`), ...lines]) speak(line, { asked: true });
}

/** @param {string} game @param {Chapter} chapter */
function chapterSection(game, chapter) {
  const { key, lines, pictured } = chapter;
  const title = t(`rules.headings.${key}`);
  const listen = t("shell.rules.listen_to", { title });
  const items = lines.map((line) => el("li", null, line));
  return el(
    "section",
    { class: `chapter chapter-${key}`, "data-key": key },
    el(
      "div",
      { class: "chapter-head" },
      el("h3", null, title),
      canSpeak() && iconButton(`listen-${key}`, "voice", listen, () => readAloud([chapter])),
    ),
    pictured && illustration(`rules-${game}-${key}`),
    lines.length > 1 ? el(key === "play" ? "ol" : "ul", null, items) : el("p", null, lines[0]),
  );
}

/**
 * @param {GameInfo} info
 * @param {Record<string, any>} [options] Those in force; by default, the remembered ones.
 * @param {() => void} [onClose]
 */
export function openRules(info, options = usualSetup(info).options, onClose = undefined) {
  const body = () => {
    const all = chapters(info, options);
    return [
      el(
        "div",
        { class: "rules-intro" },
        el("p", null, icon("players"), playersInWords(info)),
        el("p", null, icon("one-card"), rulesOf(info.id, options).material),
        canSpeak() &&
          button("listen", "voice", t("shell.rules.listen"), () => readAloud(all), "sun"),
      ),
      all.map((chapter) => chapterSection(info.id, chapter)),
    ];
  };
  openSheet({
    name: "rules",
    title: () => gameName(info.id),
    body,
    onClose: () => {
      silence();
      onClose?.();
    },
  });
}
