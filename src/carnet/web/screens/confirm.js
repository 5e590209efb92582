/** The question that comes before anything that cannot be undone: drawn, and read aloud. */

import { el } from "../dom.js";
import { t } from "../texts.js";
import { silence, speak } from "../voice.js";
import { tapped } from "./controls.js";
import { openSheet } from "./sheets.js";

/** @import {Child} from "../dom.js" */

/**
 * @typedef {object} Answer
 * @property {Child[]} pictures What comes of it, for a child who cannot read.
 * @property {string} [label] Unless given, a plain yes or no.
 * @property {string} [help]
 * @property {() => unknown} [act]
 *
 * @typedef {object} Question
 * @property {string} title
 * @property {string} text
 * @property {Answer} no The answer that loses nothing. It is always green, and first.
 * @property {Record<string, Answer | false>} answers By `data-key`; `yes` if there is one only.
 * @property {() => boolean} [applies] The question goes away once this is false.
 */

/** @type {(key: string, answer: Answer, close: () => void) => HTMLElement} */
function answerButton(key, { pictures, label, help, act }, close) {
  const onclick = () => {
    close();
    act?.();
  };
  const control = el(
    "button",
    {
      type: "button",
      class: key === "no" ? "btn answer answer-safe" : "btn answer",
      "data-key": key,
      onclick,
    },
    el("span", { class: "answer-pictures" }, pictures),
    el("span", null, label ?? t(`shell.${key}`), help ? el("small", null, help) : null),
  );
  return key === "no" ? control : tapped("careful", control);
}

/** @param {Question} question */
export function confirmFirst({ title, text, no, answers, applies = () => true }) {
  /** @param {() => void} close */
  const body = (close) => [
    el("p", { class: "lead" }, text),
    el(
      "div",
      { class: "answers" },
      Object.entries({ no, ...answers }).map(
        ([key, answer]) => answer && answerButton(key, answer, close),
      ),
    ),
  ];
  openSheet({
    name: "confirm",
    title: () => title,
    body: (close) => (applies() ? body(close) : null),
    onClose: silence,
  });
  speak(`${title} ${text}`, { interrupt: true });
}

/** Something that will be lost. @param {Child} picture */
export const crossedOut = (picture) => picture && el("span", { class: "crossed-out" }, picture);
