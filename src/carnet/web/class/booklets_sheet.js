/** Orders one PDF with a booklet for each pupil, and shows how far it has got. */

import { downloadClassBooklets } from "../api.js";
import { el } from "../dom.js";
import { app, gameInfo, refresh } from "../screens/app.js";
import { gameChips, printerControls, usualPaper } from "../screens/booklet.js";
import { button, buttonRow, part } from "../screens/controls.js";
import { inForce } from "../screens/game_settings.js";
import { openSheet } from "../screens/sheets.js";
import { remember } from "../storage.js";
import { language, t } from "../texts.js";
import { settingsOf } from "./game_sheet.js";

/** @import {TeacherPage} from "./teacher_page.js" */

/** The rules that the class plays by are those that are printed. @param {TeacherPage} page */
const houseRules = ({ frame: { choice } }) => ({
  [choice.game]: inForce(gameInfo(choice.game), settingsOf(choice)).options,
});

/** @param {TeacherPage} page */
export function openBookletsSheet(page) {
  const order = { paper: usualPaper(), ink_saver: false, games: app.games.map(({ id }) => id) };
  /** @type {{total: number, done: number | null, stop: AbortController} | null} */
  let job = null;
  let message = "";
  /** @param {Partial<typeof order>} changes */
  const change = (changes) => {
    Object.assign(order, changes);
    message = "";
    refresh();
  };
  const make = async () => {
    if (job) return;
    const names = page.frame.pupils.map(({ name }) => name);
    const own = {
      total: names.length,
      done: /** @type {number | null} */ (null),
      stop: new AbortController(),
    };
    job = own;
    remember("paper", order.paper);
    refresh();
    const { signal } = own.stop;
    /** @param {number} done */
    const onProgress = (done) => {
      own.done = done;
      refresh();
    };
    const asked = { ...order, names, options: houseRules(page) };
    try {
      const how = { lang: language(), file: t("class.booklets.file"), signal, onProgress };
      const { refusal, warning } = await downloadClassBooklets(asked, how);
      message = refusal ?? `${t("class.booklets.done")} ${warning ?? ""}`.trim();
    } catch {
      message = signal.aborted ? "" : t("class.link_lost");
    }
    job = null;
    refresh();
  };
  const cancel = () => job?.stop.abort();
  const news = () => {
    if (!job) return order.games.length ? message : t("class.booklets.no_game");
    const { done, total } = job;
    if (done === null) return t("class.booklets.waiting");
    if (done === total) return t("class.booklets.binding");
    return t("class.booklets.progress", { number: done + 1, total });
  };
  const body = () => {
    const count = page.frame.pupils.length;
    const sheets = 1 + Math.ceil(order.games.length / 2);
    const label = t("class.booklets.title");
    return [
      el("p", null, t("class.booklets.help", { count })),
      el("div", { class: "part" }, printerControls(order, change)),
      part("games", t("booklet.dialog.games"), gameChips(order, change)),
      el(
        "p",
        { class: "class-note" },
        t("class.booklets.paper", { each: sheets, total: count * sheets + 1 }),
      ),
      el(
        "div",
        { class: "booklet-order" },
        job &&
          el("progress", {
            class: "class-progress",
            max: job.total,
            value: job.done,
            "aria-label": label,
          }),
        el("p", { role: "status", "data-key": "news" }, news()),
        buttonRow(
          job
            ? button("cancel", "close", t("class.booklets.cancel"), cancel)
            : button(
                "make",
                "download",
                t("class.booklets.make"),
                () => order.games.length && make(),
                "main",
              ),
        ),
      ),
    ];
  };
  openSheet({
    name: "class-booklets",
    title: () => t("class.booklets.title"),
    body,
    onClose: cancel,
  });
}
