/** Giving an absent player's seat to someone who is here. */

import { el } from "../dom.js";
import { playerName, t } from "../texts.js";
import { face } from "./animals.js";
import { confirmFirst } from "./confirm.js";
import { button, icon } from "./controls.js";
import { openSheet } from "./sheets.js";

/** @import {PlayerInfo} from "../types.js" */
/** @import {TableClient} from "./table_client.js" */

/** @typedef {{taker: PlayerInfo, same: boolean, lend: boolean}} Offer */

/**
 * Of those whom the room would accept, only one who came later can be the same person.
 * @param {TableClient} client
 * @param {PlayerInfo} absent
 * @returns {Offer[]}
 */
function offers({ table: { players, round, seat_offers } }, absent) {
  const offer = seat_offers.find(({ player }) => player === absent.id);
  if (!offer) return [];
  return players
    .filter(({ id }) => offer.to.includes(id))
    .map((taker) => ({
      taker,
      same: taker.id > absent.id && !round?.seats.some(({ id }) => id === taker.id),
      lend: offer.may_lend,
    }))
    .filter(({ same, lend }) => same || lend);
}

/** @param {TableClient} client @param {PlayerInfo} absent */
export function giveButtons(client, absent) {
  const [first, ...others] = offers(client, absent);
  if (!first) return [];
  if (others.length)
    return [button("give", "swap", t("shell.give.to_someone"), () => openTakers(client, absent))];
  const label = t("shell.give.to", { name: playerName(first.taker) });
  return [button("give", "swap", label, () => askToGive(client, absent, first))];
}

/** @param {TableClient} client @param {PlayerInfo} absent */
function openTakers(client, absent) {
  /** @type {(offer: Offer, close: () => void) => HTMLElement} */
  const takerButton = (offer, close) => {
    const { taker } = offer;
    const onclick = () => {
      close();
      askToGive(client, absent, offer);
    };
    return el(
      "button",
      { type: "button", class: "player-card", "data-key": `taker-${taker.id}`, onclick },
      face(taker.animal),
      el("strong", null, playerName(taker)),
    );
  };
  openSheet({
    name: "takers",
    title: () => t("shell.give.to_someone"),
    body: (close) => {
      const buttons = offers(client, absent).map((offer) => takerButton(offer, close));
      return buttons.length ? [el("div", { class: "player-cards" }, buttons)] : null;
    },
  });
}

/** @param {TableClient} client @param {PlayerInfo} absent @param {Offer} offer */
function askToGive(client, absent, { taker, same, lend }) {
  const names = { name: playerName(taker), owner: playerName(absent) };
  /** @param {boolean} same_person */
  const give = (same_person) => () =>
    client.ask({ type: "give", player: absent.id, to: taker.id, same_person });
  confirmFirst({
    title: t("shell.give.title", names),
    text: t("shell.give.text", names),
    no: { pictures: [face(absent.animal, "yawn"), icon("hourglass")], label: t("shell.give.wait") },
    answers: {
      "same-person": same && {
        pictures: [face(absent.animal), icon("phone")],
        label: t("shell.give.same", names),
        help: t("shell.give.same_help", names),
        act: give(true),
      },
      "someone-else": lend && {
        pictures: [face(taker.animal), icon("person")],
        label: t("shell.give.other"),
        help: t("shell.give.other_help", names),
        act: give(false),
      },
    },
    applies: () =>
      offers(client, absent).some((offer) => offer.taker.id === taker.id && offer.lend === lend),
  });
}
