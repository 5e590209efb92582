/** The state of one experiment in front of a class: its guesses, its run and the class's own games. */

import { saveFile } from "../api.js";
import { classResults, savedClasses } from "../class/class_results.js";
import { entry, t } from "../texts.js";
import { addGames, after } from "./figures.js";
import { recallNotes, rememberNotes } from "./notes.js";
import { ask } from "./requests.js";
import { Run } from "./run.js";
import { number, say } from "./wording.js";

/** @import {Description, Histogram, Menu, Question, Subject} from "./types.js" */

/** Short enough to copy from a screen. */
const FRESH_SEEDS = 1_000_000;
/** Pupils younger than this are shown no percentage unless it is asked for. */
export const AGE_OF_PERCENTAGES = 8;
const LENGTH_GUESSES = [10, 30, 100, 300];

export class Lesson {
  seed = 0;
  /** From the class's tables, by variant. @type {{values: number[][], left_out: number} | "failed" | null} */
  tables = null;
  /** Which of `answer`, `table` and `details` are on show. @type {Set<string>} */
  open = new Set();
  #key;

  /**
   * @param {Menu} menu
   * @param {Subject | Question} subject
   * @param {Description} description
   * @param {() => void} redraw
   */
  constructor(menu, subject, description, redraw) {
    this.menu = menu;
    this.subject = { game: subject.game, experiment: subject.experiment };
    this.question = "name" in subject ? subject : null;
    this.description = description;
    this.redraw = redraw;
    this.#key = JSON.stringify([this.question?.name, this.subject]);
    this.notes = recallNotes(this.#key);
    this.guesses = this.#guesses();
    const { categories, variants } = description;
    this.notes.votes = this.guesses.map((_, index) => this.notes.votes[index] ?? 0);
    this.notes.typed = variants.map((_, variant) => {
      const kept = this.notes.typed[variant] ?? [];
      return categories.length ? categories.map((_, index) => kept[index] ?? 0) : kept;
    });
    this.run = this.#newRun();
  }

  /** One of the question's texts, if it is one of a game's own. @param {string} part */
  text(part) {
    const { question } = this;
    return question && t(`games.${question.game}.lab.questions.${question.name}.${part}`);
  }

  get title() {
    return this.text("title") ?? this.description.title;
  }

  get setting() {
    return this.text("setting") ?? this.description.setting.join(" · ");
  }

  get showsPercentages() {
    return (
      this.open.has("details") || !this.question || this.question.ages[0] >= AGE_OF_PERCENTAGES
    );
  }

  /** Call after changing `notes`. */
  save() {
    rememberNotes(this.#key, this.notes);
    this.redraw();
  }

  /** @param {number} [seed] */
  startAgain(seed) {
    this.run.stop();
    this.open.delete("answer");
    this.run = this.#newRun(seed);
    this.redraw();
  }

  /** @returns {Histogram[]} By variant. */
  botGames() {
    const { values, shown } = this.run;
    return this.description.variants.map((_, v) => after(values, v, [shown], (all) => all)[0]);
  }

  /** @returns {Histogram[]} By variant: those typed in, and those of the class's tables. */
  ownGames() {
    const { categories } = this.description;
    return this.notes.typed.map((typed, variant) => {
      /** @type {Histogram} */
      const histogram = new Map();
      for (const [index, value] of typed.entries())
        if (categories.length) addGames(histogram, index, value);
        else addGames(histogram, value);
      if (this.tables && this.tables !== "failed")
        for (const value of this.tables.values[variant]) addGames(histogram, value);
      return histogram;
    });
  }

  /** The classes whose tables could be counted. */
  get classes() {
    return this.description.counts_tables ? savedClasses() : [];
  }

  /** The latest class, unless another was chosen, or none. */
  get classCode() {
    const chosen = this.notes.classCode;
    const found = this.classes.find(({ code }) => code === chosen) ?? this.classes[0];
    return chosen === null ? null : (found?.code ?? null);
  }

  async countTables() {
    const code = this.classCode;
    /** @type {Lesson["tables"]} */
    let tables = null;
    try {
      if (code) {
        const all = await classResults(code);
        const results = all.filter(({ game }) => game === this.subject.game);
        tables = await ask("count", { ...this.subject, seed: 0, results });
      }
    } catch {
      tables = "failed";
    }
    if (code === this.classCode) this.tables = tables;
    this.redraw();
  }

  downloadWorkbook() {
    const games = this.run.games.slice(0, this.run.shown);
    const own = this.ownGames().map((histogram) => [...histogram]);
    const name = `${this.subject.game}-${games.length}.xlsx`;
    const request = { ...this.subject, seed: this.seed, games, own };
    return ask("workbook", request, (response) => saveFile(response, name));
  }

  #newRun(seed = Math.floor(Math.random() * FRESH_SEEDS)) {
    this.seed = seed;
    return new Run(
      (start, stop) => ask("play", { ...this.subject, seed, start, stop }),
      this.menu.run_minutes * 60_000,
      this.redraw,
    );
  }

  /** @returns {string[]} */
  #guesses() {
    const { question } = this;
    if (question) return entry(`games.${question.game}.lab.questions.${question.name}.guesses`);
    const { categories, variants, unit } = this.description;
    const compared = variants.length > 1;
    if (categories.length && compared)
      return [say("guess.rule_matters"), say("guess.rule_is_idle")];
    if (compared)
      return [...variants.map((rule) => say("guess.longer", { rule })), say("guess.rule_is_idle")];
    const likely = categories.filter(({ odds }) => odds === "likely");
    if (likely.length) return [...likely.map(({ label }) => label), say("guess.same")];
    const bounds = [undefined, ...LENGTH_GUESSES.map(number), undefined];
    return bounds.slice(1).map((high, index) => {
      const low = bounds[index];
      const kind = low && high ? "between" : low ? "over" : "under";
      return say(`guess.${kind}`, { low, high, unit: unit.other });
    });
  }
}
