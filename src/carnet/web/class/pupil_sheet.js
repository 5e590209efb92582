/** What the teacher can do for one pupil: undo a wrong choice, mark absent, move, and set helps. */

import { el } from "../dom.js";
import { gameInfo, refresh } from "../screens/app.js";
import { button, chip, part, toggle } from "../screens/controls.js";
import { helpControls } from "../screens/helps.js";
import { openSheet } from "../screens/sheets.js";
import { t } from "../texts.js";
import { groupsOf, withMove } from "./seating_sheet.js";

/** @import {Helps} from "../types.js" */
/** @import {TeacherPage} from "./teacher_page.js" */
/** @import {PupilInfo} from "./types.js" */

/** @param {TeacherPage} page @param {PupilInfo} pupil */
function tableChips(page, { id, table }) {
  const groups = groupsOf(page.frame);
  const chips = groups.map((_, at) =>
    chip(`move-${at}`, String(at + 1), at === table, () => {
      if (at !== table) page.ask({ type: "arrange", tables: withMove(groups, [id], at) });
    }),
  );
  return part("move", t("class.one.table"), el("div", { class: "chips" }, chips));
}

/** @param {TeacherPage} page @param {number} id */
export function openPupilSheet(page, id) {
  const find = () => page.frame.pupils.find((pupil) => pupil.id === id);
  /** Shown before the class answers. @type {Partial<Helps>[]} */
  const unanswered = [];
  /** @param {Partial<Helps>} helps */
  const setHelps = async (helps) => {
    unanswered.push(helps);
    refresh();
    await page.ask({ type: "pupil", pupil: id, helps });
    unanswered.splice(unanswered.indexOf(helps), 1);
    refresh();
  };
  /** @param {() => void} close */
  const body = (close) => {
    const pupil = find();
    if (!pupil) return null;
    const { choice, choices, tables } = page.frame;
    const { game } = pupil.table === null ? choice : choices[pupil.table];
    const release = async () => (await page.ask({ type: "release", pupil: id })) && close();
    return [
      pupil.claimed &&
        el(
          "div",
          { class: "setting" },
          button("release", "arrow-counter", t("class.one.release"), release, "sun"),
          el("p", { class: "class-note" }, t("class.one.release_help")),
        ),
      toggle(
        {
          key: "absent",
          icon: "away",
          label: t("class.one.absent"),
          help: t("class.one.absent_help"),
        },
        pupil.absent,
        (absent) => page.ask({ type: "pupil", pupil: id, absent }),
      ),
      !pupil.absent && tables.length > 0 && tableChips(page, pupil),
      helpControls(gameInfo(game), Object.assign({ ...pupil.helps }, ...unanswered), setHelps),
    ];
  };
  openSheet({ name: "class-pupil", title: () => find()?.name ?? "", body });
}
