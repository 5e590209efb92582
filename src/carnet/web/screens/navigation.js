/** Going to a table and back home. The address follows, so that a reload resumes. */

import { codeInAddress, showAddress } from "../api.js";
import { setting } from "../settings.js";
import { t } from "../texts.js";
import { myAnimal } from "./animals.js";
import { app, refresh } from "./app.js";
import { notify } from "./notices.js";
import { forgetTable, usualHelps, usualLevel, usualSetup } from "./saved_state.js";
import { TableClient } from "./table_client.js";

/** @import {GameInfo} from "../types.js" */

/** @param {TableClient | null} client */
function become(client) {
  app.client?.close();
  app.client = client;
  refresh();
}

export function followAddress() {
  const code = codeInAddress();
  become(code ? new TableClient(code, true) : null);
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
  // The table may answer by closing the socket, or not at all while the link is down.
  client.request({ type: "leave" }).then(() => client.close());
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

/** @param {GameInfo} info @param {boolean} guided */
export function playAgainstBots(info, guided) {
  return openTable(false, async (client) => {
    const seated =
      (await client.ask({ type: "sit", animal: myAnimal(), name: setting("name") })) &&
      (await client.ask({ type: "choose", game: info.id, ...usualSetup(info) }));
    if (!seated) return false;
    for (const { id, bot } of client.table.players) {
      if (!bot) client.ask({ type: "helps", player: id, helps: usualHelps() });
      else if (bot !== usualLevel(info))
        client.ask({ type: "level", player: id, level: usualLevel(info) });
    }
    return client.ask({ type: "start", guided });
  });
}

/** @param {GameInfo} info */
export function playTogether(info) {
  return openTable(true, (client) =>
    client.ask({ type: "choose", game: info.id, ...usualSetup(info) }),
  );
}
