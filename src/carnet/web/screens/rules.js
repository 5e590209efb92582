/** A game's illustrated rules, which can be read aloud. */

import { artUrl } from "../api.js";
import { el } from "../dom.js";
import { entry, optionName, optionValue, rulesOf, t } from "../texts.js";
import { canSpeak, silence, speak } from "../voice.js";
import { button, icon, iconButton } from "./controls.js";
import { usualSetup } from "./game_settings.js";
import { cardStyle } from "./preferences.js";
import { openSheet } from "./sheets.js";
import { gameName, playersInWords } from "./tiles.js";

/** @import {GameInfo} from "../types.js" */

/** @typedef {{key: string, lines: string[], picture?: string}} Chapter */

/**
 * The name of the first picture of a step that fits the house rules. A game need not have any.
 * @param {GameInfo} info @param {Record<string, any>} options @param {string} step
 */
function pictureOf(info, options, step) {
  const defaults = Object.fromEntries(info.options.map((each) => [each.name, each.default]));
  /** @param {[string, unknown]} condition */
  const holds = ([name, value]) => (options[name] ?? defaults[name]) === value;
  return info.pictures.find(
    (each) => each.step === step && Object.entries(each.options).every(holds),
  )?.name;
}

/** @param {GameInfo} info @param {Record<string, any>} options */
export function houseRulesInForce({ id, options: offered }, options) {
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
  const { aim, play, cards, calls, end, rulings } = rulesOf(info.id, options);
  return [
    { key: "options", lines: houseRulesInForce(info, options) },
    { key: "aim", lines: [aim], picture: pictureOf(info, options, "aim") },
    { key: "play", lines: play, picture: pictureOf(info, options, "play") },
    { key: "cards", lines: cards },
    { key: "calls", lines: calls },
    { key: "end", lines: end, picture: pictureOf(info, options, "end") },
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

/** @param {Chapter} chapter */
function chapterSection(chapter) {
  const { key, lines, picture } = chapter;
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
    picture && el("img", { src: artUrl(picture, cardStyle()), alt: "", width: 240, height: 150 }),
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
        el("p", null, icon("cards"), rulesOf(info.id, options).material),
        canSpeak() &&
          button("listen", "voice", t("shell.rules.listen"), () => readAloud(all), "sun"),
      ),
      all.map(chapterSection),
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
