/** How other devices come to this table: a QR code, an address and four letters. */

import { fetchInvitation } from "../api.js";
import { el } from "../dom.js";
import { language, t } from "../texts.js";
import { face } from "./animals.js";
import { refresh } from "./app.js";
import { openSheet } from "./sheets.js";

/** @typedef {{open: boolean, may_open: boolean, url: string | null, qr: string | null, message?: string}} Invitation */

/** @param {string} code */
export function codeLetters(code) {
  const label = t("shell.invite.code", { code: [...code].join(" ") });
  return el(
    "span",
    { class: "code-letters", role: "img", "aria-label": label },
    [...code].map((letter) => el("span", null, letter)),
  );
}

/**
 * @param {string} code
 * @param {Invitation} invitation
 */
function directions(code, { open, url, qr, message }) {
  if (!open || !url || !qr)
    return [el("p", { class: "lead" }, message ?? t("shell.invite.not_open"))];
  const path = url.lastIndexOf("/t/");
  return [
    el("img", { class: "qr", src: qr, alt: t("shell.invite.qr"), width: 240, height: 240 }),
    el(
      "div",
      { class: "directions" },
      el("p", { class: "lead" }, t("shell.invite.scan")),
      el("p", null, t("shell.invite.or_type")),
      el("p", { class: "address" }, url.slice(0, path), el("wbr"), url.slice(path)),
      codeLetters(code),
    ),
  ];
}

/** @param {import("./session.js").Session} session */
export function openInvitation(session) {
  const { code } = session.seated;
  /** @type {() => HTMLElement[]} */
  let content = () => [el("p", { class: "lead" }, t("shell.invite.opening"))];
  openSheet({
    name: "invite",
    title: () => t("shell.invite.title"),
    body: () => [
      el("div", { class: "invitation", "aria-live": "polite" }, content()),
      el(
        "div",
        { class: "arrivals" },
        session.seated.players.filter(({ bot }) => !bot).map(({ animal }) => face(animal, "win")),
      ),
    ],
  });
  fetchInvitation(code, language())
    .then(
      (invitation) => {
        content = () => directions(code, invitation);
      },
      () => {
        content = () => [el("p", { class: "lead" }, t("shell.invite.failed"))];
      },
    )
    .then(refresh);
}
