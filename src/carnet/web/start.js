/** Starts the page, and shows the screen that fits the state of things. */

import { fetchGames, useTransport } from "./api.js";
import { setChildren } from "./dom.js";
import { isTimeUp } from "./play_time.js";
import { app, onRefresh, refresh } from "./screens/app.js";
import { homeScreen } from "./screens/home.js";
import { joinScreen } from "./screens/join.js";
import { lobbyScreen } from "./screens/lobby.js";
import { followAddress, onHistoryMove } from "./screens/navigation.js";
import { showLinkState } from "./screens/notices.js";
import { PlayScreen } from "./screens/play.js";
import { keepPlayTime, mustRest, rest } from "./screens/play_time_keeper.js";
import { applyPreferences } from "./screens/preferences.js";
import { announceRest } from "./screens/rest.js";
import { closeSheets, redrawSheets } from "./screens/sheets.js";
import { waitingScreen } from "./screens/waiting.js";
import { unlockSoundOnGestures } from "./sound.js";
import { guardTaps } from "./tap_guard.js";
import { prepareVoices, silence } from "./voice.js";

const RETRY_MS = 2000;
const root = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @typedef {{draw(): void, destroy?(): void}} Screen */

/** @type {{name: string, client: unknown, screen: Screen} | null} */
let current = null;

/**
 * A screen that is only a function of the state.
 * @param {() => HTMLElement} render
 * @returns {() => Screen}
 */
function plain(render) {
  return () => ({ draw: () => setChildren(root, render()) });
}

/** @returns {[name: string, make: () => Screen]} */
function wantedScreen() {
  const { client } = app;
  const ofClass = app.classPage?.screen();
  if (ofClass) return [ofClass[0], plain(ofClass[1])];
  if (!client || client.preparing) return ["home", plain(homeScreen)];
  if (!client.answered || client.closed) return ["waiting", plain(() => waitingScreen(client))];
  if (client.undecided) return ["join", plain(() => joinScreen(client))];
  const { table } = client;
  if (!table.round) return ["lobby", plain(() => lobbyScreen(client))];
  return [`play ${table.code} ${table.round.number}`, () => new PlayScreen(root, client)];
}

function draw() {
  if (app.client && mustRest(app.client)) return rest(app.client);
  const [name, make] = wantedScreen();
  const previous = current;
  // A screen keeps the client that it was made for, so another table needs another screen.
  const client = name === "home" ? null : app.client;
  if (!current || current.name !== name || current.client !== client) {
    closeSheets();
    silence();
    current?.screen.destroy?.();
    root.replaceChildren();
    current = { name, client, screen: make() };
    scrollTo(0, 0);
    if (name === "home" && isTimeUp()) announceRest();
  }
  current.screen.draw();
  if (previous && previous !== current) root.querySelector("h1")?.focus({ preventScroll: true });
  redrawSheets();
  showLinkState(Boolean(app.client?.cutOff || app.classPage?.cutOff));
}

async function load() {
  try {
    [app.games] = await Promise.all([fetchGames(), applyPreferences()]);
  } catch {
    document.getElementById("unreachable")?.removeAttribute("hidden");
    setTimeout(load, RETRY_MS);
    return;
  }
  onRefresh(draw);
  prepareVoices(refresh);
  addEventListener("popstate", onHistoryMove);
  // Another tab has changed a profile, or the play time.
  addEventListener("storage", () => app.client || refresh());
  keepPlayTime();
  followAddress();
}

/** @param {import("./api.js").Transport} transport */
export function start(transport) {
  useTransport(transport);
  guardTaps();
  unlockSoundOnGestures();
  return load();
}
