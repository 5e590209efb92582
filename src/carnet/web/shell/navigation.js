/** Going to a table and back home. The address follows, so that a reload resumes. */

import { codeInAddress, showAddress } from "../api.js";
import { setting } from "../settings.js";
import { t } from "../texts.js";
import { myAnimal } from "./animals.js";
import { app, refresh } from "./app.js";
import { forgetVisit, usualHelps, usualLevel, usualSetup } from "./memory.js";
import { notify } from "./notices.js";
import { Session } from "./session.js";

/** @import {GameInfo} from "../types.js" */

/** @param {Session | null} session */
function become(session) {
  app.session?.close();
  app.session = session;
  refresh();
}

export function followAddress() {
  const code = codeInAddress();
  become(code ? new Session(code, true) : null);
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

/** @param {Session} session */
export function leaveTable(session) {
  forgetVisit(session.visit.code);
  // The table may answer by closing the socket, or not at all while the link is down.
  session.request({ type: "leave" }).then(() => session.close());
  app.session = null;
  goHome();
}

/**
 * Opens a table behind the home page, and shows it only if `prepare` succeeds.
 * @param {boolean} together
 * @param {(session: Session) => Promise<boolean>} prepare
 */
async function openTable(together, prepare) {
  if (app.session?.preparing) return;
  const session = new Session(null, together);
  session.preparing = true;
  become(session);
  const ready = await prepare(session);
  if (app.session !== session) return;
  session.preparing = false;
  if (ready) {
    showAddress(session.visit.code);
    refresh();
    return;
  }
  if (session.closed) notify(t(`closed.${session.closed}`));
  leaveTable(session);
}

/**
 * @param {GameInfo} info
 * @param {boolean} guided
 */
export function playAgainstBots(info, guided) {
  return openTable(false, async (session) => {
    const seated =
      (await session.ask({ type: "sit", animal: myAnimal(), name: setting("name") })) &&
      (await session.ask({ type: "choose", game: info.id, ...usualSetup(info) }));
    if (!seated) return false;
    for (const { id, bot } of session.seated.players) {
      if (!bot) session.ask({ type: "helps", player: id, helps: usualHelps() });
      else if (bot !== usualLevel(info))
        session.ask({ type: "level", player: id, level: usualLevel(info) });
    }
    return session.ask({ type: "start", guided });
  });
}

/** @param {GameInfo} info */
export function playTogether(info) {
  return openTable(true, (session) =>
    session.ask({ type: "choose", game: info.id, ...usualSetup(info) }),
  );
}
