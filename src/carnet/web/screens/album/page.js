/** One game's page of the album: a banner as on paper, the stickers' places, and the card back. */

import { artUrl } from "../../api.js";
import { el, picture } from "../../dom.js";
import { t } from "../../texts.js";
import { icon } from "../controls.js";
import { cardStyle } from "../preferences.js";
import { emblem, gameName } from "../tiles.js";
import { albumGames, earnedOn, isFull } from "./collection.js";

/** @import {Profile} from "../../profiles/profile.js" */
/** @import {GameInfo} from "../../types.js" */

/**
 * @typedef {object} Page
 * @property {Profile} profile
 * @property {GameInfo} info
 * @property {string[]} fresh The stickers that the child sees here for the first time.
 * @property {string | null} touched The key of the place last touched.
 * @property {(key: string, words: string) => void} explain
 * @property {() => void} switchBack
 */

/** @param {string} game @param {string} sticker */
export function stickerImage(game, sticker) {
  const src = artUrl(`sticker-${game}-${sticker}`, cardStyle());
  return el("img", { src, alt: "", width: 128, height: 128, draggable: "false" });
}

/** @param {string} game */
export const backImage = (game) => picture(`card-back-${game}`, "album-back");

/** A dot for each place, filled for each sticker. @param {Profile} profile @param {GameInfo} info */
export function progressDots(profile, info) {
  const count = earnedOn(profile, info).length;
  const dots = info.stickers.map((_, index) => el("i", { class: index < count ? "filled" : null }));
  return el("span", { class: "album-dots" }, dots);
}

/** @param {Page} page @param {string} sticker */
function stickerPlace({ profile, info, fresh, touched, explain }, sticker) {
  const earned = earnedOn(profile, info).includes(sticker);
  const [name, how] = ["name", "how"].map((part) =>
    t(`games.${info.id}.stickers.${sticker}.${part}`),
  );
  const words = earned ? `${t("album.earned")} ${how}` : `${t("album.to_earn")} ${how}`;
  const key = `sticker-${sticker}`;
  return el(
    "button",
    {
      type: "button",
      class: `album-place ${earned ? "earned" : "empty"}${fresh.includes(sticker) ? " fresh" : ""}`,
      "data-key": key,
      "aria-label": `${name}, ${words}`,
      "aria-current": touched === key || null,
      onclick: () => explain(key, words),
    },
    el("span", { class: "album-frame" }, stickerImage(info.id, sticker), earned && tick()),
    el("span", null, name),
  );
}

const tick = () => el("span", { class: "album-tick" }, icon("check"));

/** @param {Page} page */
function backPlace({ profile, info, fresh, touched, explain, switchBack }) {
  const earned = isFull(profile, info);
  const inUse = earned && profile.back === info.id;
  const sign = inUse
    ? tick()
    : el("span", { class: "album-tick waiting-for-tap" }, icon(earned ? "hand-point" : "gift"));
  return el(
    "button",
    {
      type: "button",
      class: `album-place ${earned ? "earned" : "empty"}${earned && fresh.length ? " fresh" : ""}`,
      "data-key": "back",
      "aria-pressed": earned ? inUse : null,
      "aria-current": touched === "back" || null,
      onclick: earned ? switchBack : () => explain("back", t("album.back.how")),
    },
    el(
      "span",
      { class: "album-frame" },
      backImage(info.id),
      !earned && progressDots(profile, info),
      sign,
    ),
    el("span", null, t("album.back.name")),
  );
}

/** @param {Page} page */
export function albumPage(page) {
  const { info } = page;
  return el(
    "section",
    { class: "album-page", "data-key": `album-${info.id}`, "data-colour": info.colour },
    el(
      "div",
      { class: "album-banner" },
      el("span", { class: "album-number" }, albumGames().indexOf(info) + 1),
      el("h3", null, gameName(info.id)),
      emblem(info.id),
    ),
    el(
      "div",
      { class: "album-places" },
      info.stickers.map((sticker) => stickerPlace(page, sticker)),
      backPlace(page),
    ),
  );
}
