/** The sheet of one experiment: the guesses first, then the results. */

import { el } from "../dom.js";
import { button, buttonRow, icon } from "../screens/controls.js";
import { notify } from "../screens/notices.js";
import { openSheet, redrawSheets } from "../screens/sheets.js";
import { silence, speak } from "../voice.js";
import { guessForm } from "./guesses.js";
import { Lesson } from "./lesson.js";
import { openOwnGames } from "./own_games.js";
import { ask } from "./requests.js";
import { resultsView } from "./results.js";
import { openTallySheet } from "./tally_sheet.js";
import { say } from "./wording.js";

/** @import {Menu, Question, Subject} from "./types.js" */

/**
 * @param {Menu} menu
 * @param {Subject | Question} subject
 * @param {string} title
 * @param {() => void} onChange Called once the sheet has closed for the experiment to be changed.
 */
export function openExperiment(menu, subject, title, onChange) {
  /** @type {Lesson | null} */
  let lesson = null;
  let problem = "";
  let guessing = true;
  let writing = false;

  async function describe() {
    problem = "";
    redrawSheets();
    const { game, experiment } = subject;
    try {
      const description = await ask("describe", { game, experiment, seed: 0 });
      lesson = new Lesson(menu, subject, description, redrawSheets);
      lesson.countTables();
      if (dialog.open && lesson.question) speak(`${title} ${lesson.setting}`, { interrupt: true });
    } catch (/** @type {any} */ error) {
      problem = error.message;
    }
    redrawSheets();
  }

  /** @param {boolean} toGuesses */
  function turn(toGuesses) {
    guessing = toGuesses;
    silence();
    lesson?.run.stop();
    // The class may have played since the question was opened.
    lesson?.countTables();
    dialog.querySelector(".sheet-body")?.scrollTo(0, 0);
  }

  /** @param {Lesson} shown */
  async function download(shown) {
    if (writing) return;
    writing = true;
    redrawSheets();
    await shown.downloadWorkbook().catch((error) => notify(error.message));
    writing = false;
    redrawSheets();
  }

  /** @param {() => void} close */
  function body(close) {
    const change = () => {
      close();
      onChange();
    };
    const changeButton = button("change", "settings", say("tools.change"), change, "quiet");
    if (problem)
      return [
        el("p", { class: "problem", role: "alert" }, problem),
        buttonRow(button("retry", "replay", say("retry"), describe), changeButton),
      ];
    if (!lesson) return [el("p", { class: "patience" }, icon("hourglass"), say("preparing"))];
    const shown = lesson;
    const tools = [
      button("own", "players", say("tools.class"), () => openOwnGames(shown), "quiet"),
      button("tally", "print", say("tools.tally"), () => openTallySheet(shown), "quiet"),
    ];
    if (guessing) return [guessForm(shown, () => turn(false), [...tools, changeButton])];
    if (shown.run.shown) {
      const [picture, key] = writing ? ["hourglass", "writing"] : ["download", "workbook"];
      tools.push(button("workbook", picture, say(`tools.${key}`), () => download(shown), "quiet"));
    }
    const back = button("guesses", "previous", say("guess.change"), () => turn(true), "quiet");
    return [resultsView(shown, [...tools, back, changeButton])];
  }

  const dialog = openSheet({
    name: "lab-experiment",
    title: () => lesson?.title ?? title,
    body,
    onClose() {
      silence();
      lesson?.run.stop();
    },
  });
  describe();
}
