/** The result of a match, as its ending and its replay show it: who won, why, and the counts. */

import { el, picture } from "../dom.js";
import { whoPlays } from "../table/marks.js";
import { endingCounts, playerName, t } from "../texts.js";
import { face } from "./animals.js";
import { icon, labelled } from "./controls.js";
import { eveningScore } from "./players.js";

/** @import {Layout} from "../table/types.js" */
/** @import {MatchInfo, PlayerInfo, View} from "../types.js" */

/** @typedef {Pick<MatchInfo, "seats" | "guided" | "stopped_by" | "played" | "absences">} Match */

/** For those who cannot read why a match was cut short. @type {Record<string, string>} */
const REASON_ICONS = {
  timer: "hourglass",
  limit: "hourglass",
  host: "stop",
  stopped: "stop",
  tutorial: "hand-point",
  stalemate: "blocked",
  cycle: "clockwise",
};

/** @param {Match} match @param {View} view */
export function reasonIcon(match, view) {
  const name = REASON_ICONS[match.stopped_by ?? view.outcome?.reason ?? ""];
  return name ? icon(name) : null;
}

/** A face with the marks of who plays it. @param {PlayerInfo} player @param {string} mood */
function markedFace(player, mood) {
  const marks = whoPlays({ ...player, away: false }).map((mark) =>
    labelled(`mark-${mark.key}`, t(`table.${mark.key}`), icon(mark.icon)),
  );
  return el(
    "span",
    { class: "marked-face" },
    face(player.animal, mood),
    el("span", { class: "face-marks" }, marks),
  );
}

/**
 * @param {Match} match
 * @param {View} view
 * @param {Layout | null} layout
 * @param {boolean} [withStars] Shows the evening's score too.
 */
export function podium({ seats, played }, view, layout, withStars = false) {
  const { winners = [], losers = [] } = (played && view.outcome) || {};
  const counts = played ? endingCounts(view.game, view) : [];
  const losingCards = () => layout?.losingCards?.map((card) => picture(`card-${card}`));
  const figures = seats.map((player, seat) => {
    const [won, lost] = [winners.includes(seat), losers.includes(seat)];
    const mood = won ? "win" : lost ? "lose" : "calm";
    return el(
      "li",
      { class: `figure-${mood}`, "data-key": player.id },
      el(
        "span",
        { class: "honours" },
        won && labelled("laurel", t("shell.end.winner"), icon("crown")),
        lost && el("span", { class: "losing-cards" }, losingCards()),
        withStars && eveningScore(player),
      ),
      markedFace(player, mood),
      el("strong", null, playerName(player)),
      counts[seat] && el("small", { class: "final-count" }, counts[seat]),
    );
  });
  return el(
    "ul",
    { class: winners.length > 1 || seats.length > 4 ? "podium crowded" : "podium" },
    figures,
  );
}
