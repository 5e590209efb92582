/** The paper carnet: the home page's button, and the sheet that orders the PDF. */

import { downloadBooklet } from "../api.js";
import { el } from "../dom.js";
import { currentProfile } from "../profiles.js";
import { recall, remember } from "../storage.js";
import { entry, has, language, t } from "../texts.js";
import { app, refresh } from "./app.js";
import { button, buttonRow, chip, choice, nameField, part, toggle } from "./controls.js";
import { usualSetup } from "./game_settings.js";
import { houseRulesInForce } from "./rules.js";
import { openSheet } from "./sheets.js";
import { gameName } from "./tiles.js";

/**
 * @typedef {object} Order
 * @property {string} name
 * @property {string} paper
 * @property {string[]} games
 * @property {string[]} sheets
 * @property {boolean} ink_saver
 * @property {boolean} two_sided
 */

const PAPERS = ["a4", "letter"];
const LETTER_COUNTRIES = /-(US|CA|MX|PH)\b/i;
const LONGEST_NAME = 80;

export function bookletButton(look = "quiet") {
  const open = app.pocket?.openBooklet ?? openBooklet;
  return button("booklet", "print", t("booklet.dialog.open"), open, look);
}

export function usualPaper() {
  const localPaper = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
  return recall("paper", localPaper, (paper) => PAPERS.includes(paper));
}

function openBooklet() {
  /** @type {Order} */
  const order = {
    name: recall("booklet_name", currentProfile().name, (name) => typeof name === "string"),
    paper: usualPaper(),
    games: app.games.map(({ id }) => id),
    sheets: ["carnet"],
    ink_saver: false,
    two_sided: false,
  };
  let busy = false;
  let message = "";
  /** @param {Partial<Order>} changes */
  const change = (changes) => {
    Object.assign(order, changes);
    if (!busy) message = "";
    refresh();
  };
  const make = async () => {
    if (busy) return;
    busy = order.games.length > 0 && order.sheets.length > 0;
    message = t(busy ? "booklet.dialog.making" : "booklet.dialog.pick");
    refresh();
    if (!busy) return;
    remember("paper", order.paper);
    message = await download(order).catch(() => t("shell.link.try_again"));
    busy = false;
    refresh();
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    make();
  };
  const name = () =>
    el(
      "form",
      { onsubmit },
      nameField(t("booklet.dialog.name"), {
        value: order.name,
        maxlength: LONGEST_NAME,
        enterkeyhint: "go",
        oninput: ({ target }) => {
          order.name = target.value;
          remember("booklet_name", order.name);
        },
      }),
    );
  openSheet({
    name: "booklet",
    title: () => t("booklet.dialog.title"),
    body: () => [
      el("div", { class: "part" }, name(), printerControls(order, change), twoSided(order, change)),
      part("sheets", t("booklet.dialog.sheets"), sheetToggles(order, change)),
      part("games", t("booklet.dialog.games"), gameChips(order, change)),
      houseRules(order),
      el(
        "div",
        { class: "booklet-order" },
        el("p", { role: "status", "data-key": "news" }, message),
        buttonRow(
          button("make", busy ? "hourglass" : "download", t("booklet.dialog.make"), make, "main"),
        ),
      ),
    ],
  });
}

/** @typedef {(order: Order, change: (changes: Partial<Order>) => void) => HTMLElement[]} Controls */

/** @type {(order: Pick<Order, "paper" | "ink_saver">, change: (changes: Partial<Order>) => void) => HTMLElement[]} */
export const printerControls = (order, change) => [
  choice(
    { key: "paper", icon: "print", label: t("booklet.dialog.paper") },
    PAPERS,
    order.paper,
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
    order.ink_saver,
    (on) => change({ ink_saver: on }),
  ),
];

/** @type {Controls} */
const twoSided = (order, change) => [
  toggle(
    {
      key: "two-sided",
      icon: "cards",
      label: t("booklet.dialog.two_sided"),
      help: t("booklet.dialog.two_sided_help"),
    },
    order.two_sided,
    (on) => change({ two_sided: on }),
  ),
];

/** @type {Controls} */
const sheetToggles = (order, change) =>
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
          order.sheets.includes(sheet),
          () => change({ sheets: flipped(order.sheets, sheet) }),
        ),
      ),
    );

/** @type {(order: Pick<Order, "games">, change: (changes: Partial<Order>) => void) => HTMLElement[]} */
export const gameChips = (order, change) => {
  const chips = app.games.map(({ id }) =>
    chip(`game-${id}`, gameName(id), order.games.includes(id), () =>
      change({ games: flipped(order.games, id) }),
    ),
  );
  return [el("div", { class: "chips" }, chips)];
};

/** Those that the PDF will print. @param {Order} order */
function houseRules(order) {
  const games = app.games
    .filter(({ id }) => order.games.includes(id))
    .map((info) => ({ id: info.id, lines: houseRulesInForce(info, usualSetup(info).options) }))
    .filter(({ lines }) => lines.length)
    .map(({ id, lines }) =>
      el(
        "div",
        { class: "setting", "data-key": id },
        el("strong", null, gameName(id)),
        lines.map((line) => el("p", null, line)),
      ),
    );
  const note = el("p", null, t("booklet.dialog.house_rules"));
  return games.length > 0 && part("house-rules", t("rules.headings.options"), note, games);
}

/** @param {string[]} picked @param {string} one */
function flipped(picked, one) {
  return picked.includes(one) ? picked.filter((each) => each !== one) : [...picked, one];
}

/**
 * @param {Order} order
 * @returns {Promise<string>} What to tell the family.
 */
async function download(order) {
  const options = Object.fromEntries(app.games.map((info) => [info.id, usualSetup(info).options]));
  const done = t(order.two_sided ? "booklet.dialog.done_two_sided" : "booklet.dialog.done");
  const { refusal, warning } = await downloadBooklet({ ...order, options }, language());
  return refusal ?? `${done} ${warning}`.trim();
}
