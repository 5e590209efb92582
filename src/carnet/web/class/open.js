/** Opens the page of a class that the address names. */

import { loadPart, loadStyle } from "../api.js";

/** @import {ClassPlace} from "../api.js" */

/** A tablet loads none of the teacher's code. @param {ClassPlace} place */
export async function loadClassPage({ role }) {
  const page =
    role === "teacher"
      ? import("./teacher_page.js").then((module) => module.TeacherPage)
      : import("./pupil_page.js").then((module) => module.PupilPage);
  const style = role === "teacher" ? "web/css/class_cards" : "web/css/class_pupil";
  return (await Promise.all([page, loadPart("class"), loadStyle(style)]))[0];
}
