/** What holds a game up: someone away, a pause, the curtain, or a layout that did not load. */

import { el } from "../dom.js";
import { playerName, t } from "../texts.js";
import { speak } from "../voice.js";
import { face } from "./animals.js";
import { button, icon } from "./controls.js";
import { giveButtons } from "./give_seat.js";
import { notify } from "./notices.js";

/** @import {PlayerInfo} from "../types.js" */
/** @import {TableClient} from "./table_client.js" */

const SPOKEN = { "data-spoken": true };

/** Tells a child who cannot read why the game has stopped. @param {Element | null} panel */
export function readAloud(panel) {
  const lines = [...(panel?.querySelectorAll("[data-spoken]") ?? [])];
  speak(lines.map(({ textContent }) => textContent).join(" "));
}

/** @param {TableClient} client @param {PlayerInfo} player */
function absence(client, player) {
  const gifts = giveButtons(client, player);
  if (player.stand_in && !gifts.length) return null;
  const standIn = () => client.ask({ type: "stand_in", player: player.id });
  return el(
    "div",
    { class: "strip", "data-key": `away-${player.id}` },
    face(player.animal, "yawn"),
    el("p", null, t("shell.play.away", { name: playerName(player) })),
    !player.stand_in && button("stand-in", "bot", t("shell.play.stand_in"), standIn),
    gifts,
  );
}

/** @param {TableClient} client */
export function banners(client) {
  if (client.table.phase !== "playing") return [];
  const watching = client.mine.length > 0 && !client.holdsSeat;
  const playsNext = client.mine.every(({ plays_next }) => plays_next);
  return [
    ...client.round.seats
      .filter(({ away, bot }) => away && !bot)
      .map((player) => absence(client, player)),
    watching &&
      el(
        "div",
        { class: "strip", "data-key": "watching" },
        icon("eye"),
        el("p", null, t(playsNext ? "shell.play.watching_until_next" : "shell.play.watching")),
      ),
  ];
}

/** Tells the table, once, that someone has quit the match under way. */
export class Departures {
  /** Null until the first look, as those who had gone by then are no news. @type {number[] | null} */
  #gone = null;

  /** @param {TableClient} client */
  announce({ round, table }) {
    const gone = round.seats.filter(({ left }) => left);
    for (const player of this.#gone && table.phase === "playing" ? gone : []) {
      if (!this.#gone?.includes(player.id))
        notify(t("shell.play.left", { name: playerName(player) }), "door");
    }
    this.#gone = gone.map(({ id }) => id);
  }
}

/** @param {TableClient} client */
export function pausePanel(client) {
  if (client.round.paused === "teacher")
    return interruption("paused", "pause", t("shell.play.pause"), [
      el("p", { class: "lead" }, t("class.pupil.paused")),
    ]);
  const asked = client.round.paused === "asked";
  const mayResume = asked && (client.table.host || client.holdsSeat);
  const resume = () => client.ask({ type: "resume" });
  const known = [...client.round.seats, ...client.table.players];
  const who = client.round.paused_by.flatMap((id) => known.find((each) => each.id === id) ?? []);
  const faces = who.map(({ id, animal }) =>
    el(
      "span",
      { class: "marked-face", "data-key": id },
      face(animal, asked ? "calm" : "yawn"),
      el("span", { class: "face-marks" }, icon(asked ? "pause" : "away")),
    ),
  );
  const named = t(asked ? "shell.play.paused_by" : "shell.play.paused_for", {
    seats: who.map(playerName),
  });
  const unnamed = t(asked ? "shell.play.paused_by_screen" : "shell.play.paused_away");
  return interruption("paused", "pause", t("shell.play.pause"), [
    el("div", { class: "pausers" }, faces),
    el("p", SPOKEN, who.length ? named : unnamed),
    mayResume && button("resume", "play", t("shell.play.resume"), resume, "main big"),
  ]);
}

/** @param {PlayerInfo} player @param {() => void} lift */
export function curtainPanel(player, lift) {
  const name = playerName(player);
  return el(
    "section",
    { class: "curtain", "data-key": `curtain-${player.id}` },
    face(player.animal),
    el("h2", { tabindex: -1, "data-focus": true, ...SPOKEN }, t("shell.curtain.pass", { name })),
    el("p", SPOKEN, t("shell.curtain.no_peeking")),
    button("lift", "eye", t("shell.curtain.lift"), lift, "sun big"),
  );
}

/** A browser fetches a module that failed again only after a reload. */
export function reloadPanel() {
  return interruption("unloadable", "hourglass", t("shell.link.oops"), [
    el("p", null, t("shell.link.try_again")),
    button("retry", "arrow-clockwise", t("shell.link.retry"), () => location.reload(), "main big"),
  ]);
}

/**
 * @param {string} key
 * @param {string} iconName
 * @param {string} title
 * @param {import("../dom.js").Child[]} content
 */
function interruption(key, iconName, title, content) {
  return el(
    "div",
    { class: "veil", "data-key": key },
    el(
      "section",
      { class: "panel" },
      el("div", { class: "medallion" }, icon(iconName)),
      el("h2", { tabindex: -1, "data-focus": true }, title),
      content,
    ),
  );
}
