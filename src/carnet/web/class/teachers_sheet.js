/** « Pour la classe »: the teacher's way in, from the home page. */

import { el } from "../dom.js";
import { app } from "../screens/app.js";
import { button, icon, part } from "../screens/controls.js";
import { laboratoryButton } from "../screens/laboratory_button.js";
import { enterClass } from "../screens/navigation.js";
import { classesOf } from "../screens/saved_state.js";
import { teacherButton } from "../screens/saved_table_buttons.js";
import { openSheet } from "../screens/sheets.js";
import { t } from "../texts.js";

function classButtons() {
  if (app.pocket) return el("p", { class: "patience" }, icon("screen"), t("shell.classes.pocket"));
  const create = () => enterClass({ role: "teacher", code: "", secret: "" });
  return el(
    "div",
    { class: "starters" },
    classesOf("teacher").map(teacherButton),
    button("new-class", "players", t("shell.classes.new"), create, "main"),
  );
}

export function openTeachersSheet() {
  openSheet({
    name: "for-class",
    title: () => t("shell.classes.title"),
    body: () => [
      part("play", t("shell.classes.play"), el("p", null, t("shell.classes.help")), classButtons()),
      laboratoryButton(""),
    ],
  });
}
