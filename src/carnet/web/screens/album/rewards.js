/** New stickers are celebrated at the ending, where they interrupt nothing. */

import { el } from "../../dom.js";
import { profileOf } from "../../profiles.js";
import { playerName, t } from "../../texts.js";
import { face } from "../animals.js";
import { gameInfo } from "../app.js";
import { openAlbum } from "./album.js";
import { isFull, newInMatch } from "./collection.js";
import { backImage, stickerImage } from "./page.js";

/** @import {TableFrame} from "../../types.js" */

/** One for each child of this device who earned something new. @param {TableFrame} table */
function rewards(table) {
  const { round } = table;
  if (!round) return [];
  const mine = round.seats.filter((player) => player.mine);
  const shared = mine.length > 1;
  return mine.flatMap((player) => {
    const profile = profileOf(player);
    const stickers = profile ? newInMatch(profile, table) : [];
    if (!profile || !stickers.length) return [];
    const about = { count: stickers.length, name: playerName(player) };
    const words = t(shared ? "album.new_for" : "album.new", about);
    const full = isFull(profile, gameInfo(round.game));
    return { game: round.game, player, profile, stickers, words, full, shared };
  });
}

/** @param {TableFrame} table */
export const rewardWords = (table) =>
  rewards(table).flatMap(({ words, full }) => (full ? [words, t("album.back.earned")] : words));

/** @param {TableFrame} table */
export function rewardButtons(table) {
  const buttons = rewards(table).map(({ game, player, profile, stickers, words, full, shared }) =>
    el(
      "button",
      {
        type: "button",
        class: "btn sun reward",
        "data-key": `reward-${player.id}`,
        "aria-label": words,
        onclick: () => openAlbum(profile, game),
      },
      shared && face(player.animal, "win"),
      el(
        "span",
        { class: "reward-pictures" },
        stickers.map((sticker) => stickerImage(game, sticker)),
        full && backImage(game),
      ),
      el("span", { class: "reward-words" }, words),
    ),
  );
  return buttons.length > 0 && el("div", { class: "rewards" }, buttons);
}
