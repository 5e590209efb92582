/** La Bataille: a place each, with the laid cards together in the middle. */

import {
  anchor,
  CARD,
  card,
  cardSign,
  centred,
  columns,
  face,
  fit,
  gain,
  icon,
  prop,
  rankSign,
  stack,
  verdict,
} from "../../web/table/kit.js";

import { clue, drawClue, drawTieButton, judgePrompt, judgesHere, takeControl } from "./judging.js";
import { faceOf, rankFaceOf, useFaces } from "./pack.js";

/** @import {Box, Layout, Moment, Region, Scene} from "../../web/table/types.js" */
/** @typedef {{head: Box, laid: Box, packet: Box, pile: Box}} Place */

/** The keys that turn a card over when several people share a keyboard, from left to right. */
const KEYS = { 2: ["s", "l"], 3: ["s", "g", "l"], 4: ["s", "f", "j", "l"] };

/** @type {(scene: Scene) => boolean} */
const hasPiles = (scene) => "won/0" in scene.zones;

/**
 * A judge's table has one more region, for their button.
 * @type {(scene: Scene) => Record<string, Region>}
 */
function regionsOf(scene) {
  const count = scene.seats.length;
  const judged = judgesHere(scene).length ? { tie: 1 } : null;
  const suffix = judged ? " judged" : "";
  if (count === 2)
    return scene.regions(`bataille-two${suffix}`, { heads: 2, laid: 2, packets: 2, ...judged });
  const far = scene.wide ? 0 : 2;
  return scene.regions(`bataille-more${suffix}`, {
    far,
    laid: count,
    near: count - far,
    ...judged,
  });
}

/** @type {(scene: Scene, regions: Record<string, Region>) => Place[]} Left side, then right. */
function placesForTwo(scene, { heads, laid, packets }) {
  return packets.cells.map((cell, side) => {
    const parts = hasPiles(scene) ? columns(cell, [cell.w * 0.58, null], scene.gap) : [cell, cell];
    return { head: heads.cells[side], laid: laid.cells[side], packet: parts[0], pile: parts[1] };
  });
}

/**
 * Clockwise from the player: in one row on a wide table, or else two of them across the table.
 * @type {typeof placesForTwo}
 */
function placesForMore(scene, { far, laid, near }) {
  const order = scene.wide ? scene.seats : [2, 0, 1, 3].slice(0, scene.seats.length);
  return order.map((index) => {
    const cell = [...far.cells, ...near.cells][index];
    const whole = centred(cell, Math.min(cell.w, cell.h * (hasPiles(scene) ? 2.4 : 1.7)), cell.h);
    const cards = Math.min(whole.w * 0.6, whole.w - scene.target * 1.15 - scene.gap);
    const sizes = hasPiles(scene) ? [null, cards * 0.6, cards * 0.4] : [null, null];
    const [head, packet, pile] = columns(whole, sizes, scene.gap / 2);
    return { head, laid: laid.cells[index], packet, pile };
  });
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
  const beaten = scene.facts.contenders?.includes(seat) === false;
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
        control: last && name ? takeControl(scene, seat) : undefined,
        className: last && scene.crowned === zone ? "t-crowned" : beaten ? "t-unlit" : "",
      },
    );
  });
}

/** @type {Moment} */
const BATAILLE_WON = {
  show: [
    prop("bataille-sword", "prop-bataille-sword"),
    prop("bataille-sword bataille-mirrored", "prop-bataille-sword"),
    prop("bataille-spark", "prop-star"),
  ],
  tune: "G4 G4 G4 C5 - G4 C5 E5",
  noteMs: 110,
};

/** @type {Layout} */
export default {
  draw(scene) {
    const count = /** @type {2 | 3 | 4} */ (scene.seats.length);
    const regions = regionsOf(scene);
    const places = (count > 2 ? placesForMore : placesForTwo)(scene, regions);
    useFaces(scene);
    if (scene.clueStep) drawClue(scene, regions.laid);
    places.forEach(({ head, laid, packet, pile }, place) => {
      const seat = (place + (scene.me ?? 0)) % count;
      const key = scene.actors.length > 1 ? KEYS[count][place] : "f";
      const control = { id: `flip@${seat}`, action: "flip", seat, key, race: true };
      face(scene, seat, head);
      if (!scene.clueStep) drawLaid(scene, seat, laid);
      stack(scene, `packet/${seat}`, fit(packet, CARD, 150 * scene.unit), {
        name: scene.text("packet", { seat }),
        control: scene.holds(seat) ? control : undefined,
        inviting: scene.invites("flip", seat),
      });
      if (!hasPiles(scene)) return;
      stack(scene, `won/${seat}`, fit(pile, CARD, 90 * scene.unit), {
        name: scene.text("pile", { seat }),
        loose: true,
        empty: [icon("trophy")],
      });
    });
    if (regions.tie) drawTieButton(scene, regions.tie);
  },

  clue,

  prompt(scene) {
    const { turn, to_hide: hiding } = scene.facts;
    if (turn === null) return judgePrompt(scene);
    if (!scene.holds(turn) || !scene.awaits(turn)) return null;
    const text = scene.text(hiding ? "hide" : "flip", { seat: turn });
    return { text, show: [scene.animal(turn), icon("hand-point"), cardSign(null)] };
  },

  beats: {
    cut: ({ seat, card }, scene) => ({
      zones: { [`laid/${seat}`]: [card] },
      show: [scene.text("cut")],
      sound: "flip",
      hold: seat === scene.seats.length - 1 ? 1100 : 400,
    }),
    dealer: (_, scene) => ({
      zones: Object.fromEntries(scene.seats.map((seat) => [`laid/${seat}`, []])),
      show: [cardSign(null), scene.text("dealer")],
      hold: 400,
    }),
    flip: ({ seat }, scene) => ({ hold: seat === scene.view.dealer ? 200 : 0 }),
    judge: (_, scene) => ({ sound: judgesHere(scene).length ? "right" : undefined }),
    bataille: ({ seats }, scene) => ({
      seat: seats?.at(-1) ?? scene.view.dealer,
      cry: scene.text("bataille"),
      show: [icon("swords")],
      sound: "call",
      hold: 700,
      atLeast: 600,
    }),
    take: ({ seat, count }, scene) => ({
      moment: scene.zones[`laid/${seat}`].length > 1 ? BATAILLE_WON : undefined,
      show: gain(count),
      mood: "win",
      crown: `laid/${seat}`,
      hold: count > 2 ? 1100 : 700,
      atLeast: 700,
      lasts: 1100,
    }),
    share: () => ({ aloud: true, hold: 2200, atLeast: 1200 }),
    short: () => ({ show: [cardSign(null)], tone: "bad", mood: "lose", hold: 900 }),
  },

  signs: {
    hide: () => [cardSign(null)],
    judge: () => [icon("scales"), verdict("good")],
    bataille: ({ rank }, scene) => {
      const sign = rankSign(rankFaceOf(scene, rank));
      return [sign, icon("swords"), sign];
    },
    take: ({ card, count }, scene) => [
      cardSign(faceOf(scene, card)),
      icon("trophy"),
      ...gain(count),
    ],
    share: () => [cardSign(null), icon("trophy")],
    short: () => [cardSign(null), verdict("bad")],
  },
};
