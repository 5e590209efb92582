/** Who is at the table, and what can be done for each of them. */

import { el, picture } from "../dom.js";
import { playerName, t } from "../texts.js";
import { animalForm, face } from "./animals.js";
import { gameInfo } from "./app.js";
import { button, choice, icon, labelled, part } from "./controls.js";
import { badge, helpBadges, helpControls } from "./helps.js";
import { takenAnimals } from "./join.js";
import { levelChoice, levelName } from "./setup.js";
import { confirmFirst, openSheet } from "./sheets.js";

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

/** @param {PlayerInfo} player */
function role(player) {
  if (player.bot) return levelName(player.bot);
  if (player.away) return t("shell.players.away");
  return player.mine ? t("shell.players.here") : "";
}

/** @param {PlayerInfo} player */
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
      role(player),
    ),
    el("span", { class: "marks" }, helpBadges(player.helps)),
    team && el("span", { class: `team-tag team-tag-${team}` }, t("shell.players.team", { team })),
    eveningScore(player),
  ];
  const attributes = { class: `player-card${player.mine ? " own" : ""}` };
  const onclick = () => openPlayer(client, player.id);
  return el(
    "li",
    { "data-key": `player-${player.id}` },
    player.mine || client.table.host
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

/**
 * Offers an absent player's seat to each person who could be them, come back on another device.
 * @param {TableClient} client
 * @param {PlayerInfo} absent
 */
export function giveButtons(client, absent) {
  const { host, players, round } = client.table;
  if (!host || !absent.away) return [];
  return players
    .filter(({ id, bot, away }) => id > absent.id && !bot && !away)
    .filter(({ id }) => !round?.seats.some((seat) => seat.id === id))
    .map((taker) =>
      button(`give-${taker.id}`, "swap", t("shell.players.give", { name: playerName(taker) }), () =>
        client.ask({ type: "give", player: absent.id, to: taker.id }),
      ),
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

/** @param {TableClient} client @param {PlayerInfo} player */
function removeButton(client, player) {
  const remove = () => client.ask({ type: "remove", player: player.id });
  const label = t("shell.players.remove");
  const text = t("shell.players.remove_sure", { name: playerName(player) });
  const askFirst = () =>
    confirmFirst({ title: label, text, icon: "remove", yes: t("shell.yes") }, remove);
  return button("remove", "remove", label, player.bot ? remove : askFirst, "quiet");
}

/** @param {TableClient} client @param {number} id */
function openPlayer(client, id) {
  const find = () => client.table.players.find((player) => player.id === id);
  const body = () => {
    const { host, next, round } = client.table;
    const player = find();
    if (!player || !(host || player.mine)) return null;
    /** @type {(type: string, fields: object) => unknown} */
    const ask = (type, fields) => client.ask({ type, player: id, ...fields });
    const { bot, name, animal, helps } = player;
    return [
      el(
        "div",
        { class: "part" },
        giveButtons(client, player),
        bot && levelChoice(gameInfo(next.game), bot, (level) => ask("level", { level })),
        host && !round && next.size > 1 && seatChoice(client, player),
      ),
      !bot && helpControls(helps, (changed) => ask("helps", { helps: changed })),
      !bot &&
        part(
          "look",
          t("shell.players.look"),
          animalForm({
            name,
            animal,
            taken: takenAnimals(client),
            onName: (typed) => ask("rename", { name: typed }),
            onPick: (picked) => ask("rename", { animal: picked }),
          }),
        ),
      !(bot && round) && removeButton(client, player),
    ];
  };
  const title = () => {
    const player = find();
    return player ? playerName(player) : "";
  };
  openSheet({ name: "player", title, body });
}
