/** How other devices come to this table: a QR code, an address and four letters. */

import { fetchInvitation } from "../api.js";
import { el } from "../dom.js";
import { language, t } from "../texts.js";
import { face } from "./animals.js";
import { app, refresh } from "./app.js";
import { button, labelled } from "./controls.js";
import { notify } from "./notices.js";
import { openSheet } from "./sheets.js";

/** @import {TableClient} from "./table_client.js" */
/** @typedef {{url?: string, qr?: string}} Address */
/** @typedef {Address & {open?: boolean, public?: boolean, others?: Address[], message?: string}} Invitation */

/** @param {string} code */
export function codeLetters(code) {
  const label = t("shell.invite.code", { code: [...code].join(" ") });
  return labelled("code-letters", label, ...[...code].map((letter) => el("span", null, letter)));
}

/** Someone far away cannot scan the screen. @param {string} url */
function sendButton(url) {
  // compat share: with neither it nor a clipboard, the address is selected by one touch.
  if (navigator.share) {
    // Closing the system's sheet is a rejection too.
    const share = () => navigator.share({ url }).catch(() => {});
    return button("send-link", "invite", t("shell.invite.send"), share, "sun");
  }
  const copy = () =>
    navigator.clipboard.writeText(url).then(
      () => notify(t("shell.invite.copied"), "check"),
      () => notify(t("shell.invite.not_copied")),
    );
  return navigator.clipboard && button("send-link", "invite", t("shell.invite.copy"), copy, "sun");
}

/** @param {string} code @param {Invitation} invitation @param {() => void} showNext */
function directions(code, { open, public: isPublic, url, qr, others, message }, showNext) {
  if (!open || !url || !qr)
    return [el("p", { class: "lead" }, message ?? t("shell.invite.not_open"))];
  const path = url.lastIndexOf("/t/");
  return [
    el("img", { class: "qr", src: qr, alt: t("shell.invite.qr"), width: 240, height: 240 }),
    el(
      "div",
      { class: "directions" },
      el("p", { class: "lead" }, t("shell.invite.scan")),
      el("p", null, t(isPublic ? "shell.invite.or_send" : "shell.invite.or_type")),
      el("p", { class: "address" }, url.slice(0, path), el("wbr"), url.slice(path)),
      isPublic && sendButton(url),
      codeLetters(code),
      others
        ? button(
            "other-address",
            "arrow-clockwise",
            t("shell.invite.other_address"),
            showNext,
            "quiet",
          )
        : null,
    ),
  ];
}

/** @param {TableClient} client @param {string} look */
export function inviteButton(client, look, key = "invite") {
  return button(key, "invite", t("shell.invite.title"), () => openInvitation(client), look);
}

/** @param {TableClient} client */
function openInvitation(client) {
  if (app.pocket) return app.pocket.explainSeveralDevices();
  const { code } = client.table;
  /** @type {Invitation} */
  let invitation = { message: t("shell.invite.opening") };
  const showNext = () => {
    const { url, qr, others: [next, ...rest] = [] } = invitation;
    invitation = { ...invitation, ...next, others: [...rest, { url, qr }] };
    refresh();
  };
  openSheet({
    name: "invite",
    title: () => t("shell.invite.title"),
    body: () => [
      el(
        "div",
        { class: "invitation", "aria-live": "polite" },
        directions(code, invitation, showNext),
      ),
      el(
        "div",
        { class: "arrivals" },
        client.table.players.filter(({ bot }) => !bot).map(({ animal }) => face(animal, "win")),
      ),
    ],
  });
  fetchInvitation(code, language())
    .catch(() => ({ message: t("shell.invite.failed") }))
    .then((answer) => {
      invitation = answer;
      refresh();
    });
}
