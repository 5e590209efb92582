/** The ways into a class: the projector's QR code, the printed cards, and the teacher's own link. */

import { classUrl } from "../api.js";
import { el } from "../dom.js";
import { face } from "../screens/animals.js";
import { refresh } from "../screens/app.js";
import { button, buttonRow, icon } from "../screens/controls.js";
import { openSheet } from "../screens/sheets.js";
import { t } from "../texts.js";

/** @import {TeacherPage} from "./teacher_page.js" */

/** @type {(src: string, alt: string) => HTMLElement} */
const qrImage = (src, alt) => el("img", { class: "qr", src, alt, width: 240, height: 240 });

/** @param {TeacherPage} page */
function notReady({ links }) {
  const retry = () => links.open();
  return [
    el("p", { class: "lead", role: "status" }, links.problem || t("shell.invite.opening")),
    links.problem ? button("retry", "arrow-clockwise", t("shell.link.retry"), retry) : null,
  ];
}

/** What a tablet with no camera types under « J'ai un code ». @param {TeacherPage} page */
const typedCode = ({ frame }) => (frame.code + frame.invitation).replace(/(.{4})(?=.)/g, "$1 ");

/** @param {TeacherPage} page */
export function invitationPanel(page) {
  const { links } = page;
  const [link] = links.of([{ role: "pupil", secret: page.frame.invitation }]) ?? [];
  const next = () => links.tryNextAddress();
  const content = () => [
    el("h2", null, t("class.invite.scan")),
    qrImage(link.qr, t("class.invite.qr")),
    el("p", { class: "class-note" }, t("class.invite.or_type")),
    el("p", { class: "address" }, links.homes[0]),
    el("p", { class: "typed-code", "data-key": "typed-code" }, typedCode(page)),
    buttonRow(
      button("cards", "print", t("class.cards.title"), () => openCards(page), "quiet"),
      links.homes.length > 1 &&
        button("other-address", "arrow-clockwise", t("shell.invite.other_address"), next, "quiet"),
    ),
  ];
  return el("section", { class: "class-invitation" }, link ? content() : notReady(page));
}

// compat print: where there is none, the browser's own menu prints.
const printCards = () => window.print?.();

/** Each card leads straight to its pupil's animals. @param {TeacherPage} page */
export function openCards(page) {
  const body = () => {
    const { pupils, invitation } = page.frame;
    const links = page.links.of(
      pupils.map(({ id }) => ({ role: "pupil", secret: `${invitation}-${id}` })),
    );
    if (!links) return notReady(page);
    const cards = pupils.map(({ id, name, animal }, at) =>
      el(
        "li",
        { class: "pupil-card", "data-key": `card-${id}` },
        el("strong", null, animal && face(animal), name),
        qrImage(links[at].qr, t("class.cards.qr", { name })),
        el("small", null, page.links.homes[0]),
        el("small", { class: "typed" }, typedCode(page)),
      ),
    );
    return [
      el("p", { class: "class-note" }, t("class.cards.help")),
      el("ul", { class: "pupil-cards" }, cards),
      el(
        "div",
        { class: "booklet-order" },
        buttonRow(button("print", "print", t("class.cards.print"), printCards, "main")),
      ),
    ];
  };
  const { classList } = document.documentElement;
  const onClose = () => classList.remove("printing-cards");
  classList.add("printing-cards");
  openSheet({ name: "class-cards", title: () => t("class.cards.title"), body, onClose });
  page.links.open();
}

/** The link is hidden at first, as the page may be on the projector. @param {TeacherPage} page */
export function openPrivateLink(page) {
  let shown = false;
  const show = () => {
    shown = true;
    page.links.open();
    refresh();
  };
  const directions = () => {
    const place = { ...page.place, secret: page.token };
    const [link] = page.links.of([place]) ?? [];
    const url = link?.url ?? classUrl(place);
    return [
      ...(link ? [qrImage(link.qr, t("class.second.qr"))] : notReady(page)),
      el("p", { class: "address", "data-key": "private-link" }, url),
    ];
  };
  const body = () => [
    el("p", null, t("class.second.help")),
    el("p", { class: "problem" }, icon("key"), t("class.second.warning")),
    shown
      ? el("div", { class: "private-link" }, directions())
      : button("show-link", "eye", t("class.second.show"), show, "sun"),
  ];
  openSheet({ name: "class-link", title: () => t("class.second.title"), body });
}
