/** The page of the pocket edition. */

import { app, refresh } from "../../web/screens/app.js";
import { start } from "../../web/start.js";
import { showBlockingScreen } from "./blocking_screens.js";
import { openBooklet } from "./booklet.js";
import { HostWorker } from "./host_worker.js";
import { offlineButton } from "./install.js";
import { OfflineCopy } from "./offline.js";
import { explainSeveralDevices, lobbyButtons } from "./one_device.js";
import { holdTabLock } from "./tab_lock.js";
import { workerTransport } from "./transport.js";

const host = new HostWorker();
const offline = new OfflineCopy();
/** @type {"asking" | "held" | "elsewhere" | "refused"} */
let lock = "asking";
let openChannels = 0;
let homeDrawn = false;
/** Whether the offline copy was asked for since the host last began to start. */
let downloadAsked = false;

/** @param {boolean} open */
function onChannel(open) {
  openChannels += open ? 1 : -1;
  if (open && lock === "held") {
    host.start();
    navigator.storage?.persist?.().catch(() => {});
  }
  // The client is in the middle of changing screens.
  queueMicrotask(update);
}

function update() {
  if (!homeDrawn) return;
  if (lock === "held" && host.state === "stopped") host.start();
  // The worker downloads most of the site, and the service worker then finds it in the cache.
  const hostSettled = host.state === "ready" || host.state === "failed";
  if (hostSettled && !downloadAsked) offline.download();
  downloadAsked = hostSettled;
  showBlockingScreen(host, lock, openChannels > 0);
  if (!app.client || app.client.preparing) refresh();
  if (lock !== "held") return;
  if (offline.outdated) location.reload();
  else if (!openChannels && !document.querySelector("dialog[open]")) offline.applyUpdate();
}

/** @param {typeof lock} state */
function onLock(state) {
  lock = state;
  if (state !== "held") host.stop();
  // On a first visit, the home page has the network to itself until it is drawn.
  else if (navigator.serviceWorker?.controller) host.start();
  update();
}

async function begin() {
  host.addEventListener("change", update);
  offline.addEventListener("change", update);
  addEventListener("online", () => host.problem === "download" && lock === "held" && host.start());
  // A page that the browser kept for its Back button has lost its lock.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  holdTabLock(
    () => onLock("held"),
    () => onLock("elsewhere"),
  ).catch(() => onLock("refused"));
  app.pocket = {
    homeStatus: () => offlineButton(host, offline),
    lobbyButtons,
    explainSeveralDevices,
    openBooklet,
  };
  await start(workerTransport(host, onChannel));
  homeDrawn = true;
  // An update may be waiting for a sheet to close.
  new MutationObserver(update).observe(document.body, { childList: true });
  update();
}

// check_browser.js has already run.
if (!document.documentElement.hasAttribute("data-unable")) begin();
