/** Saving the profiles to a file, and restoring them. */

import { saveFile } from "../api.js";
import { el } from "../dom.js";
import { blankProfile, isBlank, MOST_PROFILES } from "../profiles/profile.js";
import { BadFile, fileText, readProfiles, replaced, sortOut } from "../profiles/profile_file.js";
import {
  addProfile,
  allProfiles,
  areProfilesUnsaved,
  changeProfile,
  eraseProfile,
  withFreeAnimal,
} from "../profiles.js";
import { t } from "../texts.js";
import { face } from "./animals.js";
import { refresh } from "./app.js";
import { confirmFirst, crossedOut } from "./confirm.js";
import { button, buttonRow, icon, part } from "./controls.js";
import { profileName, stickerCount } from "./profile_sheets.js";
import { soloTables } from "./saved_state.js";

/** @import {Profile} from "../profiles/profile.js" */

/** @typedef {(sentence: string) => void} Tell */

/** Gives what draws the controls, with the news of the last file. */
export function fileControls() {
  /** @type {string[]} */
  let news = [];
  let refused = false;
  /** @type {Tell} */
  const tell = (sentence) => {
    news.push(sentence);
    refresh();
    document.querySelector(".file-news[role=status]")?.scrollIntoView({ block: "nearest" });
  };
  const save = async () => {
    const name = `${t("parents.file.name")}-${new Date().toISOString().slice(0, 10)}.json`;
    const headers = { "Content-Type": "application/json" };
    await saveFile(new Response(fileText(allProfiles()), { headers }), name);
    [news, refused] = [[], false];
    tell(t("parents.file.saved", { name }));
  };
  /** @param {any} event */
  const onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    [news, refused] = [[], false];
    try {
      restore(await readProfiles(file), tell);
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      refused = true;
      tell(`${t(`parents.bad_file.${error.code}`, error.details)} ${t("parents.file.unchanged")}`);
    } finally {
      // Choosing the same file again is then a change too.
      target.value = "";
    }
  };
  const choose = () => document.getElementById("profile-file")?.click();
  return () =>
    part(
      "file",
      t("parents.file.title"),
      el("p", { class: "parents-note" }, t("parents.file.help")),
      areProfilesUnsaved() && el("p", { class: "file-news refused" }, t("parents.file.not_kept")),
      buttonRow(
        button("save", "download", t("parents.file.save"), save),
        button("restore", "arrow-counter", t("parents.file.restore"), choose),
      ),
      el("input", { id: "profile-file", type: "file", hidden: true, onchange }),
      el("p", { class: `file-news${refused ? " refused" : ""}`, role: "status" }, news.join(" ")),
    );
}

/** @param {Profile} profile */
const isUnused = (profile) => isBlank(profile) && !soloTables(profile.id).length;

/** @param {Profile[]} inFile @param {Tell} tell */
function restore(inFile, tell) {
  const present = allProfiles();
  // The profile that a new device starts with is nobody yet, and makes way.
  const isNewDevice = present.length === 1 && isUnused(present[0]);
  const { added, doubts } = sortOut(isNewDevice ? [] : present, inFile);
  if (!added.length && !doubts.length) tell(t("parents.file.nothing_new"));
  if (isNewDevice) {
    const [successor] = added.splice(0, 1);
    eraseProfile(present[0].id, successor);
    tell(t("parents.file.added", { name: profileName(successor) }));
  }
  for (const saved of added) add(saved, tell);
  askAbout(doubts, tell);
}

/** @param {Profile} saved @param {Tell} tell */
function add(saved, tell) {
  const { animal } = addProfile(saved);
  const name = profileName(saved);
  if (animal === saved.animal) tell(t("parents.file.added", { name }));
  else tell(t("parents.file.added_as", { name, animal: t(`cards.animals.${animal}`) }));
}

/** One question for each child. @param {{here: Profile, saved: Profile}[]} doubts @param {Tell} tell */
function askAbout([doubt, ...others], tell) {
  if (!doubt) return;
  const { here, saved } = doubt;
  const name = profileName(here);
  /** @param {() => void} act */
  const andNext = (act) => () => {
    act();
    askAbout(others, tell);
  };
  const replace = () => {
    changeProfile(here.id, (now) => withFreeAnimal(replaced(now, saved), now.animal));
    tell(t("parents.file.replaced", { name: profileName(saved) }));
  };
  /** @param {Profile} profile */
  const summary = (profile) =>
    `${profileName(profile)}, ${t("profiles.stickers", { count: stickerCount(profile) })}`;
  confirmFirst({
    title: t("parents.doubt.title", { name }),
    text: t("parents.doubt.text", { here: summary(here), saved: summary(saved) }),
    no: {
      pictures: [face(here.animal), icon("check")],
      label: t("parents.doubt.keep"),
      act: andNext(() => tell(t("parents.file.kept", { name }))),
    },
    answers: {
      replace: {
        pictures: [crossedOut(icon("settings")), face(saved.animal)],
        label: t("parents.doubt.replace"),
        help: t("parents.doubt.replace_help"),
        act: andNext(replace),
      },
      "another-child": allProfiles().length < MOST_PROFILES && {
        pictures: [face(here.animal), icon("person")],
        label: t("parents.doubt.another"),
        help: t("parents.doubt.another_help"),
        act: andNext(() => add({ ...saved, id: blankProfile().id }, tell)),
      },
    },
  });
}
