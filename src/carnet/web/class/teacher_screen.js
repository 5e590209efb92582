/** The class on one screen: its settings, the orders for every table, the QR code and the tables. */

import { el } from "../dom.js";
import { refresh } from "../screens/app.js";
import {
  button,
  buttonRow,
  homeButton,
  iconButton,
  part,
  screenTitle,
} from "../screens/controls.js";
import { goHome } from "../screens/navigation.js";
import { emblem, gameName } from "../screens/tiles.js";
import { t } from "../texts.js";
import { beginLesson, openClassMenu } from "./class_menu.js";
import { commandButtons } from "./commands.js";
import { openGameSheet, sizeOf } from "./game_sheet.js";
import { invitationPanel } from "./invitations.js";
import { openSeatingSheet } from "./seating_sheet.js";
import { pupilRow, tableCard } from "./table_cards.js";

/** @import {TeacherPage} from "./teacher_page.js" */
/** @import {PupilInfo} from "./types.js" */

/** @param {TeacherPage} page */
function headline({ frame: { pupils, tables } }) {
  const present = pupils.filter(({ absent }) => !absent);
  const here = present.filter(({ id, claimed, table }) =>
    table === null ? claimed : tables[table]?.here.includes(id),
  );
  return t("class.arrived", { count: here.length, total: present.length });
}

/** @param {TeacherPage} page */
function settingButtons(page) {
  const { choice, per_device, tables } = page.frame;
  const game = el(
    "button",
    { type: "button", class: "btn", "data-key": "game", onclick: () => openGameSheet(page, null) },
    emblem(choice.game),
    el(
      "span",
      null,
      gameName(choice.game),
      el("small", null, t("class.per_table", { count: sizeOf(choice) })),
    ),
  );
  const seating = button(
    "seating",
    "players",
    t("class.seating.title"),
    () => openSeatingSheet(page),
    tables.length ? "" : "main",
  );
  seating.lastElementChild?.append(el("small", null, t("class.per_device", { count: per_device })));
  const invite = () => page.showInvitation(!page.inviting);
  const label = t(page.inviting ? "class.invite.hide" : "class.invite.show");
  return [game, seating, button("invite", "invite", label, invite, "sun")];
}

/** @param {TeacherPage} page */
function earlierLesson(page) {
  const keep = () => {
    page.stale = false;
    page.links.open();
    refresh();
  };
  return el(
    "div",
    { class: "problem earlier-lesson", "data-key": "earlier-lesson" },
    el("p", null, t("class.lesson.stale")),
    buttonRow(
      button("new-lesson", "broom", t("class.lesson.title"), () => beginLesson(page), "main"),
      button("keep-lesson", "play", t("class.lesson.keep"), keep),
    ),
  );
}

/** @type {(page: TeacherPage, key: string, pupils: PupilInfo[]) => HTMLElement | false} */
function pupilsApart(page, key, pupils) {
  const rows = pupils.map((pupil) => pupilRow(page, pupil, null));
  return rows.length > 0 && part(key, t(`class.${key}`), el("div", { class: "seat-rows" }, rows));
}

/** @param {TeacherPage} page */
export function teacherScreen(page) {
  const { tables, pupils } = page.frame;
  const unseated = pupils.filter(({ table }) => table === null);
  const orders = { class: "class-orders", role: "group", "aria-label": t("class.every_table") };
  return el(
    "main",
    { class: "page class-page live" },
    el(
      "div",
      { class: "page-head" },
      homeButton(goHome),
      screenTitle(headline(page)),
      el("div", { class: "class-settings" }, settingButtons(page)),
      iconButton("menu", "settings", t("class.menu.title"), () => openClassMenu(page)),
    ),
    page.stale && earlierLesson(page),
    tables.length > 0 && el("div", orders, commandButtons(page, null)),
    el(
      "div",
      { class: "class-body" },
      page.inviting && invitationPanel(page),
      el(
        "div",
        { class: "class-tables" },
        el("h2", { class: "unseen" }, t("shell.players.title")),
        el(
          "div",
          { class: "table-cards" },
          tables.map((table, at) => tableCard(page, table, at)),
        ),
        pupilsApart(
          page,
          "no_table",
          unseated.filter(({ absent }) => !absent),
        ),
        pupilsApart(
          page,
          "absent",
          unseated.filter(({ absent }) => absent),
        ),
      ),
    ),
  );
}
