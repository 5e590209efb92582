/** Reloads the page, between matches, once the server holds another version of it. */

import { fetchVersion } from "./api.js";
import { app } from "./screens/app.js";
import { recall, remember } from "./storage.js";

/** With no socket, nothing tells the page that the server has restarted. */
const ASK_AT_HOME_MS = 30_000;
/** The page reloads when it has been free twice in a row, so an ending is seen first. */
const LOOK_MS = 2000;
/** Servers of two versions behind one address must not make the page reload again and again. */
const SHORTEST_GAP_MS = 10 * 60 * 1000;

const ours = document.querySelector("meta[name=client-version]")?.getAttribute("content");
let theirs = ours;
let wasFree = false;

export function askForVersion() {
  fetchVersion().then(
    (version) => {
      theirs = version;
    },
    // The server is down, and is asked again later.
    () => {},
  );
}

/** A reload would cut nothing short. */
function isFree() {
  const { client } = app;
  if (document.querySelector("dialog[open], input:focus, textarea")) return false;
  if (!client || client.closed) return true;
  if (client.preparing || client.cutOff || !client.answered) return false;
  const { phase, round } = client.table;
  return phase !== "playing" && (!round || client.shownState(round.number).finished);
}

function triedLately() {
  const last = recall("reloaded", { version: "", at: 0 }, (value) => Number.isFinite(value?.at));
  return last.version === theirs || Math.abs(Date.now() - last.at) < SHORTEST_GAP_MS;
}

async function reloadIfDue() {
  const free = theirs !== ours && isFree() && !triedLately();
  const due = free && wasFree;
  wasFree = free;
  if (!due) return;
  // A reload while the server is down would leave the browser's error page.
  theirs = await fetchVersion().catch(() => ours);
  if (theirs === ours || !isFree()) return;
  // With storage blocked, a reload would lose the seat.
  if (remember("reloaded", { version: theirs, at: Date.now() })) location.reload();
}

export function followUpgrades() {
  const askAtHome = () => !document.hidden && !app.client && askForVersion();
  setInterval(askAtHome, ASK_AT_HOME_MS);
  document.addEventListener("visibilitychange", askAtHome);
  setInterval(reloadIfDue, LOOK_MS);
}
