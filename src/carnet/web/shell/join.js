/** Coming to a table: its code, then an animal. */

import { el } from "../dom.js";
import { changeSetting, setting } from "../settings.js";
import { playSound } from "../sound.js";
import { t } from "../texts.js";
import { animalForm } from "./animals.js";
import { refresh } from "./app.js";
import { button, icon, iconButton, screenTitle } from "./controls.js";
import { enterTable, leaveTable } from "./navigation.js";
import { notify } from "./notices.js";
import { openSheet } from "./sheets.js";

/** @import {Session} from "./session.js" */

const CODE_LENGTH = 4;

export function openCodeForm() {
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

/**
 * Bots are not counted: they give up their animal to a person.
 * @param {Session} session
 */
export function takenAnimals(session) {
  return session.seated.players.filter(({ bot }) => !bot).map(({ animal }) => animal);
}

/** @type {WeakSet<Session>} */
const sitting = new WeakSet();

/**
 * Two quick taps on two animals seat one player.
 * @param {Session} session
 * @param {string} animal
 * @param {string} name
 */
async function sit(session, animal, name) {
  if (sitting.has(session)) return false;
  sitting.add(session);
  const done = await session.ask({ type: "sit", animal, name });
  sitting.delete(session);
  if (done) playSound("right");
  return done;
}

/** @param {Session} session */
export function joinScreen(session) {
  const becomeScreen = () => {
    session.note({ screen: true });
    refresh();
  };
  return el(
    "main",
    { class: "page join" },
    el(
      "div",
      { class: "page-head" },
      iconButton("home", "home", t("shell.home.title"), () => leaveTable(session)),
      screenTitle(t("shell.join.title")),
    ),
    animalForm({
      name: setting("name"),
      taken: takenAnimals(session),
      onPick: async (animal, name) => {
        if (!(await sit(session, animal, name))) return;
        changeSetting("animal", animal);
        changeSetting("name", name);
      },
    }),
    el(
      "div",
      { class: "aside" },
      button("screen", "screen", t("shell.join.screen"), becomeScreen),
      el("p", null, t("shell.join.screen_help")),
    ),
  );
}

/**
 * One more player on this device.
 * @param {Session} session
 */
export function openSeatHere(session) {
  openSheet({
    name: "seat-here",
    title: () => t("shell.lobby.add_here"),
    body: (close) => [
      el("p", { class: "lead" }, t("shell.join.share_help")),
      animalForm({
        name: "",
        taken: takenAnimals(session),
        onPick: async (animal, name) => {
          if (await sit(session, animal, name)) close();
        },
      }),
    ],
  });
}
