/** The teacher's orders, for every table or for one. */

import { confirmFirst, crossedOut } from "../screens/confirm.js";
import { button, icon } from "../screens/controls.js";
import { t } from "../texts.js";

/** @import {TeacherPage} from "./teacher_page.js" */

/** @type {(table: number | null, act: () => unknown) => void} */
export function confirmStop(table, act) {
  confirmFirst({
    title: table === null ? t("class.stop.all") : t("class.stop.one", { number: table + 1 }),
    text: t("class.stop.text"),
    no: { pictures: [icon("cards"), icon("play")], label: t("class.stop.no") },
    answers: {
      yes: {
        pictures: [crossedOut(icon("cards")), icon("stop")],
        label: t("class.orders.stop"),
        act,
      },
    },
  });
}

/**
 * Each button keeps its place whatever the tables do, so that none moves under the teacher's finger.
 * @param {TeacherPage} page
 * @param {number | null} table Null is every table.
 */
export function commandButtons(page, table) {
  const { tables: all } = page.frame;
  const tables = (table === null ? all : [all[table]]).flatMap((each) => each ?? []);
  const playing = tables.some(({ phase }) => phase === "playing");
  const paused = tables.some(({ paused }) => paused === "teacher");
  // In a pause of the pupils' own, the teacher's may come on top; lifting it lifts both.
  const held = tables.every(({ paused }) => paused === "teacher" || paused === "asked");
  const muted = tables.length > 0 && tables.every((each) => each.muted);
  const mayStart = tables.some(({ phase }) => phase !== "playing");
  const begun = tables.some(({ phase }) => phase !== "lobby");
  /** @type {(order: string, iconName: string, useful: boolean, look?: string) => HTMLElement} */
  const command = (order, iconName, useful, look = "") => {
    const give = () => page.ask({ type: "command", order, table });
    const onclick = order === "stop" && playing ? () => confirmStop(table, give) : give;
    const label = t(`class.orders.${order}`);
    const control = button(order, iconName, label, () => useful && onclick(), useful ? look : "");
    if (!useful) control.setAttribute("aria-disabled", "true");
    return control;
  };
  return [
    command("start", "play", mayStart, playing ? "" : "main"),
    command("pause", "pause", begun && !tables.every((each) => each.paused === "teacher")),
    command("resume", "arrow-clockwise", paused || (held && playing), "main"),
    muted ? command("unmute", "sound-on", true) : command("mute", "sound-off", tables.length > 0),
    command("last_minutes", "hourglass", playing),
    command("stop", "stop", begun),
  ];
}
