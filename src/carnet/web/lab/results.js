/** The bots at work: the buttons that run them, and what their games show. */

import { el } from "../dom.js";
import { button, buttonRow, chip, icon } from "../screens/controls.js";
import { notify } from "../screens/notices.js";
import { bars } from "./bars.js";
import { chart, chartTable } from "./chart.js";
import { gamesIn } from "./figures.js";
import { guessRecap } from "./guesses.js";
import { SHOW_MS } from "./run.js";
import { seriesOf } from "./series.js";
import { readCount } from "./typed_numbers.js";
import { gamesInWords, number, say } from "./wording.js";

/** @import {Lesson} from "./lesson.js" */

const TARGETS = [10, 100, 1000, 10_000];
const HIGHEST_SEED = 10 ** 15 - 1;

/** @param {Lesson} lesson @param {HTMLElement[]} tools */
export function resultsView(lesson, tools) {
  const [bots, own] = [lesson.botGames(), lesson.ownGames()];
  const series = seriesOf(lesson, [...bots, ...own]);
  const { run, open, question } = lesson;
  const board = [
    "lab-board",
    !lesson.showsPercentages && "for-young",
    own.some(gamesIn) && "with-class",
  ];
  const panels = ["table", "details", ...(question && run.shown ? ["answer"] : [])];
  return el(
    "div",
    { class: "lab-results" },
    runControls(lesson),
    el(
      "div",
      { class: board.filter(Boolean).join(" ") },
      bars(lesson, series, bots, own),
      chart(lesson, series),
    ),
    el(
      "div",
      { class: "lab-under" },
      guessRecap(lesson),
      el(
        "div",
        { class: "chips" },
        panels.map((name) => panelChip(lesson, name)),
      ),
    ),
    open.has("answer") && answer(lesson),
    open.has("table") && run.shown > 0 && chartTable(lesson, series),
    open.has("details") && details(lesson),
    buttonRow(tools),
    el("p", { class: "lab-note lab-setting" }, lesson.description.setting.join(" · ")),
  );
}

/** @param {Lesson} lesson @param {string} key */
const limit = ({ menu }, key) =>
  say(`run.${key}`, { most: number(menu.most_games), minutes: menu.run_minutes });

/** @param {Lesson} lesson */
function runControls(lesson) {
  const { run } = lesson;
  const targets = TARGETS.filter((games) => games <= lesson.menu.most_games);
  const next = run.running ? null : targets.find((games) => games > run.shown);
  /** @param {number} games */
  const playButton = (games) => {
    const onclick = () => {
      const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
      run.playTo(games, still ? 0 : SHOW_MS);
    };
    const look = games === next ? "btn main" : "btn";
    const aria = { "aria-label": say("run.play", { number: number(games) }) };
    const attributes = { type: "button", class: look, "data-key": `play-${games}`, onclick };
    return el("button", { ...attributes, ...aria }, games === next && icon("play"), number(games));
  };
  const { problem } = run;
  const ended = !run.running && run.shown > 0;
  return el(
    "div",
    { class: "lab-run" },
    el(
      "div",
      { class: "lab-targets", role: "group", "aria-labelledby": "lab-how-many" },
      el("strong", { id: "lab-how-many" }, say("run.how_many")),
      targets.map(playButton),
    ),
    el(
      "div",
      { class: "lab-progress" },
      run.target
        ? el("progress", { max: run.target, value: run.shown, "aria-label": say("run.progress") })
        : el("span", { class: "lab-note" }, limit(lesson, "limit")),
      run.running && el("span", { class: "lab-count" }, gamesInWords(run.shown)),
      el("span", { role: "status" }, ended && gamesInWords(run.shown)),
      run.running && button("stop", "stop", say("run.stop"), () => run.stop(), "sun"),
      ended && button("again", "replay", say("run.again"), () => lesson.startAgain(), "quiet"),
    ),
    problem &&
      el(
        "p",
        { class: "problem", role: "alert" },
        icon("hourglass"),
        problem === "time" ? limit(lesson, "out_of_time") : problem.message,
      ),
  );
}

/** @param {Lesson} lesson @param {string} name */
function panelChip({ open, redraw }, name) {
  return chip(name, say(`tools.${name}`), open.has(name), () => {
    if (!open.delete(name)) open.add(name);
    redraw();
    document.querySelector(`.lab-${name}`)?.scrollIntoView({ block: "nearest" });
  });
}

/** @param {Lesson} lesson */
const answer = (lesson) =>
  el(
    "section",
    { class: "lab-answer" },
    el("p", null, el("strong", null, lesson.text("answer"))),
    el("h3", null, say("tools.further")),
    el("p", null, lesson.text("further")),
  );

/** @param {Lesson} lesson */
function details(lesson) {
  const { description, seed, run } = lesson;
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const typed = target.value.trim() ? readCount(target.value, HIGHEST_SEED) : null;
    if (typed === null) notify(say("details.bad_seed"));
    else if (typed !== seed) lesson.startAgain(typed);
    target.value = String(lesson.seed);
  };
  const typing = { inputmode: "numeric", autocomplete: "off", onchange };
  const command = `${description.command} --seed ${seed} --games ${run.shown || TARGETS[0]}`;
  return el(
    "section",
    { class: "lab-details" },
    el("p", null, say("details.explained")),
    el(
      "label",
      { class: "labelled" },
      say("details.seed"),
      // Its class is its identity, so another seed gets a new field, which has not been typed in.
      el("input", { class: `seed-${seed} field`, value: seed, ...typing }),
    ),
    el("p", { class: "lab-note" }, say("details.command"), " ", el("code", null, command)),
  );
}
