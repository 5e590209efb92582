/** Who is at the table, and what can be done for each of them. */

import { el, picture } from "../dom.js";
import { FITTED } from "../profiles/fitted_level.js";
import { profileOf } from "../profiles.js";
import { playerName, t } from "../texts.js";
import { face } from "./animals.js";
import { gameInfo, refresh } from "./app.js";
import { confirmFirst, crossedOut } from "./confirm.js";
import { button, choice, icon, labelled, part } from "./controls.js";
import { rememberChange } from "./game_settings.js";
import { giveButtons } from "./give_seat.js";
import { badge, helpBadges, helpControls } from "./helps.js";
import { lookForm } from "./join.js";
import { hostChild, isLevelFitted } from "./matches.js";
import { levelChoice, levelName } from "./setup.js";
import { openSheet } from "./sheets.js";

/** @import {PlayerInfo, TableFrame} from "../types.js" */
/** @import {TableClient} from "./table_client.js" */

/**
 * Partners sit opposite, so teams follow seats. Null in a game without teams.
 * @param {TableFrame} table
 * @param {number} seat
 */
function teamOf({ next }, seat) {
  const { team_size } = gameInfo(next.game);
  return team_size > 1 && seat < next.size ? (seat % (next.size / team_size)) + 1 : null;
}

/** @param {TableClient} client @param {PlayerInfo} player */
function role(client, player) {
  if (player.bot)
    return levelName(!client.table.round && isLevelFitted(client) ? FITTED : player.bot);
  if (player.away) return t("shell.players.away");
  return player.mine ? t("shell.players.here") : "";
}

/** @param {{wins: number}} player */
export function eveningScore({ wins }) {
  const label = t("shell.players.wins", { count: wins });
  return wins > 0 && labelled("wins", label, icon("star"), wins);
}

/** @param {TableClient} client @param {PlayerInfo} player @param {number | null} team */
function playerCard(client, player, team) {
  const content = [
    face(player.animal, player.away ? "yawn" : "calm"),
    el("strong", null, playerName(player)),
    el(
      "small",
      null,
      player.bot && badge("bot", t("shell.players.bot")),
      player.host && badge("key", t("shell.players.host")),
      role(client, player),
    ),
    el("span", { class: "marks" }, helpBadges(gameInfo(client.table.next.game), player.helps)),
    team && el("span", { class: `team-tag team-tag-${team}` }, t("shell.players.team", { team })),
    eveningScore(player),
  ];
  const attributes = { class: `player-card${player.mine ? " own" : ""}` };
  const onclick = () => openPlayer(client, player.id);
  return el(
    "li",
    { "data-key": `player-${player.id}` },
    (player.mine || client.table.host) && !client.table.classroom
      ? el(
          "button",
          { ...attributes, type: "button", "aria-haspopup": "dialog", onclick },
          content,
          picture("icon-settings", "editable"),
        )
      : el("div", attributes, content),
  );
}

/** @param {TableClient} client @param {PlayerInfo[]} players */
export function playerCards(client, players) {
  const table = client.table;
  /** @param {PlayerInfo} player */
  const team = (player) => (table.round ? null : teamOf(table, table.players.indexOf(player)));
  return el(
    "ul",
    { class: "player-cards" },
    players.map((player) => playerCard(client, player, team(player))),
  );
}

/** @param {TableClient} client @param {PlayerInfo} player */
function seatChoice(client, player) {
  const table = client.table;
  /** @param {number} seat */
  const describe = (seat) => {
    const team = teamOf(table, seat);
    return team ? t("shell.players.seat_in_team", { number: seat + 1, team }) : String(seat + 1);
  };
  const seat = table.players.indexOf(player);
  return choice(
    {
      key: "seat",
      icon: "swap",
      label: t("shell.players.seat"),
      help: t("shell.players.seat_help"),
    },
    [...Array(table.next.size).keys()],
    seat < table.next.size ? seat : undefined,
    describe,
    (wanted) => client.ask({ type: "move", player: player.id, seat: wanted }),
  );
}

/** A bot with no star can be added again just as it was. @type {(client: TableClient, player: PlayerInfo) => HTMLElement} */
function removeButton(client, player) {
  const remove = () => client.ask({ type: "remove", player: player.id });
  const onclick = player.bot && !player.wins ? remove : () => askToRemove(client, player, remove);
  return button("remove", "remove", t("shell.players.remove"), onclick, "quiet");
}

/** @param {TableClient} client @param {PlayerInfo} player @param {() => unknown} act */
function askToRemove(client, player, act) {
  const { id, animal, wins } = player;
  const { phase, round } = client.table;
  const name = playerName(player);
  const isPlaying = phase === "playing" && round?.seats.some((seat) => seat.id === id);
  const lines = [
    t("shell.players.remove_text", { name }),
    wins > 0 && t("shell.leave.stars", { count: wins }),
    isPlaying && t("shell.leave.bot_plays_on"),
  ];
  confirmFirst({
    title: t("shell.players.remove_title", { name }),
    text: lines.filter(Boolean).join(" "),
    no: { pictures: [face(animal), eveningScore(player)] },
    answers: {
      yes: { pictures: [crossedOut(face(animal)), crossedOut(eveningScore(player))], act },
    },
    applies: () => client.table.players.some((each) => each.id === id),
  });
}

/**
 * A bot's level, or a person's helps. A child keeps their helps, and the level set in a solo game.
 * @param {TableClient} client
 * @param {PlayerInfo} player
 */
function strengthControls(client, player) {
  const { id, bot, helps } = player;
  const info = gameInfo(client.table.next.game);
  const child = bot ? hostChild(client) : profileOf(player);
  /** @param {string} level */
  const setLevel = (level) => {
    if (client.saved.together) client.save({ fitted: level === FITTED });
    else if (child) rememberChange(info, { level }, child);
    return level === FITTED ? refresh() : client.change({ type: "level", player: id, level });
  };
  if (bot) {
    const level = client.unanswered("level", id).pop()?.level ?? bot;
    return levelChoice(info, isLevelFitted(client) ? FITTED : level, child, setLevel);
  }
  /** @param {Partial<import("../types.js").Helps>} changed */
  const setHelps = (changed) => {
    if (child) rememberChange(info, { helps: changed }, child);
    return client.change({ type: "change_helps", player: id, helps: changed });
  };
  const changes = client.unanswered("change_helps", id).map((request) => request.helps);
  const shown = Object.assign({ ...helps }, ...changes);
  return helpControls(info, shown, setHelps);
}

/** @param {TableClient} client @param {number} id */
function openPlayer(client, id) {
  const find = () => client.table.players.find((player) => player.id === id);
  const body = () => {
    const { host, next, round } = client.table;
    const player = find();
    if (!player || !(host || player.mine)) return null;
    const { bot } = player;
    return [
      el(
        "div",
        { class: "part" },
        giveButtons(client, player),
        bot && strengthControls(client, player),
        host && !round && next.size > 1 && seatChoice(client, player),
      ),
      !bot && strengthControls(client, player),
      !bot && part("look", t("shell.players.look"), lookForm(client, player)),
      !(bot && round) && removeButton(client, player),
    ];
  };
  const title = () => {
    const player = find();
    return player ? playerName(player) : "";
  };
  openSheet({ name: "player", title, body });
}
