/** What stands in for inviting, on a page that no other device can reach. */

import { el } from "../../web/dom.js";
import { button, icon, part } from "../../web/screens/controls.js";
import { openSeatHere } from "../../web/screens/join.js";
import { openSheet } from "../../web/screens/sheets.js";
import { t } from "../../web/texts.js";
import { steps } from "./install.js";

/** @param {import("../../web/screens/table_client.js").TableClient} client */
export function lobbyButtons(client) {
  return el(
    "div",
    { class: "lobby-invite one-device" },
    button("add-player", "players", t("shell.lobby.add_here"), () => openSeatHere(client), "sun"),
    button("invite", "phone", t("shell.invite.title"), explainSeveralDevices, "quiet"),
  );
}

export function explainSeveralDevices() {
  /** @type {(key: string, content?: HTMLElement) => HTMLElement} */
  const way = (key, content = el("p", null, t(`pocket.devices.${key}.help`))) =>
    part(key, t(`pocket.devices.${key}.title`), content);
  openSheet({
    name: "several-devices",
    title: () => t("shell.invite.title"),
    body: () => [
      el("p", { class: "patience" }, icon("phone"), t("pocket.devices.lead")),
      way("here"),
      way("home", steps("pocket.devices.home.steps")),
      way("invited"),
    ],
  });
}
