/** Erasing a table from its host, with its names and its games. */

import { Connection } from "../connection.js";
import { t } from "../texts.js";
import { face } from "./animals.js";
import { confirmFirst, crossedOut } from "./confirm.js";
import { button, icon } from "./controls.js";
import { goHome } from "./navigation.js";
import { notify } from "./notices.js";
import { forgetTable } from "./saved_state.js";

/** @import {TableClient} from "./table_client.js" */

const FACES_SHOWN = 2;

/** @param {TableClient} client */
export function eraseTableButton(client) {
  const ask = () => askToErase(client);
  return (
    client.table.may_erase && button("erase", "remove", t("parents.table.erase"), ask, "quiet")
  );
}

/** @param {TableClient} client */
function askToErase(client) {
  const people = client.table.players.filter(({ bot }) => !bot).slice(0, FACES_SHOWN);
  const pictures = () => [...people.map(({ animal }) => face(animal)), icon("star")];
  const act = async () => {
    if (!(await client.ask({ type: "erase" }))) return;
    forgetTable(client.saved.code);
    goHome();
    notify(t("closed.erased"), "check");
  };
  confirmFirst({
    title: t("parents.table.title"),
    text: t("parents.table.text"),
    no: { pictures: pictures(), label: t("parents.keep") },
    answers: {
      yes: { pictures: pictures().map(crossedOut), label: t("parents.table.erase"), act },
    },
    applies: () => client.table.may_erase,
  });
}

/**
 * Erases a solo table that is not on screen. If someone else has sat down since, it is only left.
 * @param {import("./saved_state.js").SavedTable} saved
 */
export function eraseSoloTable({ code, token }) {
  forgetTable(code);
  let asked = false;
  /** @param {import("../types.js").Frame} received */
  const frame = (received) => {
    if (received.type !== "table" || asked) return;
    asked = true;
    const alone = received.players.every(({ mine, bot }) => mine || bot);
    connection.request({ type: alone ? "erase" : "leave" }).then(() => connection.close());
  };
  const connection = new Connection({ type: "enter", code, token }, { frame, lost() {} });
}
