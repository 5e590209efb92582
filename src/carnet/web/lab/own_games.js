/** Where a class enters the games that it played itself. */

import { el } from "../dom.js";
import { confirmFirst, crossedOut } from "../screens/confirm.js";
import { button, buttonRow, chip, icon, part } from "../screens/controls.js";
import { notify } from "../screens/notices.js";
import { openSheet } from "../screens/sheets.js";
import { counter } from "./counter.js";
import { readCounts } from "./typed_numbers.js";
import { number, say } from "./wording.js";

/** @import {Lesson} from "./lesson.js" */

const LONGEST = 99_999;

/** @param {Lesson} lesson */
export function openOwnGames(lesson) {
  const { categories, variants } = lesson.description;
  const typedIn = categories.length ? counters : lengths;
  let cleared = 0;
  const clear = () => {
    lesson.notes.typed = variants.map(() => categories.map(() => 0));
    cleared++;
    lesson.save();
  };
  const dialog = openSheet({
    name: "lab-own",
    title: () => say("own.title"),
    body: (close) => [
      lesson.classes.length > 0 && tables(lesson),
      part(
        // A new key makes new fields, without what was typed in the old ones.
        `by-hand-${cleared}`,
        say("own.by_hand"),
        el("p", { class: "lab-note" }, lesson.description.title),
        variants.flatMap((rule, v) => [rule ? el("h4", null, rule) : null, typedIn(lesson, v)]),
      ),
      buttonRow(
        button("done", "check", say("own.done"), () => addLengthsLeft(dialog) && close(), "main"),
        lesson.notes.typed.flat().some(Boolean) &&
          button("clear", "broom", say("own.clear"), () => confirmClearing(clear), "quiet"),
      ),
    ],
  });
  lesson.countTables();
}

/** Adds what was typed and not yet added. @param {HTMLElement} dialog @returns Whether all was. */
function addLengthsLeft(dialog) {
  for (const form of dialog.querySelectorAll("form")) form.querySelector("button")?.click();
  return [...dialog.querySelectorAll("form")].every((form) => !form.querySelector("input")?.value);
}

/** @param {() => void} act */
const confirmClearing = (act) =>
  confirmFirst({
    title: say("own.sure"),
    text: say("own.sure_text"),
    no: { pictures: [icon("cards")], label: say("own.keep") },
    answers: { yes: { pictures: [crossedOut(icon("cards"))], label: say("own.clear"), act } },
  });

/** @param {Lesson} lesson */
function tables(lesson) {
  const { tables: counted, classCode } = lesson;
  const chips = lesson.classes.map(({ code }) =>
    chip(`class-${code}`, say("own.class", { code }), code === classCode, () => {
      lesson.notes.classCode = code === classCode ? null : code;
      lesson.tables = null;
      lesson.save();
      lesson.countTables();
    }),
  );
  const said =
    counted === "failed"
      ? [say("own.unreachable")]
      : counted && [
          say("own.counted", { count: counted.values.flat().length }),
          counted.left_out ? say("own.left_out", { count: counted.left_out }) : "",
        ];
  return part(
    "tables",
    say("own.tables"),
    el("div", { class: "chips" }, chips),
    el("p", { role: "status" }, said?.join(" ")),
    el(
      "p",
      { class: "lab-note" },
      say("own.to_play", { rules: lesson.description.rules.join(" · ") }),
    ),
  );
}

/** @param {Lesson} lesson @param {number} variant */
function counters(lesson, variant) {
  const rows = lesson.description.categories.map(({ label, picture, odds }, index) => {
    const fieldLabel = say("own.count", { what: label });
    const caption = { key: `own-${variant}-${index}`, label, fieldLabel, picture };
    const save = () => lesson.save();
    return odds !== "rare" && counter(caption, lesson.notes.typed[variant], index, save);
  });
  return el("ul", { class: "lab-counters" }, rows);
}

/** @param {Lesson} lesson @param {number} variant */
function lengths(lesson, variant) {
  const typed = lesson.notes.typed[variant];
  /** @param {any} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const field = event.target.querySelector("input");
    const { numbers, wrong } = readCounts(field.value, LONGEST);
    if (wrong)
      return notify(say("own.not_lengths", { typed: wrong.slice(0, 20), most: number(LONGEST) }));
    typed.push(...numbers);
    field.value = "";
    return lesson.save();
  };
  const chips = typed.map((length, index) => {
    const onclick = () => {
      typed.splice(index, 1);
      lesson.save();
    };
    const aria = { "aria-label": say("own.remove", { what: number(length) }) };
    const attributes = { type: "button", class: "chip", "data-key": `length-${variant}-${index}` };
    return el("button", { ...attributes, ...aria, onclick }, number(length), icon("close"));
  });
  const key = `lengths-${variant}`;
  return el(
    "div",
    { class: "lab-lengths" },
    el(
      "form",
      { onsubmit },
      el(
        "label",
        { class: "labelled" },
        say("own.lengths", { unit: lesson.description.unit.other }),
        el("input", { class: "field", "data-key": key, inputmode: "numeric", autocomplete: "off" }),
      ),
      el("button", { class: "btn", "data-key": `add-${variant}` }, say("own.add")),
    ),
    el("div", { class: "chips" }, chips),
  );
}
