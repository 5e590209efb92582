/** Dialogs. They pile up, and are redrawn whenever the state changes. */

import { depthInHistory, goBack, pushSheetEntry } from "../api.js";
import { el, setChildren } from "../dom.js";
import { t } from "../texts.js";
import { iconButton } from "./controls.js";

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

let lastDepth = depthInHistory();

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
    // A name still being typed is handed in when its field loses the focus.
    dialog.querySelector("input")?.blur();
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
  if (depthInHistory() < pile.length) pushSheetEntry(pile.length);
  lastDepth = depthInHistory();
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
 * Each sheet has a history entry, so that Back closes it. A sheet closed in another way leaves its
 * entry, as going back is too slow to be safe before the next tap: Back then steps over it.
 * @param {boolean} sameScreen The address is still that of the screen on show.
 */
export function followHistory(sameScreen) {
  const wentBack = depthInHistory() < lastDepth;
  lastDepth = depthInHistory();
  if (!sameScreen || !wentBack) return;
  if (pile.length <= lastDepth) goBack();
  for (const sheet of pile.slice(lastDepth).reverse()) sheet.close();
}
