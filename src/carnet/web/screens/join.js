/** Coming to a table: its code, then an animal. */

import { el } from "../dom.js";
import { changeSetting, setting } from "../settings.js";
import { playSound } from "../sound.js";
import { t } from "../texts.js";
import { animalForm } from "./animals.js";
import { app, refresh } from "./app.js";
import { button, homeButton, icon, screenTitle } from "./controls.js";
import { enterTable, leaveTable } from "./navigation.js";
import { notify } from "./notices.js";
import { openSheet } from "./sheets.js";

/** @import {TableClient} from "./table_client.js" */

const CODE_LENGTH = 4;

export function openCodeForm() {
  if (app.pocket) return app.pocket.explainSeveralDevices();
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const submit = (event) => {
    event.preventDefault();
    const code = String(new FormData(event.currentTarget).get("code")).replace(/[^a-z]/gi, "");
    if (code.length === CODE_LENGTH) enterTable(code);
    else notify(t("shell.join.code_length"));
  };
  const field = () =>
    el("input", {
      class: "field code-field",
      name: "code",
      autocomplete: "off",
      autocapitalize: "characters",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "go",
    });
  openSheet({
    name: "code",
    title: () => t("shell.home.code"),
    body: () => [
      el(
        "form",
        { class: "code-form", onsubmit: submit },
        el("label", { class: "labelled" }, t("shell.join.code"), field()),
        el(
          "button",
          { class: "btn main", "data-key": "enter" },
          icon("next"),
          t("shell.join.enter"),
        ),
      ),
    ],
  });
  /** @type {HTMLElement | null} */ (document.querySelector(".code-field"))?.focus();
}

/** Bots are not counted: they give up their animal to a person. @param {TableClient} client */
export function takenAnimals(client) {
  return client.table.players.filter(({ bot }) => !bot).map(({ animal }) => animal);
}

/** @type {WeakSet<TableClient>} */
const sitting = new WeakSet();

/**
 * Two quick taps on two animals seat one player.
 * @param {TableClient} client
 * @param {string} animal
 * @param {string} name
 */
async function sit(client, animal, name) {
  if (sitting.has(client)) return false;
  sitting.add(client);
  const done = await client.ask({ type: "sit", animal, name });
  sitting.delete(client);
  if (done) playSound("right");
  return done;
}

/** @param {TableClient} client */
export function joinScreen(client) {
  const becomeScreen = () => {
    client.save({ screen: true });
    refresh();
  };
  return el(
    "main",
    { class: "page join" },
    el(
      "div",
      { class: "page-head" },
      homeButton(() => leaveTable(client)),
      screenTitle(t("shell.join.title")),
    ),
    animalForm({
      name: setting("name"),
      taken: takenAnimals(client),
      onPick: async (animal, name) => {
        if (!(await sit(client, animal, name))) return;
        changeSetting("animal", animal);
        changeSetting("name", name);
      },
    }),
    !app.pocket &&
      el(
        "div",
        { class: "aside" },
        button("screen", "screen", t("shell.join.screen"), becomeScreen),
        el("p", null, t("shell.join.screen_help")),
      ),
  );
}

/** One more player on this device. @param {TableClient} client */
export function openSeatHere(client) {
  openSheet({
    name: "seat-here",
    title: () => t("shell.lobby.add_here"),
    body: (close) => [
      el("p", { class: "lead" }, t("shell.join.share_help")),
      animalForm({
        name: "",
        taken: takenAnimals(client),
        onPick: async (animal, name) => {
          if (await sit(client, animal, name)) close();
        },
      }),
    ],
  });
}
