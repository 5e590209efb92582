/** The laboratory's first page: its questions, and the way to make up another. */

import { fetchLabMenu, loadStyle } from "../api.js";
import { el } from "../dom.js";
import { gameInfo } from "../screens/app.js";
import { button, buttonRow, part } from "../screens/controls.js";
import { notify } from "../screens/notices.js";
import { openSheet } from "../screens/sheets.js";
import { tint } from "../screens/tiles.js";
import { t } from "../texts.js";
import { openExperiment } from "./experiment.js";
import { openFreeChoice, plainSubject } from "./free_choice.js";
import { AGE_OF_PERCENTAGES } from "./lesson.js";
import { subjectPicture } from "./subject_picture.js";
import { say } from "./wording.js";

/** @import {Menu, Question} from "./types.js" */

/** @param {typeof import("../screens/app.js").app} app */
export async function openLaboratory(app) {
  const { client } = app;
  /** @type {Menu} */
  let menu;
  try {
    const styles = ["web/lab/lab", "web/lab/tally"].map(loadStyle);
    [menu] = await Promise.all([fetchLabMenu(), ...styles]);
  } catch {
    notify(say("refusals.not_loaded"));
    return;
  }
  // During the wait, it may have been asked for again, or a game begun.
  if (app.client !== client || document.querySelector('[data-sheet="lab"]')) return;
  const questions = menu.questions.filter(({ game }) => app.games.some(({ id }) => id === game));
  /** @param {string} key @param {boolean} young */
  const group = (key, young) => {
    const suited = questions.filter(({ ages }) => ages[0] < AGE_OF_PERCENTAGES === young);
    const tiles = suited.map((question) => questionTile(menu, question));
    return part(key, say(key), el("ul", { class: "lab-questions" }, tiles));
  };
  const makeUp = () => openFreeChoice(menu, plainSubject(app.games[0].id));
  openSheet({
    name: "lab",
    title: () => say("title"),
    body: () => [
      el("p", { class: "lead" }, say("intro")),
      group("for_the_youngest", true),
      group("for_the_older", false),
      buttonRow(button("free", "wand", say("choice.title"), makeUp, "sun")),
    ],
  });
}

/** @param {Menu} menu @param {Question} question */
function questionTile(menu, question) {
  const { game, name, ages } = question;
  const title = t(`games.${game}.lab.questions.${name}.title`);
  const [first, last] = ages.map((word) => say("year", { word }));
  const onclick = () => openExperiment(menu, question, title, () => openFreeChoice(menu, question));
  const look = `lab-question ${tint(gameInfo(game))}`;
  return el(
    "li",
    null,
    el(
      "button",
      { type: "button", class: look, "data-key": `question-${game}-${name}`, onclick },
      subjectPicture(question),
      el("strong", null, title),
      el("span", { class: "lab-years" }, say("years", { first, last })),
    ),
  );
}
