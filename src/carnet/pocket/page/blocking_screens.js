/** What covers the page while no game can be played: a wait, a problem, or another tab. */

import { el, picture, setChildren } from "../../web/dom.js";
import { face } from "../../web/screens/animals.js";
import { button, buttonRow, homeButton, screenTitle } from "../../web/screens/controls.js";
import { goHome } from "../../web/screens/navigation.js";
import { t } from "../../web/texts.js";
import { silence } from "../../web/voice.js";
import { takeOverTab } from "./tab_lock.js";

/** @import {HostWorker} from "./host_worker.js" */

/** These cards turn over one by one as the host starts. */
const CARDS = ["AH", "2S", "3D", "4C", "5H", "6S", "7D", "8C", "9H", "10S"];

const dialog = el("dialog", { class: "blocking", "aria-labelledby": "blocking-title" });
dialog.oncancel = (event) => event.preventDefault();
// A second Escape closes a dialog whatever the page says.
dialog.onclose = () => dialog.isConnected && !dialog.open && dialog.showModal();

/**
 * @param {HostWorker} host
 * @param {string} lock
 * @param {boolean} hostNeeded
 */
export function showBlockingScreen(host, lock, hostNeeded) {
  if (lock === "elsewhere") show("elsewhere", elsewhere());
  else if (!hostNeeded || host.state === "ready") hide();
  else if (lock === "refused")
    show(
      "storage",
      problem("storage", () => location.reload()),
    );
  else if (host.state === "failed")
    show(
      host.problem,
      problem(host.problem, () => host.start()),
    );
  else show("starting", starting(host.progress));
}

/** @param {string} name @param {Element[]} content */
function show(name, content) {
  const isNew = !dialog.open || dialog.dataset.screen !== name;
  dialog.dataset.screen = name;
  setChildren(dialog, el("div", { class: "waiting", "data-key": name }, content));
  if (!dialog.open) {
    document.body.append(dialog);
    dialog.showModal();
  }
  if (!isNew) return;
  if (name !== "starting") silence();
  const title = /** @type {HTMLElement} */ (dialog.querySelector("h1"));
  title.focus();
}

function hide() {
  dialog.close();
  dialog.remove();
}

/** @param {string} text */
function title(text) {
  return Object.assign(screenTitle(text), { id: "blocking-title" });
}

/** @param {number} progress */
function starting(progress) {
  const turned = Math.floor(progress * CARDS.length);
  const cards = CARDS.map((card, index) =>
    el(
      "span",
      { "data-key": `${index}-${index < turned}`, class: index < turned ? "turned" : "face-down" },
      picture(`card-${index < turned ? card : "back"}`),
    ),
  );
  const bar = {
    class: "progress-cards",
    role: "progressbar",
    "aria-labelledby": "blocking-title",
    "aria-valuenow": Math.round(progress * 100),
  };
  return [
    homeButton(goHome),
    face("fox", "wink"),
    title(t("pocket.starting")),
    el("div", bar, cards),
  ];
}

/** @param {string} name @param {() => void} retry */
function problem(name, retry) {
  return [
    face("owl", "lose"),
    title(t("shell.link.oops")),
    el("p", { class: "lead", role: "alert" }, t(`pocket.problems.${name}`)),
    buttonRow(
      button("retry", "arrow-clockwise", t("shell.link.retry"), retry, "main"),
      button("home", "home", t("shell.home.title"), goHome),
    ),
  ];
}

function elsewhere() {
  return [
    face("owl", "calm"),
    title(t("pocket.elsewhere.title")),
    el("p", { class: "lead" }, t("pocket.elsewhere.help")),
    button("play-here", "play", t("pocket.elsewhere.play_here"), takeOverTab, "main big"),
  ];
}
