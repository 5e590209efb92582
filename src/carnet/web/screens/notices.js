/** Passing messages. They never take a tap, and screen readers announce them. */

import { el, picture, setChildren } from "../dom.js";
import { readingTime } from "../table/messages.js";
import { t } from "../texts.js";
import { speak } from "../voice.js";

/** @param {string} text @param {string} [icon] */
export function notify(text, icon = "bell") {
  // An open dialog hides the page from screen readers, so each has a region of its own.
  const region =
    [...document.querySelectorAll("dialog[open] .notices")].pop() ??
    document.getElementById("notices");
  const notice = el("p", { class: "notice" }, picture(`icon-${icon}`, "glyph"), text);
  region?.replaceChildren(notice);
  speak(text);
  setTimeout(() => notice.remove(), readingTime(text));
  return notice;
}

/** @param {boolean} cutOff */
export function showLinkState(cutOff) {
  setChildren(
    /** @type {HTMLElement} */ (document.getElementById("link")),
    cutOff &&
      el("p", { class: "notice" }, picture("icon-hourglass", "glyph"), t("shell.link.lost")),
  );
}
