/** Before a table answers, or after it has turned this device away. */

import { el } from "../dom.js";
import { t } from "../texts.js";
import { face } from "./animals.js";
import { button, buttonRow, screenTitle } from "./controls.js";
import { openCodeForm } from "./join.js";
import { followAddress, goHome } from "./navigation.js";
import { GONE_FOR_GOOD } from "./table_client.js";

/** @param {import("./table_client.js").TableClient} client */
export function waitingScreen({ closed }) {
  return el(
    "main",
    { class: "waiting" },
    face("owl", closed ? "lose" : "calm"),
    screenTitle(t(closed ? "shell.link.oops" : "shell.link.arriving")),
    el("p", { class: "lead", role: "alert" }, closed && t(`closed.${closed}`)),
    buttonRow(
      button("home", "home", t("shell.home.title"), goHome, closed ? "main" : "quiet"),
      closed &&
        (GONE_FOR_GOOD.includes(closed)
          ? button("code", "phone", t("shell.home.code"), openCodeForm)
          : button("retry", "arrow-clockwise", t("shell.link.retry"), followAddress)),
    ),
  );
}
