/** The step that a small child cannot take: reading a large number in words, and typing it. */

import { el } from "../dom.js";
import { t } from "../texts.js";
import { refresh } from "./app.js";
import { icon } from "./controls.js";
import { openSheet } from "./sheets.js";

const digit = () => 2 + Math.floor(Math.random() * 8);

/** Its zero is not spoken, so copying the words one by one gives a wrong answer. */
function newQuestion() {
  const digits = [digit(), digit(), digit()];
  const [thousands, hundreds, units] = digits.map((each) => t(`parents.gate.digits.${each}`));
  return {
    words: t("parents.gate.number", { thousands, hundreds, units }),
    answer: `${digits[0]}${digits[1]}0${digits[2]}`,
  };
}

/** It is never read aloud, and each wrong answer brings another number. @param {() => void} onPassed */
export function askForParent(onPassed) {
  let question = newQuestion();
  let wrong = false;
  /** @param {HTMLInputElement} field @param {() => void} close */
  const check = (field, close) => {
    if (field.value.replace(/[\s.,]/g, "") === question.answer) {
      close();
      onPassed();
      return;
    }
    [question, wrong, field.value] = [newQuestion(), true, ""];
    refresh();
    field.focus();
  };
  /** @param {() => void} close */
  const body = (close) => {
    /** @param {any} event */
    const onsubmit = (event) => {
      event.preventDefault();
      check(event.currentTarget.querySelector("input"), close);
    };
    const typing = { inputmode: "numeric", autocomplete: "off", enterkeyhint: "go" };
    return [
      el(
        "form",
        { class: "code-form", onsubmit },
        el(
          "label",
          { class: "labelled" },
          el(
            "span",
            { "aria-live": "polite", "aria-atomic": true },
            t(wrong ? "parents.gate.wrong" : "parents.gate.ask"),
            el("strong", { class: "gate-number" }, question.words),
          ),
          el("input", { class: "field", "data-key": "answer", ...typing }),
        ),
        el(
          "button",
          { class: "btn main", "data-key": "enter" },
          icon("key"),
          t("shell.join.enter"),
        ),
      ),
    ];
  };
  openSheet({ name: "gate", title: () => t("parents.title"), body })
    .querySelector("input")
    ?.focus();
}
