/** The paper carnet, as PDFs that were made with the site. */

import { saveFile } from "../../web/api.js";
import { el } from "../../web/dom.js";
import { refresh } from "../../web/screens/app.js";
import { printerControls, usualPaper } from "../../web/screens/booklet.js";
import { button, part } from "../../web/screens/controls.js";
import { notify } from "../../web/screens/notices.js";
import { openSheet } from "../../web/screens/sheets.js";
import { remember } from "../../web/storage.js";
import { language, t } from "../../web/texts.js";
import { fromRoot, site } from "./site.js";

export function openBooklet() {
  const printer = { paper: usualPaper(), ink_saver: false };
  let busy = "";
  /** @param {string} sheet */
  const download = async (sheet) => {
    if (busy) return;
    busy = sheet;
    refresh();
    remember("paper", printer.paper);
    const name = `${sheet}-${language()}-${printer.paper}${printer.ink_saver ? "-outline" : ""}.pdf`;
    try {
      const response = await fetch(fromRoot(`booklet/${name}`));
      if (!response.ok) throw new Error(`${name} answered ${response.status}`);
      await saveFile(response, name);
      notify(t("booklet.dialog.done"), "print");
    } catch {
      notify(t("pocket.booklet.offline"));
    }
    busy = "";
    refresh();
  };
  /** @param {string} key Such as `booklet.sheets.carnet`. */
  const sheetButton = (key) => {
    const sheet = key.slice(key.lastIndexOf(".") + 1);
    const glyph = busy === sheet ? "hourglass" : "download";
    const control = button(`sheet-${sheet}`, glyph, t(`${key}.name`), () => download(sheet), "pdf");
    control.lastElementChild?.append(el("small", null, t(`${key}.help`)));
    return control;
  };
  /** @param {object} changes */
  const change = (changes) => {
    Object.assign(printer, changes);
    refresh();
  };
  openSheet({
    name: "booklet",
    title: () => t("booklet.dialog.title"),
    body: () => [
      el("div", { class: "part" }, printerControls(printer, change)),
      part("sheets", t("booklet.dialog.sheets"), site.sheets.map(sheetButton)),
      el("p", null, t("pocket.booklet.ready_made")),
    ],
  });
}
