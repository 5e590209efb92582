/** Starts the page, and shows the screen that fits the state of things. */

import { fetchGames, useTransport } from "./api.js";
import { app, onRefresh, refresh } from "./shell/app.js";
import { homeScreen } from "./shell/home.js";
import { joinScreen } from "./shell/join.js";
import { lobbyScreen } from "./shell/lobby.js";
import { followAddress } from "./shell/navigation.js";
import { showLinkState } from "./shell/notices.js";
import { patch } from "./shell/patch.js";
import { PlayScreen } from "./shell/play.js";
import { applyPreferences } from "./shell/preferences.js";
import { closeSheets, redrawSheets } from "./shell/sheets.js";
import { waitingScreen } from "./shell/waiting.js";
import { unlockSoundOnGestures } from "./sound.js";
import { hush, prepareVoices } from "./voice.js";

const RETRY_MS = 2000;
const root = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @typedef {{draw(): void, destroy?(): void}} Screen */

/** @type {{name: string, screen: Screen} | null} */
let current = null;

/**
 * A screen that is only a function of the state.
 * @param {() => HTMLElement} render
 * @returns {() => Screen}
 */
function plain(render) {
  return () => ({ draw: () => patch(root, render()) });
}

/** @returns {[name: string, make: () => Screen]} */
function wantedScreen() {
  const { session } = app;
  if (!session || session.preparing) return ["home", plain(homeScreen)];
  const { table } = session;
  if (!table || session.closed) return ["waiting", plain(() => waitingScreen(session))];
  if (session.undecided) return ["join", plain(() => joinScreen(session))];
  if (!table.round) return ["lobby", plain(() => lobbyScreen(session))];
  return [`play ${table.code} ${table.round.number}`, () => new PlayScreen(root, session)];
}

function draw() {
  const [name, make] = wantedScreen();
  const previous = current;
  if (!current || current.name !== name) {
    closeSheets();
    hush();
    current?.screen.destroy?.();
    root.replaceChildren();
    current = { name, screen: make() };
    scrollTo(0, 0);
  }
  current.screen.draw();
  if (previous && previous !== current) root.querySelector("h1")?.focus({ preventScroll: true });
  redrawSheets();
  showLinkState(app.session?.cutOff ?? false);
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
  addEventListener("popstate", followAddress);
  followAddress();
}

/** @param {import("./api.js").Transport} transport */
export function start(transport) {
  useTransport(transport);
  unlockSoundOnGestures();
  return load();
}
