/** Counts the time really spent playing, warns, and leaves the table once the last match is over. */

import { countPlay, isTimeUp, MINUTE_MS, msLeft, playedToday } from "../play_time.js";
import { playSound } from "../sound.js";
import { t } from "../texts.js";
import { app, refresh } from "./app.js";
import { goHome, leaveTable } from "./navigation.js";
import { notify } from "./notices.js";

/** @import {TableClient} from "./table_client.js" */

const TICK_MS = 2000;
/** A match that nobody has touched for this long has been put down. */
const IDLE_MS = 2 * MINUTE_MS;
const WARNING_MS = 5 * MINUTE_MS;
/** After this overrun, a match that no other device plays is given its last five minutes. */
const OVERRUN_MS = 5 * MINUTE_MS;
/** The other devices do not wait longer than this for a child to leave the last ending. */
const LAST_ENDING_MS = 30_000;

let tickedAt = Date.now();
let touchedAt = Date.now();
let playedAt = Date.now();
let wasUp = false;
/** @type {string | null} */
let lastWarning = null;
let shortened = "";

/** @param {TableClient} client */
const matchOf = ({ table }) => `${table.code}-${table.round?.number}`;

/** @param {TableClient} client */
const isAtTable = (client) => client.answered && !client.closed;

/** @param {TableClient} client */
function isBeingPlayed(client) {
  const { table, holdsSeat, cutOff } = client;
  const attended = !document.hidden && Date.now() - touchedAt < IDLE_MS;
  return table.phase === "playing" && !table.round?.paused && holdsSeat && !cutOff && attended;
}

function warn() {
  const left = msLeft();
  const warning = left <= 0 ? "last_match" : left <= WARNING_MS ? "soon" : null;
  if (warning && warning !== lastWarning) {
    notify(t(`parents.rest.${warning}`), warning === "soon" ? "hourglass" : "moon");
    playSound("turn");
  }
  lastWarning = warning;
}

/** @param {TableClient} client */
function shortenIfEndless(client) {
  if (msLeft() > -OVERRUN_MS || !client.alone || shortened === matchOf(client)) return;
  shortened = matchOf(client);
  client.request({ type: "last_minutes" });
}

function tick() {
  const [{ client }, now] = [app, Date.now()];
  // A device that slept has missed its ticks, and was not played on.
  const since = Math.max(tickedAt, now - 2 * TICK_MS);
  tickedAt = now;
  if (client && isAtTable(client)) {
    if (isBeingPlayed(client)) {
      countPlay(matchOf(client), since);
      warn();
      shortenIfEndless(client);
    }
    if (client.table.phase === "playing" || !isTimeUp()) playedAt = now;
    else if (client.mine.length && !client.alone && now - playedAt > LAST_ENDING_MS) rest(client);
  }
  if (wasUp === isTimeUp()) return;
  wasUp = isTimeUp();
  refresh();
}

export function keepPlayTime() {
  const touch = () => {
    touchedAt = Date.now();
  };
  // A screen reader's tap is a bare click.
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, touch, true);
  setInterval(tick, TICK_MS);
}

/** With no time left, a device stays only for its last match, or as a shared screen. @param {TableClient} client */
export function mustRest(client) {
  if (!isTimeUp() || !isAtTable(client) || client.preparing) return false;
  const isScreen = client.saved.screen && !client.mine.length;
  return !isScreen && matchOf(client) !== playedToday().match;
}

/** Seats and stars are kept. Among other devices, bots play on for this one's children. @param {TableClient} client */
export function rest(client) {
  if (!client.saved.together && client.table.phase !== "playing") return leaveTable(client);
  if (!client.alone) {
    client.request({ type: "step_out" }).then(() => client.close());
    app.client = null;
  }
  goHome();
}
