/** Dialogs. They pile up, and are redrawn whenever the state changes. */

import { el, setChildren } from "../dom.js";
import { t } from "../texts.js";
import { button, buttonRow, icon, iconButton, tapped } from "./controls.js";

/** @import {Child} from "../dom.js" */

/**
 * @typedef {object} Sheet
 * @property {string} name Its `data-sheet`, for styles and tests.
 * @property {() => string} title
 * @property {(close: () => void) => (Child | Child[])[] | null} body Null closes the sheet.
 * @property {() => void} [onClose]
 */

/** @type {{draw(): void, close(): void}[]} */
const pile = [];
let opened = 0;

/** @param {Sheet} sheet */
export function openSheet({ name, title, body, onClose }) {
  const titleId = `sheet-${++opened}`;
  const head = el("div", { class: "sheet-head" });
  // It scrolls, so the keyboard must be able to reach it.
  const content = el("div", { class: "sheet-body", tabindex: 0 });
  const dialog = el(
    "dialog",
    { class: "sheet", "data-sheet": name, "aria-labelledby": titleId },
    head,
    content,
    el("div", { class: "notices", role: "status" }),
  );
  const close = () => {
    if (!pile.includes(entry)) return;
    pile.splice(pile.indexOf(entry), 1);
    dialog.close();
    dialog.remove();
    onClose?.();
  };
  const draw = () => {
    const children = body(close);
    if (!children) return close();
    setChildren(
      head,
      el("h2", { id: titleId, tabindex: -1 }, title()),
      iconButton("close", "close", t("shell.close"), close),
    );
    setChildren(content, ...children);
  };
  const entry = { draw, close };
  dialog.onclose = close;
  dialog.onclick = (event) => {
    if (event.target === dialog) close();
  };
  pile.push(entry);
  document.body.append(dialog);
  dialog.showModal();
  draw();
  head.querySelector("h2")?.focus();
  return dialog;
}

export function redrawSheets() {
  for (const sheet of [...pile]) sheet.draw();
}

export function closeSheets() {
  for (const sheet of [...pile].reverse()) sheet.close();
}

/**
 * Asks before doing what cannot be undone.
 * @param {{title: string, text: string, icon: string, yes: string}} question
 * @param {() => unknown} onYes
 */
export function confirmFirst(question, onYes) {
  openSheet({
    name: "confirm",
    title: () => question.title,
    body: (close) => [
      el("div", { class: "medallion" }, icon(question.icon)),
      el("p", { class: "lead" }, question.text),
      buttonRow(
        button("no", "close", t("shell.no"), close),
        tapped(
          "careful",
          button(
            "yes",
            "check",
            question.yes,
            () => {
              close();
              onYes();
            },
            "main",
          ),
        ),
      ),
    ],
  });
}
