/** The paper carnet: the home page's button, and the sheet that orders the PDF. */

import { downloadBooklet } from "../api.js";
import { el } from "../dom.js";
import { setting } from "../settings.js";
import { recall, remember } from "../storage.js";
import { entry, has, language, t } from "../texts.js";
import { app, refresh } from "./app.js";
import { button, buttonRow, choice, icon, part, toggle } from "./controls.js";
import { usualSetup } from "./memory.js";
import { openSheet } from "./sheets.js";
import { gameName } from "./tiles.js";

/**
 * @typedef {object} Wish
 * @property {string} name
 * @property {string} paper
 * @property {string[]} games
 * @property {string[]} sheets
 * @property {boolean} ink_saver
 */

const PAPERS = ["a4", "letter"];
const LETTER_COUNTRIES = /-(US|CA|MX|PH)\b/i;
const LONGEST_NAME = 80;

export function bookletButton() {
  return button("booklet", "print", t("booklet.dialog.open"), openBooklet, "quiet");
}

function openBooklet() {
  const localPaper = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
  /** @type {Wish} */
  const wish = {
    name: setting("name"),
    paper: recall("paper", localPaper, (paper) => PAPERS.includes(paper)),
    games: app.games.map(({ id }) => id),
    sheets: ["carnet"],
    ink_saver: false,
  };
  let busy = false;
  let news = "";
  /** @param {Partial<Wish>} changes */
  const change = (changes) => {
    Object.assign(wish, changes);
    if (!busy) news = "";
    refresh();
  };
  const make = async () => {
    if (busy) return;
    busy = wish.games.length > 0 && wish.sheets.length > 0;
    news = t(busy ? "booklet.dialog.making" : "booklet.dialog.pick");
    refresh();
    if (!busy) return;
    remember("paper", wish.paper);
    news = await download(wish).catch(() => t("shell.link.try_again"));
    busy = false;
    refresh();
  };
  openSheet({
    name: "booklet",
    title: () => t("booklet.dialog.title"),
    body: () => [
      el("div", { class: "part" }, nameField(wish), printerControls(wish, change)),
      part("sheets", t("booklet.dialog.sheets"), sheetToggles(wish, change)),
      part("games", t("booklet.dialog.games"), gameChips(wish, change)),
      el(
        "div",
        { class: "booklet-order" },
        el("p", { role: "status", "data-key": "news" }, news),
        buttonRow(
          button("make", busy ? "hourglass" : "download", t("booklet.dialog.make"), make, "main"),
        ),
      ),
    ],
  });
}

/** @param {Wish} wish */
function nameField(wish) {
  const input = el("input", {
    class: "field",
    "data-key": "name",
    value: wish.name,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    oninput: (event) => {
      wish.name = event.target.value;
    },
  });
  return el("label", { class: "labelled" }, t("booklet.dialog.name"), input);
}

/** @typedef {(wish: Wish, change: (changes: Partial<Wish>) => void) => HTMLElement[]} Controls */

/** @type {Controls} */
const printerControls = (wish, change) => [
  choice(
    { key: "paper", icon: "print", label: t("booklet.dialog.paper") },
    PAPERS,
    wish.paper,
    (paper) => t(`booklet.dialog.papers.${paper}`),
    (paper) => change({ paper }),
  ),
  toggle(
    {
      key: "ink-saver",
      icon: "wand",
      label: t("booklet.dialog.ink_saver"),
      help: t("booklet.dialog.ink_saver_help"),
    },
    wish.ink_saver,
    (on) => change({ ink_saver: on }),
  ),
];

/** @type {Controls} */
const sheetToggles = (wish, change) =>
  ["booklet.sheets", ...app.games.map(({ id }) => `games.${id}.sheets`)]
    .filter((section) => has(section))
    .flatMap((section) =>
      Object.keys(entry(section)).map((sheet) =>
        toggle(
          {
            key: `sheet-${sheet}`,
            label: t(`${section}.${sheet}.name`),
            help: t(`${section}.${sheet}.help`),
          },
          wish.sheets.includes(sheet),
          () => change({ sheets: flipped(wish.sheets, sheet) }),
        ),
      ),
    );

/** @type {Controls} */
const gameChips = (wish, change) => {
  const chips = app.games.map(({ id }) =>
    el(
      "button",
      {
        type: "button",
        class: "chip",
        "data-key": `game-${id}`,
        "aria-pressed": wish.games.includes(id),
        onclick: () => change({ games: flipped(wish.games, id) }),
      },
      wish.games.includes(id) && icon("check"),
      gameName(id),
    ),
  );
  const ownWay = app.games.some(
    (info) =>
      wish.games.includes(info.id) &&
      info.options.some((option) => {
        const value = usualSetup(info).options[option.name];
        return value !== undefined && value !== option.default;
      }),
  );
  const note = el("p", { "data-key": "house-rules" }, t("booklet.dialog.house_rules"));
  return [el("div", { class: "chips" }, chips), ...(ownWay ? [note] : [])];
};

/**
 * @param {string[]} picked
 * @param {string} one
 */
function flipped(picked, one) {
  return picked.includes(one) ? picked.filter((each) => each !== one) : [...picked, one];
}

/**
 * @param {Wish} wish
 * @returns {Promise<string>} What to tell the family.
 */
async function download(wish) {
  const options = Object.fromEntries(app.games.map((info) => [info.id, usualSetup(info).options]));
  const { refusal, warning } = await downloadBooklet({ ...wish, options }, language());
  return refusal ?? `${t("booklet.dialog.done")} ${warning}`.trim();
}
