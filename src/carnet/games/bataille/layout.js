/** La Bataille: a side each, with the two laid cards face to face. */

import {
  anchor,
  CARD,
  card,
  cardSign,
  centred,
  emblem,
  face,
  fit,
  gain,
  icon,
  rankSign,
  stack,
  verdict,
} from "../../web/table/kit.js";

/** @import {Box, Layout, Scene} from "../../web/table/types.js" */

/** @type {(scene: Scene) => {head: Box, laid: Box, packet: Box}[]} Left side, then right. */
function sides(scene) {
  const { heads, laid, packets } = scene.regions("bataille", { heads: 2, laid: 2, packets: 2 });
  return [0, 1].map((side) => ({
    head: heads.cells[side],
    laid: laid.cells[side],
    packet: packets.cells[side],
  }));
}

/**
 * In a bataille the cards step down, so that each corner stays in sight.
 * @type {(scene: Scene, seat: number, area: Box) => void}
 */
function drawLaid(scene, seat, area) {
  const zone = `laid/${seat}`;
  const cards = scene.zones[zone];
  const slot = fit(area, CARD, 190 * scene.unit);
  const steps = Math.max(0, cards.length - 1);
  const h = Math.min(slot.h, area.h / (1 + Math.min(steps, 3) * 0.3));
  const step = Math.min(h * 0.3, (area.h - h) / Math.max(1, steps));
  const block = centred(area, h * CARD, h + step * steps);
  anchor(scene, zone, slot);
  if (!cards.length) scene.add({ key: `slot:${zone}`, box: slot, className: "t-slot" });
  cards.forEach((name, index) => {
    const last = index === steps;
    const label = scene.text(name ? "laid" : "laid_hidden", { seat, card: name });
    card(
      scene,
      zone,
      name,
      { ...block, y: block.y + index * step, h },
      {
        index,
        angle: index ? (index % 2) * 5 - 2 : 0,
        label: last ? label : undefined,
        className: last && scene.crowned === zone ? "t-crowned" : "",
      },
    );
  });
}

/** @type {Layout} */
export default {
  draw(scene) {
    sides(scene).forEach(({ head, laid, packet }, side) => {
      const seat = (side + (scene.me ?? 0)) % 2;
      const key = scene.actors.length > 1 ? ["s", "l"][side] : "f";
      const control = { id: `flip@${seat}`, action: "flip", seat, key, race: true };
      face(scene, seat, head);
      drawLaid(scene, seat, laid);
      stack(scene, `packet/${seat}`, fit(packet, CARD, 150 * scene.unit), {
        name: scene.text("packet", { seat }),
        control: scene.holds(seat) ? control : undefined,
        inviting: scene.invites("flip", seat),
      });
    });
  },

  prompt(scene) {
    const { turn, to_hide: hiding } = scene.facts;
    if (!scene.holds(turn) || !scene.awaits(turn)) return null;
    const text = scene.text(hiding ? "hide" : "flip", { seat: turn });
    return { text, show: [scene.animal(turn), icon("hand-point"), cardSign(null)] };
  },

  beats: {
    cut: ({ seat, card }, scene) => ({
      zones: { [`laid/${seat}`]: [card] },
      show: [scene.text("cut")],
      sound: "flip",
      hold: seat ? 1100 : 400,
    }),
    dealer: (_, scene) => ({
      zones: { "laid/0": [], "laid/1": [] },
      show: [cardSign(null), scene.text("dealer")],
      hold: 400,
    }),
    flip: ({ seat }, scene) => ({ hold: seat === scene.view.dealer ? 200 : 0 }),
    bataille: (_, scene) => ({
      seat: scene.view.dealer,
      cry: scene.text("bataille"),
      show: [emblem("bataille")],
      sound: "call",
      hold: 700,
      atLeast: 600,
    }),
    take: ({ seat, count }) => ({
      show: gain(count),
      mood: "win",
      crown: `laid/${seat}`,
      hold: count > 2 ? 1100 : 700,
      atLeast: 700,
      lasts: 1100,
    }),
    short: () => ({ show: [cardSign(null)], tone: "bad", mood: "lose", hold: 900 }),
  },

  signs: {
    hide: () => [cardSign(null)],
    bataille: ({ rank }) => [rankSign(rank), emblem("bataille"), rankSign(rank)],
    take: ({ card, count }) => [cardSign(card), icon("trophy"), ...gain(count)],
    short: () => [cardSign(null), verdict("bad")],
  },
};
