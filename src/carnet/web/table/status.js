/** Draws the two lines of `Messages`. */

import { el } from "../dom.js";
import { rankOf, suitOf } from "./cards.js";
import { fill, icon, rankSign, span, suitSign, verdict } from "./items.js";

/** @import {Line, Messages} from "./messages.js" */
/** @import {Item} from "./types.js" */

/** @type {Partial<Record<Line["kind"], {className: string, mark: Item}>>} */
const NOTES = {
  refusal: { className: "t-bad", mark: verdict("bad") },
  advice: { className: "t-advice", mark: icon("lightbulb") },
};

/** A whole card is too small to make out in a line, so its corner stands for it. @type {(item: Item) => Item} */
function legible(item) {
  const card = typeof item !== "string" && item.picture?.match(/^card-(.+[SHDC])$/)?.[1];
  if (!card) return item;
  // A number card keeps only its numeral: one pip beside it would spoil the count.
  const number = /^number-(\d+)/.exec(card)?.[1];
  if (number) return rankSign(number === "1" ? "number-1" : number);
  const rank = { className: "t-icon", picture: `rank-${rankOf(card)}` };
  return span("t-corner", rank, suitSign(suitOf(card)));
}

/** @type {(line: Line | null, ...marks: Item[]) => Item[]} */
const itemsOf = (line, ...marks) =>
  line ? [span("t-signs", ...marks, ...line.show.map(legible)), line.text] : [];

export class Status {
  #noteSerial = 0;

  /** @param {boolean} race */
  constructor(race) {
    this.prompt = el("p", { class: "t-prompt" });
    this.news = el("p", { class: "t-news" });
    this.note = el("p", { class: "t-note" });
    this.element = el("div", { class: "t-status" }, this.news, this.prompt, this.note);
    // In a race, the newest card must cut short the reading of the last.
    this.live = el("div", { class: "t-live", "aria-live": race ? "assertive" : "polite" });
  }

  /** @param {Messages["lines"]} lines */
  draw({ happened, todo }) {
    const note = todo && NOTES[todo.gentle ? "advice" : todo.kind];
    fill(this.news, itemsOf(happened));
    fill(this.prompt, note ? [] : itemsOf(todo));
    fill(this.note, note ? itemsOf(todo, note.mark) : []);
    this.prompt.classList.toggle("t-mine", todo?.kind === "mine");
    this.element.classList.toggle("t-noting", Boolean(note));
    this.note.className = `t-note ${note?.className ?? "t-none"}`;
    if (!note || todo.serial === this.#noteSerial) return;
    this.#noteSerial = todo.serial;
    // The same words again must still be seen to answer the tap.
    this.note.animate({ opacity: [0.3, 1] }, 250);
  }

  /** @param {string} text */
  announce(text) {
    this.live.replaceChildren(...(text ? [el("p", null, text)] : []));
  }
}
