/** The sheet on which pupils count their games with real cards. The browser prints it. */

import { el, picture } from "../dom.js";
import { button, buttonRow } from "../screens/controls.js";
import { openSheet } from "../screens/sheets.js";
import { tableHead } from "./chart.js";
import { pictureOfGuess } from "./guesses.js";
import { say } from "./wording.js";

/** @import {Lesson} from "./lesson.js" */

const BOXES_FOR_LENGTHS = 15;
/** Beyond this many rows, they are made lower so as to stay on one page. */
const FEW_ROWS = 7;

/** @param {Lesson} lesson */
export function openTallySheet(lesson) {
  // A dialog is cut to the size of the screen, so the printer gets a copy of its own.
  const forPrinter = el("div", { class: "lab-for-printer" }, tallySheet(lesson));
  document.body.prepend(forPrinter);
  document.documentElement.classList.add("lab-printing");
  openSheet({
    name: "lab-tally",
    title: () => say("tools.tally"),
    body: () => [
      // compat print: without it there is no button, and the browser's own menu prints the sheet.
      "print" in window &&
        buttonRow(button("print", "print", say("tally.print"), () => print(), "main")),
      tallySheet(lesson),
    ],
    onClose() {
      forPrinter.remove();
      document.documentElement.classList.remove("lab-printing");
    },
  });
}

/** @type {(symbol: string | undefined) => Element | null} */
const cardOf = (symbol) => (symbol ? picture(symbol, "lab-card") : null);

/** @param {Lesson} lesson */
function tallySheet(lesson) {
  const { title, categories, variants, unit } = lesson.description;
  const usual = categories.filter(({ odds }) => odds !== "rare");
  /** @type {(...label: any[]) => HTMLElement} */
  const row = (...label) =>
    el("tr", null, el("th", { scope: "row" }, ...label), el("td"), el("td"));
  const headings = [title, say("tally.marks"), say("tally.total")];
  const marks = () =>
    el(
      "table",
      null,
      tableHead(headings),
      el(
        "tbody",
        null,
        usual.map((one) => row(cardOf(one.picture), one.label)),
      ),
      el("tfoot", null, row(say("tally.all"))),
    );
  const boxes = () => [
    el("p", null, say("tally.lengths", { unit: unit.other })),
    el(
      "ol",
      null,
      Array.from({ length: BOXES_FOR_LENGTHS }, (_, n) => el("li", null, n + 1)),
    ),
  ];
  const dense = usual.length * variants.length > FEW_ROWS;
  return el(
    "article",
    { class: dense ? "lab-tally dense" : "lab-tally" },
    el("p", { class: "to-fill" }, say("tally.names")),
    el("h3", null, lesson.title),
    el("p", null, lesson.setting),
    el("h4", null, say("tally.guess")),
    el(
      "ul",
      null,
      lesson.guesses.map((guess) => el("li", null, cardOf(pictureOfGuess(lesson, guess)), guess)),
    ),
    variants.flatMap((rule) => [
      rule ? el("h4", null, rule) : null,
      ...(usual.length ? [marks()] : boxes()),
    ]),
    el("p", { class: "to-fill" }, say("tally.found")),
  );
}
