/** What a child sees once the day's play time is used up. */

import { el } from "../dom.js";
import { currentProfile } from "../profiles.js";
import { t } from "../texts.js";
import { speak } from "../voice.js";
import { face } from "./animals.js";
import { bookletButton } from "./booklet.js";
import { button, buttonRow, icon } from "./controls.js";
import { parentsButton } from "./parents.js";
import { rest } from "./play_time_keeper.js";
import { emblem } from "./tiles.js";

export const announceRest = () => speak(`${t("parents.rest.title")} ${t("parents.rest.text")}`);

/** In place of the home page's games. */
export function restPanel() {
  return el(
    "section",
    { class: "rest", "data-key": "rest" },
    el("div", { class: "rest-picture" }, face(currentProfile().animal, "yawn"), icon("moon")),
    el("h2", null, t("parents.rest.title")),
    el("div", { class: "rest-paper" }, icon("rules"), emblem("default"), icon("players")),
    el("p", { class: "lead" }, t("parents.rest.text")),
    bookletButton("sun"),
  );
}

/** In place of an ending's « Rejouer ». @param {import("./table_client.js").TableClient} client */
export function restSteps(client) {
  return el(
    "div",
    { class: "next-steps" },
    button("rest", "moon", t("parents.rest.go"), () => rest(client), "main big"),
    buttonRow(parentsButton()),
  );
}
