/** Making up an experiment: a game, its players, its bots, a rule to compare, and what to count. */

import { el } from "../dom.js";
import { app, gameInfo } from "../screens/app.js";
import { button, buttonRow, chip, choice, part } from "../screens/controls.js";
import { openSheet, redrawSheets } from "../screens/sheets.js";
import { gameName } from "../screens/tiles.js";
import { has, optionName, optionValue, t } from "../texts.js";
import { openExperiment } from "./experiment.js";
import { say } from "./wording.js";

/** @import {OptionValue} from "../types.js" */
/** @import {Experiment, Menu, Subject} from "./types.js" */

/** @param {string} game @returns {Subject} */
export function plainSubject(game) {
  const players = gameInfo(game).usual_players;
  return {
    game,
    experiment: { players, measure: "", bots: ["random"], options: {}, compare: null },
  };
}

/** @param {Menu} menu @param {Subject} start */
export function openFreeChoice(menu, start) {
  let subject = settled(menu, start);
  /** @param {Subject} wanted */
  const become = (wanted) => {
    subject = settled(menu, wanted);
    redrawSheets();
  };
  /** @param {Partial<Experiment>} changes */
  const change = (changes) =>
    become({ ...subject, experiment: { ...subject.experiment, ...changes } });
  openSheet({
    name: "lab-choice",
    title: () => say("choice.title"),
    body() {
      const { game, experiment } = subject;
      const { players } = gameInfo(game);
      const pickGame = (/** @type {string} */ id) => id === game || become(plainSubject(id));
      const go = () => openExperiment(menu, subject, gameName(game), () => {});
      return [
        chips(
          "game",
          app.games.map(({ id }) => id),
          game,
          gameName,
          pickGame,
        ),
        players.length > 1 &&
          choice(
            { key: "players", label: t("shell.setup.size") },
            players,
            experiment.players,
            String,
            (size) => change({ players: size }),
          ),
        botChoices(menu, subject, change),
        comparison(subject, change),
        chips(
          "measure",
          measuresOf(menu, subject),
          experiment.measure,
          (name) =>
            t(`lab.questions.${name === "wins" && experiment.players === 1 ? "alone" : name}`),
          (measure) => change({ measure }),
        ),
        houseRules(subject, change),
        el(
          "div",
          { class: "lab-go" },
          buttonRow(button("go", "next", say("choice.go"), go, "main big")),
        ),
      ];
    },
  });
}

/** @param {Menu} menu @param {Subject} subject */
function measuresOf(menu, { game, experiment }) {
  const { measures } = menu.games[game];
  return experiment.bots.length > 1 && measures.includes("wins") ? ["bots", ...measures] : measures;
}

/**
 * Drops what no longer applies. Equal experiments are written alike, and so share their notes.
 * @param {Menu} menu @param {Subject} subject @returns {Subject}
 */
function settled(menu, { game, experiment }) {
  const { players, compare, measure } = experiment;
  const info = gameInfo(game);
  const bots = [...new Set(experiment.bots.slice(0, players / info.team_size))];
  const options = Object.fromEntries(
    info.options
      .map(({ name, default: usual }) => ({
        name,
        usual,
        value: experiment.options[name] ?? usual,
      }))
      .filter(({ name, usual, value }) => value !== usual && name !== compare?.[0])
      .map(({ name, value }) => [name, value]),
  );
  const wanted = { players, measure, bots, options, compare };
  const measures = measuresOf(menu, { game, experiment: wanted });
  return {
    game,
    experiment: { ...wanted, measure: measures.includes(measure) ? measure : measures[0] },
  };
}

/**
 * A choice whose values are all laid out, however many.
 * @param {string} key Also that of its label.
 * @param {string[]} values
 * @param {string} current
 * @param {(value: string) => string} describe
 * @param {(value: string) => unknown} onPick
 */
function chips(key, values, current, describe, onPick) {
  const label = say(`choice.${key}`);
  return el(
    "div",
    { class: "setting", "data-key": key, role: "group", "aria-label": label },
    el("strong", null, label),
    el(
      "div",
      { class: "chips" },
      values.map((value) =>
        chip(`${key}-${value}`, describe(value), value === current, () => onPick(value)),
      ),
    ),
  );
}

/** @typedef {(changes: Partial<Experiment>) => void} Change */

/** @param {Menu} menu @param {Subject} subject @param {Change} change */
function botChoices(menu, { game, experiment }, change) {
  const { levels } = menu.games[game];
  const [first, others = first] = experiment.bots;
  /** @param {string} level */
  const describe = (level) => (has(`shell.levels.${level}`) ? t(`shell.levels.${level}`) : level);
  /** Two kinds of bot are there to be compared. @param {string[]} bots */
  const seat = (...bots) => change({ bots, ...(first === others && { measure: "bots" }) });
  return [
    chips("first_bot", levels, first, describe, (level) => seat(level, others)),
    experiment.players > 1 &&
      chips("other_bots", levels, others, describe, (level) => seat(first, level)),
  ];
}

/** @param {Subject} subject @param {Change} change */
function comparison({ game, experiment }, change) {
  const { options } = gameInfo(game);
  const [compared, pair] = experiment.compare ?? ["", []];
  /** @param {string} name */
  const valuesOf = (name) => options.find((option) => option.name === name)?.values ?? [];
  /** @param {string} key @param {number} side */
  const sideChoice = (key, side) =>
    choice(
      { key, label: say(`choice.${key}`) },
      valuesOf(compared).filter((value) => value !== pair[1 - side]),
      pair[side],
      (value) => optionValue(game, compared, value),
      (/** @type {OptionValue} */ value) =>
        change({ compare: [compared, pair.map((old, at) => (at === side ? value : old))] }),
    );
  const names = options.filter(({ values }) => values.length > 1).map(({ name }) => name);
  return [
    names.length > 0 &&
      chips(
        "compare",
        ["", ...names],
        compared,
        (name) => (name ? optionName(game, name) : say("choice.nothing")),
        (name) => change({ compare: name ? [name, valuesOf(name).slice(0, 2)] : null }),
      ),
    ...(valuesOf(compared).length > 2 ? ["first_value", "second_value"].map(sideChoice) : []),
  ];
}

/** @param {Subject} subject @param {Change} change */
function houseRules({ game, experiment }, change) {
  const choices = gameInfo(game)
    .options.filter(({ name }) => name !== experiment.compare?.[0])
    .map(({ name, values, default: usual }) =>
      choice(
        { key: `option-${name}`, label: optionName(game, name) },
        values,
        experiment.options[name] ?? usual,
        (value) => optionValue(game, name, value),
        (value) => change({ options: { ...experiment.options, [name]: value } }),
      ),
    );
  return choices.length > 0 && part("rules", say("choice.rules"), choices);
}
