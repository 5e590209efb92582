/** The home page's word on playing offline, and the sheet on installing that it opens. */

import { el } from "../../web/dom.js";
import { refresh } from "../../web/screens/app.js";
import { button, buttonRow, icon, part } from "../../web/screens/controls.js";
import { openSheet } from "../../web/screens/sheets.js";
import { entry, t } from "../../web/texts.js";
import { fromRoot, site } from "./site.js";

/** @import {HostWorker} from "./host_worker.js" */
/** @import {OfflineCopy} from "./offline.js" */

/** Until Python has started, its progress stands for this share of the download. */
const PYTHON_SHARE = 0.8;

/** The browser's own offer to install, where it makes one. @type {any} */
let offer = null;
// compat beforeinstallprompt: without it, the sheet lists the steps.
addEventListener("beforeinstallprompt", (event) => {
  offer = event;
  refresh();
});

/** @param {HostWorker} host @param {OfflineCopy} offline */
function status(host, offline) {
  const percent = Math.floor(100 * Math.max(offline.progress, PYTHON_SHARE * host.progress));
  const glyph = { ready: "check", progress: "download" }[/** @type {string} */ (offline.state)];
  return { glyph: glyph ?? "bell", text: t(`pocket.offline.${offline.state}.name`, { percent }) };
}

/** @param {HostWorker} host @param {OfflineCopy} offline */
export function offlineButton(host, offline) {
  const { glyph, text } = status(host, offline);
  const open = () => openInstallSheet(host, offline);
  const control = button("offline", glyph, text, open, "quiet offline-status");
  control.dataset.state = offline.state;
  return control;
}

/** @param {string} key */
export function steps(key) {
  const items = /** @type {string[]} */ (entry(key)).map((step) => el("li", null, step));
  return el("ol", { class: "pocket-steps" }, items);
}

function installing() {
  if (matchMedia("(display-mode: standalone)").matches) return null;
  const install = () => {
    offer.prompt();
    offer = null;
    refresh();
  };
  // Only the browsers of an iPhone, an iPad or a Mac have this property.
  const system = "standalone" in navigator && navigator.maxTouchPoints ? "apple" : "other";
  return part(
    "install",
    t("pocket.install.title"),
    offer
      ? buttonRow(button("install", "phone", t("pocket.install.button"), install, "main"))
      : steps(`pocket.install.${system}`),
  );
}

/** @param {HostWorker} host @param {OfflineCopy} offline */
function openInstallSheet(host, offline) {
  let lasting = false;
  navigator.storage?.persisted?.().then((persisted) => {
    lasting = persisted;
    refresh();
  }, refresh);
  const retry = () => offline.download();
  const body = () => {
    const { glyph, text } = status(host, offline);
    return [
      el("p", { class: "patience", role: "status" }, icon(glyph), text),
      el("p", null, t(`pocket.offline.${offline.state}.help`)),
      ["cut", "full"].includes(offline.state) &&
        buttonRow(button("retry", "arrow-clockwise", t("shell.link.retry"), retry, "main")),
      installing(),
      part(
        "saved",
        t("pocket.saved.title"),
        el("p", null, t(lasting ? "pocket.saved.lasting" : "pocket.saved.fragile")),
      ),
      el(
        "p",
        { class: "footnote" },
        t("pocket.version", { version: site.version }),
        el("a", { class: "btn quiet", href: fromRoot("licences.html") }, t("pocket.licences")),
      ),
    ];
  };
  openSheet({ name: "pocket", title: () => t("pocket.title"), body });
}
