/** Coming to a table: its code, then an animal. */

import { el } from "../dom.js";
import { helpsOf } from "../profiles/age_bands.js";
import { isAnonymous } from "../profiles/profile.js";
import { allProfiles, changeProfile, otherAnimals, profileOf, switchProfile } from "../profiles.js";
import { playSound } from "../sound.js";
import { t } from "../texts.js";
import { speak } from "../voice.js";
import { animalForm, face } from "./animals.js";
import { app, refresh } from "./app.js";
import { crossedOut } from "./confirm.js";
import { button, buttonRow, homeButton, icon, screenTitle } from "./controls.js";
import { enterClass, enterTable, leaveTable } from "./navigation.js";
import { notify } from "./notices.js";
import { profileFaces } from "./profile_sheets.js";
import { openSheet } from "./sheets.js";

/** @import {Profile} from "../profiles/profile.js" */
/** @import {PlayerInfo} from "../types.js" */
/** @import {TableClient} from "./table_client.js" */

const CODE_LENGTH = 4;
/** A class's code is followed by its invitation. */
const CLASS_CODE_LENGTH = 12;

export function openCodeForm() {
  if (app.pocket) return app.pocket.explainSeveralDevices();
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const submit = (event) => {
    event.preventDefault();
    const code = String(new FormData(event.currentTarget).get("code")).replace(/[^a-z]/gi, "");
    if (code.length === CODE_LENGTH) enterTable(code);
    else if (code.length === CLASS_CODE_LENGTH)
      enterClass({
        role: "pupil",
        code: code.slice(0, CODE_LENGTH),
        secret: code.slice(CODE_LENGTH),
      });
    else
      notify(
        t(code.length > 2 * CODE_LENGTH ? "shell.classes.code_length" : "shell.join.code_length"),
      );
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

/** A bot gives its animal up to a person, unless it is in the match on screen. @param {TableClient} client */
function takenAnimals({ table: { players, round } }) {
  return [...players.filter(({ bot }) => !bot), ...(round?.seats ?? [])].map(
    ({ animal }) => animal,
  );
}

/**
 * An animal taken because the child's own was not free is for this table only.
 * @param {PlayerInfo} player As they were before the change.
 * @param {{animal?: string, name?: string}} look
 */
function rememberLook(player, { animal, name }) {
  const profile = profileOf(player);
  if (!profile) return;
  if (name !== undefined) changeProfile(profile.id, { name });
  if (animal && player.animal === profile.animal && !otherAnimals(profile.id).includes(animal))
    changeProfile(profile.id, { animal });
}

/**
 * A seated person's name and animal. A child's profile keeps them for other tables.
 * @param {TableClient} client
 * @param {PlayerInfo} player
 * @param {() => void} [onPicked]
 */
export function lookForm(client, player, onPicked) {
  const { id, name, animal } = player;
  /** @param {{animal?: string, name?: string}} look */
  const rename = async (look) => {
    const done = await client.change({ type: "rename", player: id, ...look });
    if (done) rememberLook(player, look);
    return done;
  };
  const shown = Object.assign({ name, animal }, ...client.unanswered("rename", id));
  return animalForm({
    name: shown.name,
    animal: shown.animal,
    taken: takenAnimals(client).filter((each) => each !== animal),
    onName: (typed) => rename({ name: typed }),
    onPick: async (picked) => {
      if (await rename({ animal: picked })) onPicked?.();
    },
  });
}

/**
 * Another child took `wanted` an instant earlier, and the room has given this one a free animal.
 * @param {TableClient} client
 * @param {number} id
 * @param {string} wanted
 */
function openAnimalLost(client, id, wanted) {
  const find = () => client.mine.find((player) => player.id === id);
  /** @param {PlayerInfo} player */
  const news = ({ animal }) => t("shell.join.instead", { name: t(`cards.animals.${animal}`) });
  openSheet({
    name: "animal-lost",
    title: () => t("shell.join.too_late"),
    body: (close) => {
      const player = find();
      if (!player) return null;
      const pictures = [crossedOut(face(wanted)), icon("next"), face(player.animal, "win")];
      return [
        el("div", { class: "answer-pictures" }, pictures),
        el("p", { class: "lead" }, news(player)),
        buttonRow(button("keep", "check", t("shell.join.keep"), close, "main")),
        lookForm(client, player, close),
      ];
    },
  });
  const player = find();
  if (player) speak(`${t("shell.join.too_late")} ${news(player)}`, { interrupt: true });
}

/** @type {WeakSet<TableClient>} */
const sitting = new WeakSet();

/**
 * Two quick taps on two animals seat one player.
 * @param {TableClient} client
 * @param {{animal: string, name: string}} look
 * @param {Profile | undefined} profile None for a guest.
 * @param {() => void} onSeated
 */
async function sit(client, { animal, name }, profile, onSeated) {
  if (sitting.has(client)) return;
  sitting.add(client);
  const before = client.mine.map(({ id }) => id);
  const done = await client.ask({ type: "sit", animal, name });
  sitting.delete(client);
  if (!done) return;
  onSeated();
  const player = client.mine.find(({ id }) => !before.includes(id));
  if (player && profile) {
    client.save({ profiles: { [player.id]: profile.id } });
    client.ask({ type: "helps", player: player.id, helps: helpsOf(profile) });
    if (!before.length) switchProfile(profile.id);
    refresh();
  }
  if (player && player.animal !== animal) openAnimalLost(client, player.id, animal);
  else playSound("right");
}

/** This device's children who are not seated yet, then the form for a guest. @param {TableClient} client @param {() => void} onSeated */
function seatChoices(client, onSeated) {
  const [all, taken] = [allProfiles(), takenAnimals(client)];
  const seated = client.mine.map((player) => profileOf(player)?.id);
  const standing = all.filter(({ id }) => !seated.includes(id));
  if (all.length === 1 && isAnonymous(all[0]) && !client.mine.length) {
    /** @type {(animal: string, name: string) => unknown} */
    const onPick = (animal, name) =>
      sit(client, { animal, name }, all[0], () => changeProfile(all[0].id, { animal, name }));
    return [animalForm({ name: "", taken, onPick })];
  }
  /** A child who taps their own animal is no guest. @type {(animal: string, name: string) => unknown} */
  const onPick = (animal, name) => {
    const child = standing.find((each) => each.animal === animal && ["", each.name].includes(name));
    return sit(client, child ?? { animal, name }, child, onSeated);
  };
  return [
    standing.length > 0 && profileFaces(standing, (child) => sit(client, child, child, onSeated)),
    standing.length > 0 && el("h2", { class: "guest-title" }, t("profiles.guest")),
    animalForm({ name: "", taken, onPick }),
  ];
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
    seatChoices(client, () => {}),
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
      seatChoices(client, close),
    ],
  });
}
