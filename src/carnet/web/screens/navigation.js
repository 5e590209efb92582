/** Going to a table and back home. The address follows, so that a reload resumes. */

import {
  classInAddress,
  classRoute,
  codeInAddress,
  showAddress,
  showClassAddress,
} from "../api.js";
import { FITTED } from "../profiles/fitted_level.js";
import { currentProfile } from "../profiles.js";
import { t } from "../texts.js";
import { app, refresh } from "./app.js";
import { confirmFirst, crossedOut } from "./confirm.js";
import { icon } from "./controls.js";
import { eraseSoloTable } from "./erase_table.js";
import { savedSettings, usualSetup } from "./game_settings.js";
import { setBots, startMatch } from "./matches.js";
import { notify } from "./notices.js";
import { forgetTable, soloTables } from "./saved_state.js";
import { followHistory } from "./sheets.js";
import { TableClient } from "./table_client.js";
import { emblem } from "./tiles.js";

/** @import {ClassPlace} from "../api.js" */
/** @import {GameInfo} from "../types.js" */

/** @param {TableClient | null} client */
function become(client) {
  closePage();
  app.client = client;
  refresh();
}

function closePage() {
  app.classPage?.close();
  app.client?.close();
  app.client = app.classPage = null;
}

/** @param {ClassPlace} place */
async function followClassAddress(place) {
  try {
    const Page = await (await import("../class/open.js")).loadClassPage(place);
    const wanted = classInAddress();
    if (!wanted || classRoute(wanted) !== classRoute(place)) return;
    closePage();
    app.classPage = new Page(place);
    refresh();
  } catch (error) {
    console.error(error);
    become(null);
    notify(t("shell.link.try_again"));
  }
}

/** @param {ClassPlace} place */
export function enterClass(place) {
  showClassAddress(place, "pushState");
  followAddress();
}

export function followAddress() {
  const place = classInAddress();
  if (place) return void followClassAddress(place);
  const code = codeInAddress();
  become(code ? new TableClient(code, true) : null);
}

/** Back closes a sheet before it leaves a screen. */
export function onHistoryMove() {
  const shown = app.client?.preparing ? undefined : app.client?.saved.code;
  const [wanted, open] = [classInAddress(), app.classPage?.place].map((at) => at && classRoute(at));
  const sameScreen = wanted || open ? wanted === open : codeInAddress() === shown;
  followHistory(sameScreen);
  if (!sameScreen) followAddress();
}

/** @param {string} code */
export function enterTable(code) {
  showAddress(code.toUpperCase());
  followAddress();
}

/** The seats are kept, and the home page offers a way back. */
export function goHome() {
  showAddress(null);
  become(null);
}

/** @param {TableClient} client */
export function leaveTable(client) {
  forgetTable(client.saved.code);
  // The pocket edition has no other device to come back with, and no `carnet forget`.
  const type = app.pocket ? "erase" : "leave";
  // The table may answer by closing the socket, or not at all while the link is down.
  client.request({ type }).then(() => client.close());
  app.client = null;
  goHome();
}

/**
 * Opens a table behind the home page, and shows it only if `prepare` succeeds.
 * @param {boolean} together
 * @param {(client: TableClient) => Promise<boolean>} prepare
 */
async function openTable(together, prepare) {
  if (app.client?.preparing) return;
  const client = new TableClient(null, together);
  client.preparing = true;
  become(client);
  const ready = await prepare(client);
  if (app.client !== client) return;
  client.preparing = false;
  if (ready) {
    showAddress(client.saved.code);
    refresh();
    return;
  }
  if (client.closed) notify(t(`closed.${client.closed}`));
  leaveTable(client);
}

/**
 * A child keeps one unfinished match of each game. A tutorial replaces only another tutorial.
 * @param {GameInfo} info
 * @param {boolean} guided
 */
export function playAgainstBots(info, guided) {
  const unfinished = soloTables(currentProfile().id).filter(({ game }) => game === info.id);
  const match = guided ? undefined : unfinished.find((saved) => !saved.guided);
  const replaced = unfinished.filter((saved) => saved.guided || saved === match);
  const start = () =>
    openTable(false, async (client) => {
      const started = await startSolo(client, info, guided);
      for (const saved of started ? replaced : []) {
        if (app.pocket) eraseSoloTable(saved);
        else forgetTable(saved.code);
      }
      return started;
    });
  if (!match) return start();
  confirmFirst({
    title: t("shell.restart.title"),
    text: t("shell.restart.text"),
    no: {
      pictures: [emblem(info.id), icon("play")],
      label: t("shell.home.resume"),
      act: () => enterTable(match.code),
    },
    answers: {
      yes: {
        pictures: [crossedOut(emblem(info.id)), icon("arrow-clockwise")],
        label: t("shell.restart.yes"),
        act: start,
      },
    },
  });
}

/** @param {TableClient} client @param {GameInfo} info @param {boolean} guided */
async function startSolo(client, info, guided) {
  const { id, animal, name } = currentProfile();
  const { level, helps, size } = usualSetup(info);
  const seated =
    (await client.ask({ type: "sit", animal, name })) && (await chooseGame(client, info, size));
  if (!seated) return false;
  const player = client.mine[0].id;
  client.save({ profiles: { [player]: id } });
  client.ask({ type: "helps", player, helps });
  if (level !== FITTED) setBots(client, level);
  return startMatch(client, guided);
}

/** @param {GameInfo} info */
export function playTogether(info) {
  return openTable(true, (client) => chooseGame(client, info, savedSettings(info).own.size));
}

/**
 * Sets the table's next game as this device remembers it, with the preset still an overlay.
 * @param {TableClient} client
 * @param {GameInfo} info
 * @param {number} [size] Without it, the room fits the table to the people who are there.
 */
export async function chooseGame(client, info, size) {
  const { own, small_children, exceptions } = savedSettings(info);
  const { options, minutes, gages } = own;
  const chosen = client.ask({ type: "choose", game: info.id, size, options, minutes, gages });
  if (!(await chosen) || !small_children) return chosen;
  const showing = info.options.filter(({ name }) => exceptions.includes(`options.${name}`));
  return client.ask({
    type: "change",
    small_children,
    options: Object.fromEntries(showing.map(({ name }) => [name, options[name] ?? null])),
    minutes: exceptions.includes("minutes") ? minutes : null,
  });
}
