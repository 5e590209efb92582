/** What a teacher does now and then: the list, printing, a second device, a new lesson, erasing. */

import { el } from "../dom.js";
import { confirmFirst, crossedOut } from "../screens/confirm.js";
import { button, icon, part } from "../screens/controls.js";
import { laboratoryButton } from "../screens/laboratory_button.js";
import { goHome } from "../screens/navigation.js";
import { preferenceControls } from "../screens/preferences.js";
import { openSheet } from "../screens/sheets.js";
import { t } from "../texts.js";
import { openBookletsSheet } from "./booklets_sheet.js";
import { openCards, openPrivateLink } from "./invitations.js";
import { openListSheet } from "./list_form.js";
import { forgetClass } from "./saved_classes.js";

/** @import {TeacherPage} from "./teacher_page.js" */

/** @param {TeacherPage} page */
export async function beginLesson(page) {
  if (await page.ask({ type: "new_lesson" })) page.showInvitation(true);
}

/**
 * A button that asks first. Its texts are under `class.NAME`.
 * @param {string} name
 * @param {string} iconName
 * @param {string} lost The icon of what it takes away.
 * @param {() => unknown} act
 */
function carefulButton(name, iconName, lost, act) {
  const label = t(`class.${name}.title`);
  const ask = () =>
    confirmFirst({
      title: t(`class.${name}.question`),
      text: t(`class.${name}.text`),
      no: { pictures: [icon(lost), icon("check")] },
      answers: { yes: { pictures: [crossedOut(icon(lost))], label, act } },
    });
  return button(name, iconName, label, ask);
}

/** @param {TeacherPage} page */
export function openClassMenu(page) {
  const leave = () => {
    forgetClass("teacher", page.place.code);
    goHome();
  };
  /** @param {() => void} close */
  const body = (close) => [
    el(
      "div",
      { class: "starters" },
      carefulButton("lesson", "broom", "phone", () => beginLesson(page).then(close)),
      button("edit-list", "players", t("class.menu.list"), () => openListSheet(page)),
      button("cards", "print", t("class.cards.title"), () => openCards(page)),
      button("booklets", "rules", t("class.booklets.title"), () => openBookletsSheet(page)),
      laboratoryButton(""),
      button("second-device", "key", t("class.second.title"), () => openPrivateLink(page)),
      carefulButton("leave", "door", "key", leave),
      carefulButton("erase", "remove", "players", () => page.ask({ type: "erase" })),
    ),
    part("preferences", t("shell.preferences.title"), preferenceControls()),
  ];
  openSheet({ name: "class-menu", title: () => t("class.menu.title"), body });
}
