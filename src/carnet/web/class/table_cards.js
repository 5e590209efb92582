/** The live view: a card for each table. It shows no hand and no pupil's helps. */

import { el } from "../dom.js";
import { face } from "../screens/animals.js";
import { gameInfo } from "../screens/app.js";
import { button, icon, iconButton } from "../screens/controls.js";
import { badge } from "../screens/helps.js";
import { openSheet } from "../screens/sheets.js";
import { emblem, gameName, tint } from "../screens/tiles.js";
import { t } from "../texts.js";
import { explain } from "./class_client.js";
import { commandButtons } from "./commands.js";
import { openGameSheet } from "./game_sheet.js";
import { openPupilSheet } from "./pupil_sheet.js";

/** @import {TeacherPage} from "./teacher_page.js" */
/** @import {PupilInfo, SeatProgress, TableProgress} from "./types.js" */
/** @typedef {{kind: string, icon: string, text: string}} State */

/** A pupil who is awaited this long may need the teacher. */
const STUCK_MS = 30_000;

/** @param {number} ms */
function duration(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return seconds < 60
    ? t("class.seconds", { count: seconds })
    : t("class.minutes", {
        minutes: Math.floor(seconds / 60),
        seconds: `0${seconds % 60}`.slice(-2),
      });
}

/** @type {(kind: string, iconName: string, params?: object) => State} */
const state = (kind, iconName, params) => ({
  kind,
  icon: iconName,
  text: t(`class.states.${kind}`, params),
});

/**
 * @param {TableProgress} table
 * @param {SeatProgress | undefined} seat
 * @param {number} age
 * @returns {State | null}
 */
function seatState({ phase, running }, seat, age) {
  if (!seat) return state("watching", "eye");
  if (phase === "over") return seat.won ? state("won", "crown") : null;
  if (seat.out) return state("out", "flag");
  if (seat.awaited_ms === null || seat.pupil === null || seat.stand_in) return null;
  const waited = seat.awaited_ms + (running ? age : 0);
  return state(waited < STUCK_MS ? "awaited" : "stuck", "hourglass", { time: duration(waited) });
}

/** @type {(pupil: PupilInfo, table: TableProgress | null, age: number) => State | null} */
function pupilState({ id, claimed, absent }, table, age) {
  const seat = table?.seats.find(({ pupil }) => pupil === id);
  if (absent) return null;
  if (!table) return claimed ? state("here", "check") : state("expected", "phone");
  const inMatch = seatState(table, seat, age);
  if (table.here.includes(id))
    return inMatch ?? (table.phase === "lobby" ? state("here", "check") : null);
  if (inMatch?.kind === "won") return inMatch;
  if (seat?.stand_in) return state("stand_in", "bot");
  const missing = claimed ? state("away", "away") : state("expected", "phone");
  if (inMatch?.icon !== "hourglass") return missing;
  return { ...missing, kind: inMatch.kind, text: `${missing.text} · ${inMatch.text}` };
}

/** @type {(animal: string | null, name: string, shown: State | null) => import("../dom.js").Child[]} */
const rowContent = (animal, name, shown) => [
  animal ? face(animal, shown?.kind === "won" ? "win" : "calm") : icon("person"),
  el("strong", null, name),
  shown && el("small", null, icon(shown.icon), shown.text),
];

/** @type {(page: TeacherPage, pupil: PupilInfo, table: TableProgress | null) => HTMLElement} */
export function pupilRow(page, pupil, table) {
  const shown = pupilState(pupil, table, page.age);
  const attributes = {
    type: "button",
    class: "seat-row",
    "data-key": `pupil-${pupil.id}`,
    "data-state": shown?.kind,
    "aria-haspopup": "dialog",
    onclick: () => openPupilSheet(page, pupil.id),
  };
  return el(
    "button",
    attributes,
    rowContent(pupil.claimed ? pupil.animal : null, pupil.name, shown),
  );
}

/** @type {(table: TableProgress, seat: SeatProgress) => HTMLElement} */
function botRow(table, seat) {
  const content = rowContent(null, t("shell.players.bot"), seatState(table, seat, 0));
  return el("div", { class: "seat-row bot-row" }, icon("bot"), content.slice(1));
}

/** @param {TableProgress} table @param {number} age */
function summary({ phase, paused, ends_in_ms, running, matches }, age) {
  const what = phase === "playing" && paused ? `paused_${paused}` : phase;
  const left = ends_in_ms === null ? null : duration(ends_in_ms - (running ? age : 0));
  const parts = [
    t(`class.phases.${what}`),
    left && t("class.time_left", { time: left }),
    phase !== "lobby" && matches > 1 && t("class.match_number", { number: matches }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {TeacherPage} page @param {number} at */
function openTableSheet(page, at) {
  const changeGame = () => openGameSheet(page, at);
  openSheet({
    name: "class-table",
    title: () => t("class.table", { number: at + 1 }),
    body: () => {
      const table = page.frame.tables[at];
      if (table === undefined) return null;
      return [
        table && el("p", { class: "lead", role: "status" }, summary(table, page.age)),
        el("div", { class: "class-orders" }, commandButtons(page, at)),
        button("game", "swap", t("class.game.change"), changeGame),
      ];
    },
  });
}

/** @type {(page: TeacherPage, table: TableProgress | null, at: number) => HTMLElement} */
export function tableCard(page, table, at) {
  const title = t("class.table", { number: at + 1 });
  const game = table?.game ?? page.frame.choices[at].game;
  const pupils = page.frame.pupils.filter((pupil) => pupil.table === at);
  const bots = table?.seats.filter(({ pupil }) => pupil === null) ?? [];
  const problem = table?.problem && explain({ code: table.problem, details: {} });
  const next = table && table.next_game !== game && gameName(table.next_game);
  return el(
    "section",
    {
      class: `table-card ${tint(gameInfo(game))}`,
      "data-key": `table-${at}`,
      "data-phase": table?.phase,
      "data-paused": table?.paused,
    },
    el(
      "header",
      null,
      emblem(game),
      el("h2", null, title, el("small", { class: "table-game" }, gameName(game))),
      table?.muted && badge("sound-off", t("class.muted")),
      iconButton(`orders-${at}`, "settings", t("class.orders_of", { number: at + 1 }), () =>
        openTableSheet(page, at),
      ),
    ),
    el(
      "p",
      { class: "table-summary" },
      table ? summary(table, page.age) : t("class.phases.failed"),
    ),
    pupils.map((pupil) => pupilRow(page, pupil, table)),
    table && pupils.length > 0 ? bots.map((seat) => botRow(table, seat)) : null,
    next && el("p", { class: "class-note" }, t("class.next_game", { name: next })),
    problem && el("p", { class: "problem" }, problem),
  );
}
