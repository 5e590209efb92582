/** Who is playing: the children's faces, and the sheets that change a profile or add one. */

import { el } from "../dom.js";
import { AGE_BANDS, blankProfile, MOST_PROFILES } from "../profiles/profile.js";
import {
  addProfile,
  allProfiles,
  changeProfile,
  currentProfile,
  findProfile,
  otherAnimals,
  switchProfile,
} from "../profiles.js";
import { t } from "../texts.js";
import { speak } from "../voice.js";
import { animalForm, face } from "./animals.js";
import { refresh } from "./app.js";
import { button, buttonRow, choice, icon } from "./controls.js";
import { openSheet } from "./sheets.js";

/** @import {Profile} from "../profiles/profile.js" */

/** @param {Profile} profile */
export const profileName = ({ name, animal }) => name || t(`cards.animals.${animal}`);

/** @param {Profile} profile */
export const stickerCount = ({ stickers }) => Object.values(stickers).flat().length;

/**
 * @param {Profile[]} profiles
 * @param {(profile: Profile) => unknown} onPick
 * @param {string} [currentId] Given where the faces are a choice that stays on screen.
 */
export function profileFaces(profiles, onPick, currentId) {
  const faces = profiles.map((profile) => {
    const isCurrent = profile.id === currentId;
    return el(
      "button",
      {
        type: "button",
        class: "profile-face",
        "data-key": `profile-${profile.id}`,
        "aria-pressed": currentId ? isCurrent : null,
        onclick: () => onPick(profile),
      },
      face(profile.animal, isCurrent ? "win" : "calm"),
      el("span", null, profileName(profile)),
      isCurrent && icon("check"),
    );
  });
  const group = { class: "profile-faces", role: "group", "aria-label": t("profiles.who") };
  return el("div", group, faces);
}

/** @param {Profile} profile */
function greet(profile) {
  switchProfile(profile.id);
  refresh();
  speak(t("profiles.hello", { name: profileName(profile) }), { interrupt: true });
}

/** A device with one child never asks. */
export function whoIsPlaying() {
  const profiles = allProfiles();
  return (
    profiles.length > 1 &&
    el(
      "section",
      { class: "who-plays" },
      el("h2", null, t("profiles.who")),
      profileFaces(profiles, greet, currentProfile().id),
    )
  );
}

export function profileButton() {
  const profile = currentProfile();
  return el(
    "button",
    {
      type: "button",
      class: "round-btn profile",
      "data-key": "profile",
      "aria-label": t("profiles.title"),
      onclick: () => openProfile(profile.id),
    },
    face(profile.animal),
  );
}

/** @param {string | null} age @param {(age: string | null) => unknown} onChange */
function ageChoice(age, onChange) {
  return choice(
    { key: "age", icon: "teddy", label: t("profiles.age"), help: t("profiles.age_help") },
    AGE_BANDS,
    age ?? undefined,
    (band) => t(`profiles.ages.${band}`),
    (band) => onChange(band === age ? null : band),
  );
}

/** @param {string} id */
export function openProfile(id) {
  /** @param {Partial<Profile>} fields */
  const change = (fields) => {
    changeProfile(id, fields);
    refresh();
  };
  /** @param {() => void} close */
  const body = (close) => {
    const profile = findProfile(id);
    if (!profile) return null;
    return [
      ageChoice(profile.age, (age) => change({ age })),
      animalForm({
        name: profile.name,
        animal: profile.animal,
        taken: otherAnimals(id),
        onName: (name) => change({ name }),
        onPick: (animal) => {
          close();
          change({ animal });
        },
      }),
      buttonRow(addChildButton(close)),
    ];
  };
  openSheet({ name: "profile", title: () => t("profiles.title"), body });
}

/** @param {() => void} [before] */
export function addChildButton(before) {
  const open = () => {
    before?.();
    openNewProfile();
  };
  return (
    allProfiles().length < MOST_PROFILES && button("add-child", "person", t("profiles.add"), open)
  );
}

function openNewProfile() {
  const draft = blankProfile();
  /** @param {() => void} close */
  const body = (close) => [
    ageChoice(draft.age, (age) => {
      draft.age = age;
      refresh();
    }),
    el("p", { class: "parents-note" }, t("profiles.add_help")),
    animalForm({
      name: "",
      taken: otherAnimals(draft.id),
      onPick: (animal, name) => {
        close();
        greet(addProfile({ ...draft, animal, name }));
      },
    }),
  ];
  openSheet({ name: "new-profile", title: () => t("profiles.add"), body });
}
