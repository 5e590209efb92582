/** The guesses: taken before any game is played, then kept in sight. */

import { el } from "../dom.js";
import { gameInfo } from "../screens/app.js";
import { button, buttonRow, icon, labelled } from "../screens/controls.js";
import { tint } from "../screens/tiles.js";
import { counter } from "./counter.js";
import { subjectPicture } from "./subject_picture.js";
import { say } from "./wording.js";

/** @import {Lesson} from "./lesson.js" */

/** @param {Lesson} lesson @param {string} guess */
export const pictureOfGuess = ({ description }, guess) =>
  description.categories.find(({ label }) => label === guess)?.picture;

/** @param {Lesson} lesson @param {() => void} onDone @param {HTMLElement[]} tools */
export function guessForm(lesson, onDone, tools) {
  const { guesses, notes, subject } = lesson;
  const voted = notes.votes.some(Boolean);
  const counters = guesses.map((label, index) => {
    const fieldLabel = say("guess.votes", { what: label });
    const picture = pictureOfGuess(lesson, label);
    const caption = { key: `guess-${index}`, label, fieldLabel, picture };
    return counter(caption, notes.votes, index, () => lesson.save());
  });
  return el(
    "div",
    { class: "lab-guessing" },
    el(
      "div",
      { class: `lab-poster ${tint(gameInfo(subject.game))}` },
      subjectPicture(lesson.question ?? subject),
      el("p", null, lesson.setting),
    ),
    el(
      "section",
      { class: "part" },
      el("h3", null, say("guess.title")),
      el("p", { class: "lab-note" }, say("guess.help")),
      el("ul", { class: "lab-counters" }, counters),
      buttonRow(
        voted
          ? button("check", "play", say("guess.go"), onDone, "main big")
          : button("skip", "next", say("guess.skip"), onDone, "quiet"),
      ),
    ),
    buttonRow(tools),
  );
}

/** @param {Lesson} lesson */
export function guessRecap({ guesses, notes, question, open }) {
  const right = open.has("answer") ? question?.right : null;
  const items = guesses.map(
    (guess, index) =>
      (notes.votes[index] > 0 || index === right) &&
      el(
        "li",
        { class: index === right ? "lab-vote right" : "lab-vote" },
        index === right && labelled(null, say("guess.right"), icon("check")),
        guess,
        el("strong", null, say("guess.count", { count: notes.votes[index] })),
      ),
  );
  return (
    items.some(Boolean) &&
    el("section", { class: "lab-recap" }, el("h3", null, say("guess.recap")), el("ul", null, items))
  );
}
