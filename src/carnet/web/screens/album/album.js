/** « Mon carnet »: a child's album, with a tab for each game's page. */

import { el, picture } from "../../dom.js";
import { changeProfile, currentProfile, findProfile } from "../../profiles.js";
import { playSound } from "../../sound.js";
import { t } from "../../texts.js";
import { silence, speak } from "../../voice.js";
import { face } from "../animals.js";
import { gameInfo, refresh } from "../app.js";
import { icon, labelled } from "../controls.js";
import { openSheet } from "../sheets.js";
import { emblem, gameName } from "../tiles.js";
import { albumGames, earnedOn, isFull, markSeen, unseenStickers } from "./collection.js";
import { albumPage, progressDots } from "./page.js";

/** @import {Profile} from "../../profiles/profile.js" */
/** @import {GameInfo} from "../../types.js" */

const newsMark = () => labelled("album-news", t("album.waiting"), icon("star"));

/** It opens where there is something new, or else on the fullest page. */
export function albumButton() {
  const profile = currentProfile();
  const [unseen] = unseenStickers(profile);
  const [fullest] = albumGames().sort(
    (one, other) => earnedOn(profile, other).length - earnedOn(profile, one).length,
  );
  const onclick = () => openAlbum(profile, unseen?.game ?? fullest.id);
  return el(
    "button",
    { type: "button", class: "btn album-button", "data-key": "album", onclick },
    picture("album-cover", "album-cover"),
    el("span", null, t("album.title")),
    unseen && newsMark(),
  );
}

/** @type {(profile: Profile, info: GameInfo, open: boolean, onclick: () => void) => HTMLElement} */
function tab(profile, info, open, onclick) {
  const counts = { earned: earnedOn(profile, info).length, total: info.stickers.length };
  return el(
    "button",
    {
      type: "button",
      class: "album-tab",
      "data-key": `page-${info.id}`,
      "data-colour": info.colour,
      "aria-label": t("album.page", { game: gameName(info.id), ...counts }),
      "aria-pressed": open,
      onclick,
    },
    emblem(info.id),
    progressDots(profile, info),
    unseenStickers(profile).some(({ game }) => game === info.id) && newsMark(),
  );
}

/** @param {Profile} owner @param {string} firstGame */
export function openAlbum(owner, firstGame) {
  let info = gameInfo(firstGame);
  /** @type {string[]} */
  let fresh = [];
  /** @type {string | null} */
  let touched = null;
  let caption = "";

  /** @param {string | null} key @param {string} words @param {string} [spoken] */
  const explain = (key, words, spoken = words) => {
    [touched, caption] = [key, words];
    speak(spoken, { interrupt: true });
    refresh();
  };
  /** @param {GameInfo} next */
  const turnTo = (next) => {
    info = next;
    const unseen = unseenStickers(owner).filter(({ game }) => game === info.id);
    fresh = unseen.map(({ sticker }) => sticker);
    markSeen(owner, info.id);
    playSound(fresh.length ? "right" : "take");
    const filled = fresh.length > 0 && isFull(owner, info);
    const words = filled ? `${t("album.back.earned")} ${t("album.back.touch")}` : t("album.touch");
    explain(null, words, `${gameName(info.id)}. ${words}`);
  };
  /** @param {Profile} profile */
  const switchBack = (profile) => {
    const back = profile.back === info.id ? null : info.id;
    changeProfile(profile.id, { back });
    playSound("shuffle");
    explain("back", t(back ? "album.back.in_use" : "album.back.put_away"));
  };

  turnTo(info);
  openSheet({
    name: "album",
    title: () => (owner.name ? t("album.title_of", { seat: owner.name }) : t("album.title")),
    onClose: silence,
    body: () => {
      const profile = findProfile(owner.id);
      if (!profile) return null;
      const tabs = albumGames().map((each) =>
        tab(profile, each, each === info, () => turnTo(each)),
      );
      return [
        el("div", { class: "album-tabs", role: "group", "aria-label": t("album.pages") }, tabs),
        albumPage({
          profile,
          info,
          fresh,
          touched,
          explain,
          switchBack: () => switchBack(profile),
        }),
        el("p", { class: "album-caption", role: "status" }, face(profile.animal), caption),
      ];
    },
  });
}
