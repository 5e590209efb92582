/** The class list: a field to paste it in, and a preview of what was understood. */

import { el } from "../dom.js";
import { refresh } from "../screens/app.js";
import { button, chip, homeButton, icon, screenTitle } from "../screens/controls.js";
import { goHome } from "../screens/navigation.js";
import { openSheet } from "../screens/sheets.js";
import { t } from "../texts.js";
import { readClassList } from "./class_list.js";

/** @import {Reading} from "./class_list.js" */
/** @import {TeacherPage} from "./teacher_page.js" */

const MOST_PUPILS = 40;
const LONGEST_NAME = 20;
const LONGEST_TEXT = 100_000;
const MOST_READINGS = 6;
const MOST_SKIPPED = 6;

/** @param {Reading} reading */
function describe({ column, heading, part, names }, /** @type {Reading[]} */ all) {
  const source =
    column === null ? t("class.list.every_cell") : t("class.list.column", { number: column + 1 });
  const words = [
    all.some((other) => other.column !== column) && (heading || source),
    all.some((other) => other.column === column && other.part !== part) &&
      t(`class.list.parts.${part}`),
  ];
  return t("class.list.reading", { source: words.filter(Boolean).join(", "), name: names[0] });
}

export class ListForm {
  #text;
  #known;
  #onReady;
  #read;
  #chosen = 0;
  /** The names that the teacher has struck out of the preview. @type {Set<string>} */
  #struck = new Set();
  #sending = false;

  /** @param {string[]} known @param {(names: string[]) => Promise<unknown>} onReady */
  constructor(known, onReady) {
    this.#known = known;
    this.#onReady = onReady;
    this.#text = known.join("\n");
    this.#read = readClassList(this.#text, known);
  }

  /** @param {string} text */
  #type(text) {
    this.#text = text;
    this.#read = readClassList(text, this.#known);
    this.#chosen = 0;
    refresh();
  }

  get #names() {
    return (this.#read.readings[this.#chosen]?.names ?? []).filter((n) => !this.#struck.has(n));
  }

  get #problem() {
    const names = this.#names;
    const long = names.find((name) => [...name].length > LONGEST_NAME);
    if (!names.length) return t(this.#text.trim() ? "class.list.no_name" : "class.list.empty");
    if (names.length > MOST_PUPILS)
      return t("class.list.too_many", { count: names.length, most: MOST_PUPILS });
    return long && t("class.list.too_long", { name: long, most: LONGEST_NAME });
  }

  async #send() {
    if (this.#sending) return;
    if (this.#problem) return document.querySelector("textarea")?.focus();
    this.#sending = true;
    await this.#onReady(this.#names);
    this.#sending = false;
  }

  #readingChips() {
    const { readings, sure } = this.#read;
    const chips = readings.slice(0, MOST_READINGS).map((reading, at) =>
      chip(`reading-${at}`, describe(reading, readings), at === this.#chosen, () => {
        this.#chosen = at;
        refresh();
      }),
    );
    const label = t(sure ? "class.list.other_column" : "class.list.check");
    return el(
      "div",
      { class: `setting${sure ? "" : " doubtful"}`, role: "group", "aria-label": label },
      el("strong", null, label),
      el("div", { class: "chips" }, chips),
    );
  }

  /** @param {Reading} reading */
  #preview({ names, skipped }) {
    const chips = names.slice(0, 2 * MOST_PUPILS).map((name) =>
      chip(`name-${name}`, name, !this.#struck.has(name), () => {
        if (!this.#struck.delete(name)) this.#struck.add(name);
        refresh();
      }),
    );
    const lines = skipped.slice(0, MOST_SKIPPED).join(" · ");
    return [
      el("h2", null, t("class.list.understood", { count: this.#names.length })),
      this.#read.readings.length > 1 && this.#readingChips(),
      el("div", { class: "chips name-preview", "data-key": "preview" }, chips),
      el("p", { class: "class-note" }, t("class.list.strike")),
      lines &&
        el(
          "p",
          { class: "class-note", "data-key": "skipped" },
          t("class.list.skipped", { count: skipped.length, lines }),
        ),
    ].filter((child) => child !== "");
  }

  render() {
    const reading = this.#read.readings[this.#chosen];
    const problem = this.#problem;
    const attributes = {
      class: "field list-field",
      "data-key": "list",
      maxlength: LONGEST_TEXT,
      // A spelling checker may send what it checks to its maker.
      spellcheck: "false",
      autocomplete: "off",
      placeholder: t("class.list.example").replaceAll(" / ", "\n"),
      oninput: (/** @type {any} */ event) => this.#type(event.target.value),
    };
    const label = t(this.#known.length ? "class.save" : "class.list.next");
    return el(
      "div",
      { class: "list-form" },
      el(
        "label",
        { class: "labelled" },
        t("class.list.paste"),
        el("textarea", attributes, this.#text),
      ),
      el(
        "div",
        { class: "list-preview" },
        reading ? this.#preview(reading) : null,
        el(
          "div",
          { role: "status", "data-key": "problem" },
          problem ? el("p", { class: "problem" }, icon("hand-point"), problem) : null,
        ),
        button("save-list", "check", label, () => this.#send(), problem ? "" : "main"),
        el("p", { class: "class-note", "data-key": "privacy" }, t("class.list.privacy")),
      ),
    );
  }
}

/** @param {ListForm} form */
export const listScreen = (form) =>
  el(
    "main",
    { class: "page class-page" },
    el("div", { class: "page-head" }, homeButton(goHome), screenTitle(t("class.list.title"))),
    form.render(),
  );

/** @param {TeacherPage} page */
export function openListSheet(page) {
  const known = page.frame.pupils.map(({ name }) => name);
  const form = new ListForm(known, async (names) => {
    if (await page.ask({ type: "pupils", names })) sheet.close();
  });
  const sheet = openSheet({
    name: "class-list",
    title: () => t("class.list.title"),
    body: () => [form.render()],
  });
}
