/** Passing messages. They never take a tap, and screen readers announce them. */

import { el, picture, setChildren } from "../dom.js";
import { t } from "../texts.js";
import { speak } from "../voice.js";

const SHORTEST_MS = 4000;
const MS_PER_LETTER = 80;

/** @param {string} text @param {string} [icon] */
export function notify(text, icon = "bell") {
  // An open dialog hides the page from screen readers, so each has a region of its own.
  const region =
    [...document.querySelectorAll("dialog[open] .notices")].pop() ??
    document.getElementById("notices");
  const notice = el("p", { class: "notice" }, picture(`icon-${icon}`, "glyph"), text);
  region?.replaceChildren(notice);
  speak(text);
  setTimeout(() => notice.remove(), Math.max(SHORTEST_MS, text.length * MS_PER_LETTER));
}

/** @param {boolean} cutOff */
export function showLinkState(cutOff) {
  setChildren(
    /** @type {HTMLElement} */ (document.getElementById("link")),
    cutOff &&
      el("p", { class: "notice" }, picture("icon-hourglass", "glyph"), t("shell.link.lost")),
  );
}
