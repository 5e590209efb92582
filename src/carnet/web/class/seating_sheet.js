/** Making the tables: who is absent, how many share a tablet, and who sits with whom. */

import { el } from "../dom.js";
import { refresh } from "../screens/app.js";
import { button, buttonRow, chip, choice, icon, part } from "../screens/controls.js";
import { openSheet } from "../screens/sheets.js";
import { t } from "../texts.js";
import { sizeOf } from "./game_sheet.js";

/** @import {TeacherPage} from "./teacher_page.js" */
/** @import {ClassFrame} from "./types.js" */

/** The pupils' ids, by table. @param {ClassFrame} frame */
export const groupsOf = ({ tables, pupils }) =>
  tables.map((_, at) => pupils.filter(({ table }) => table === at).map(({ id }) => id));

/**
 * @param {number[][]} groups
 * @param {number[]} moved
 * @param {number} table Past the last, it is a new one.
 */
export function withMove(groups, moved, table) {
  const next = groups.map((group) => group.filter((id) => !moved.includes(id)));
  next[table] = [...(next[table] ?? []), ...moved];
  return next;
}

/** The last table takes the place of an empty one, so that no other is disturbed. @param {number[][]} groups */
function withoutEmpty(groups) {
  const kept = [...groups];
  for (let at = kept.length - 1; at >= 0; at--) {
    if (kept[at].length) continue;
    kept[at] = kept[kept.length - 1];
    kept.pop();
  }
  return kept;
}

/** @param {ClassFrame} frame */
function midGameWarning({ tables }) {
  const playing = tables.some((table) => table?.phase === "playing");
  return playing && el("p", { class: "problem" }, icon("bot"), t("class.seating.mid_game"));
}

/** @param {TeacherPage} page */
export function openSeatingSheet(page) {
  let perDevice = page.frame.per_device;
  let sending = false;
  /** @param {number[][] | null} tables Null draws them. */
  const arrange = async (tables) => {
    if (sending) return false;
    sending = true;
    const done = await page.ask({ type: "arrange", per_device: perDevice, tables });
    sending = false;
    if (done) sheet.close();
    if (done && page.frame.pupils.some(({ claimed, absent }) => !claimed && !absent))
      page.showInvitation(true);
    return done;
  };
  const body = () => {
    const { pupils } = page.frame;
    const present = pupils.filter(({ absent }) => !absent).length;
    const roll = pupils.map(({ id, name, absent }) =>
      chip(`present-${id}`, name, !absent, () =>
        page.ask({ type: "pupil", pupil: id, absent: !absent }),
      ),
    );
    return [
      choice(
        { key: "per-device", icon: "phone", label: t("class.seating.tablets") },
        [1, 2],
        perDevice,
        (count) => t("class.per_device", { count }),
        (count) => {
          perDevice = count;
          refresh();
        },
      ),
      part(
        "roll",
        t("class.seating.present", { count: present }),
        el("p", { class: "class-note" }, t("class.seating.touch_absent")),
        el("div", { class: "chips name-preview" }, roll),
      ),
      midGameWarning(page.frame),
      el(
        "div",
        { class: "booklet-order" },
        buttonRow(
          button("random", "deal", t("class.seating.random"), () => arrange(null), "main"),
          button("by-hand", "hand-point", t("class.seating.by_hand"), () =>
            openByHand(page, arrange),
          ),
        ),
      ),
    ];
  };
  const sheet = openSheet({ name: "class-seating", title: () => t("class.seating.title"), body });
}

/** @param {TeacherPage} page @param {(tables: number[][]) => Promise<boolean>} arrange */
function openByHand(page, arrange) {
  let groups = groupsOf(page.frame);
  /** @type {number[]} */
  let held = [];
  const present = () => page.frame.pupils.filter(({ absent }) => !absent);
  /** @param {(id: number) => boolean} belongs */
  const chips = (belongs) =>
    present()
      .filter(({ id }) => belongs(id))
      .map(({ id, name }) =>
        chip(`pupil-${id}`, name, held.includes(id), () => {
          held = held.includes(id) ? held.filter((other) => other !== id) : [...held, id];
          refresh();
        }),
      );
  /** @param {number[]} group @param {number} at */
  const tableBox = (group, at) => {
    const put = () => {
      if (held.length) [groups, held] = [withMove(groups, held, at), []];
      refresh();
    };
    const isNew = at === groups.length;
    const title = isNew ? t("class.seating.new_table") : t("class.table", { number: at + 1 });
    const size = sizeOf(page.frame.choices[at] ?? page.frame.choice);
    return el(
      "div",
      { class: "setting", "data-key": `group-${at}` },
      button(`put-${at}`, "hand-point", title, put, held.length ? "sun" : "quiet"),
      el(
        "div",
        { class: "chips by-hand" },
        chips((id) => group.includes(id)),
      ),
      !isNew && el("small", null, t("class.seating.filled", { count: group.length, size })),
    );
  };
  const save = async () => {
    const ids = present().map(({ id }) => id);
    const tables = groups.map((group) => group.filter((id) => ids.includes(id)));
    if (await arrange(withoutEmpty(tables))) sheet.close();
  };
  const body = () => {
    const standing = chips((id) => !groups.flat().includes(id));
    return [
      el("p", { class: "lead" }, t("class.seating.how")),
      standing.length > 0 &&
        part("standing", t("class.no_table"), el("div", { class: "chips by-hand" }, standing)),
      el("div", { class: "hand-tables" }, [...groups, []].map(tableBox)),
      el(
        "div",
        { class: "booklet-order" },
        buttonRow(button("save-tables", "check", t("class.save"), save, "main")),
      ),
    ];
  };
  const sheet = openSheet({ name: "class-by-hand", title: () => t("class.seating.by_hand"), body });
}
