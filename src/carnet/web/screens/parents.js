/** The parents' sheet: the play time, the profiles' file, and erasing a profile. */

import { el } from "../dom.js";
import {
  DAILY_MINUTES,
  dailyMinutes,
  EXTRA_MINUTES,
  giveExtraTime,
  MINUTE_MS,
  msLeft,
  playedToday,
  setDailyMinutes,
} from "../play_time.js";
import { allProfiles, eraseProfile } from "../profiles.js";
import { forget } from "../storage.js";
import { t } from "../texts.js";
import { face } from "./animals.js";
import { app, refresh } from "./app.js";
import { confirmFirst, crossedOut } from "./confirm.js";
import { button, buttonRow, choice, icon, iconButton, part } from "./controls.js";
import { eraseSoloTable } from "./erase_table.js";
import { askForParent } from "./parent_gate.js";
import { fileControls } from "./profile_backup.js";
import { addChildButton, openProfile, profileName, stickerCount } from "./profile_sheets.js";
import { soloTables } from "./saved_state.js";
import { openSheet } from "./sheets.js";

/** @import {Profile} from "../profiles/profile.js" */

export const parentsButton = () =>
  button("parents", "key", t("parents.title"), () => askForParent(openParents), "quiet");

function openParents() {
  const backup = fileControls();
  // A profile that sits at the table on screen is not to be erased or replaced.
  const body = () => [playTime(), !app.client && children(), !app.client && backup()];
  openSheet({ name: "parents", title: () => t("parents.title"), body });
}

function playTime() {
  const caption = { key: "play-time", icon: "moon", label: t("parents.time.daily") };
  const today = t("parents.time.today", {
    played: Math.round(playedToday().ms / MINUTE_MS),
    left: Math.max(0, Math.ceil(msLeft() / MINUTE_MS)),
  });
  const extra = () => {
    giveExtraTime();
    refresh();
  };
  return part(
    "time",
    t("parents.time.title"),
    choice(
      { ...caption, help: t("parents.time.help") },
      DAILY_MINUTES,
      dailyMinutes(),
      (count) => (count ? t("shell.game.minutes", { count }) : t("parents.time.no_limit")),
      (minutes) => {
        setDailyMinutes(minutes);
        refresh();
      },
    ),
    dailyMinutes() > 0 && [
      el("p", { class: "parents-note", role: "status" }, today),
      buttonRow(button("extra", "clock", t("parents.time.extra", { count: EXTRA_MINUTES }), extra)),
    ],
  );
}

function children() {
  /** @param {Profile} profile */
  const row = (profile) => {
    const name = profileName(profile);
    const age = profile.age && t(`profiles.ages.${profile.age}`);
    const facts = [age, t("profiles.stickers", { count: stickerCount(profile) })];
    return el(
      "div",
      { class: "setting child-row", "data-key": `child-${profile.id}` },
      face(profile.animal),
      el(
        "span",
        { class: "caption" },
        el(
          "span",
          null,
          el("strong", null, name),
          el("small", null, facts.filter(Boolean).join(" · ")),
        ),
      ),
      iconButton("edit", "settings", t("parents.edit", { name }), () => openProfile(profile.id)),
      iconButton("erase", "remove", t("parents.erase", { name }), () => askToErase(profile)),
    );
  };
  return part(
    "children",
    t("parents.children"),
    allProfiles().map(row),
    buttonRow(addChildButton()),
  );
}

/** @param {Profile} profile */
function askToErase(profile) {
  const { id, animal } = profile;
  const name = profileName(profile);
  const act = () => {
    soloTables(id).forEach(eraseSoloTable);
    forget("booklet_name");
    eraseProfile(id);
    refresh();
  };
  confirmFirst({
    title: t("parents.erase_title", { name }),
    text: t("parents.erase_text"),
    no: { pictures: [face(animal), icon("star")], label: t("parents.keep") },
    answers: {
      yes: {
        pictures: [crossedOut(face(animal)), crossedOut(icon("star"))],
        label: t("parents.erase", { name }),
        act,
      },
    },
  });
}
