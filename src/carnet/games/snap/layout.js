/** Snap: a packet and a pile each, the pool, and a pair of buttons for each player here. */

import {
  CARD,
  call,
  cardSign,
  centred,
  columns,
  face,
  fit,
  gain,
  icon,
  inset,
  plaque,
  prop,
  rankSign,
  rows,
  stack,
  verdict,
} from "../../web/table/kit.js";

/** @import {Box, Layout, Moment, Scene} from "../../web/table/types.js" */

/** A number on a pile would be mistaken for a rank. */
const FACE_UP = { loose: true, counted: false };
/** Snap and pool keys for players who share a keyboard: far apart, on AZERTY as on QWERTY. */
const SHARED_KEYS = ["se", "lo", "gt", "nj", "xc"];

/**
 * The pile is what everyone watches, so it gets the most room.
 * @type {(area: Box, gap: number) => {head: Box, packet: Box, pile: Box}}
 */
function place(area, gap) {
  const inner = inset(area, gap);
  const upright = area.h > area.w * 1.1;
  if (area.h > area.w * 1.45) {
    const [top, pile] = rows(inner, [inner.h * 0.34, null], gap);
    const [head, packet] = columns(top, [null, null], gap);
    return { head, packet, pile: fit(pile) };
  }
  if (upright) {
    const [head, cards] = rows(inner, [null, Math.min(inner.h * 0.68, inner.w * 0.82)], gap / 2);
    const [packet, pile] = columns(cards, [cards.w * 0.37, null], gap);
    return { head, packet, pile: fit(pile) };
  }
  const whole = centred(inner, Math.min(inner.w, inner.h * 1.4), inner.h);
  const [left, pile] = columns(whole, [whole.w * 0.42, null], gap);
  const [head, packet] = rows(left, [left.h * 0.46, null], gap / 2);
  return { head, packet, pile: fit(inset(pile, pile.w * 0.04)) };
}

/** @type {(scene: Scene, seat: number, area: Box) => void} */
function drawPlayer(scene, seat, area) {
  const { head, packet, pile } = place(area, scene.gap);
  const barred = scene.facts.barred_until[seat] !== null;
  const out = scene.view.out.includes(seat);
  const badges = [
    ...(barred ? [{ show: icon("hush"), label: scene.text("barred") }] : []),
    ...(out ? [{ show: icon("no-cards"), label: scene.text("no_cards") }] : []),
  ];
  const key = scene.actors.length === 1 || scene.facts.turn === seat ? "f" : undefined;
  const control = { id: `flip@${seat}`, action: "flip", seat, key, race: true };
  const className = `snap-mat ${scene.holds(seat) ? "snap-own" : ""}`;
  scene.add({ key: `mat:${seat}`, box: area, className });
  face(scene, seat, head, { badges, nameless: Math.min(head.h, head.w) < 48 * scene.textScale });
  stack(scene, `packet/${seat}`, packet, {
    name: scene.text("packet", { seat }),
    empty: out ? [] : [icon("arrow-clockwise")],
    control: scene.holds(seat) ? control : undefined,
    inviting: scene.invites("flip", seat),
  });
  stack(scene, `pile/${seat}`, pile, { name: scene.text("pile", { seat }), ...FACE_UP });
}

/** @type {(scene: Scene, area: Box) => void} */
function drawPool(scene, area) {
  const items = [icon("pool")];
  const style = { "font-size": `${Math.min(area.w, area.h) / 8}px` };
  scene.add({
    key: "water",
    box: inset(area, 2),
    className: "snap-pool",
    items,
    style,
  });
  const { pile } = place(area, scene.gap);
  stack(scene, "pool", fit(inset(area, 2 * scene.gap), CARD, pile.w), {
    name: scene.text("the_pool"),
    ...FACE_UP,
  });
}

/** @type {(scene: Scene, seat: number, index: number, area: Box) => void} */
function drawButtons(scene, seat, index, area) {
  const { view, facts } = scene;
  if (view.out.includes(seat) && !view.outcome) {
    const is = [scene.animal(seat, "lose"), icon("no-cards")];
    plaque(scene, `out@${seat}`, area, { is, may: [icon("eye")], words: scene.text("out") });
    return;
  }
  const barred = facts.barred_until[seat] !== null;
  const off = barred ? { icon: "hourglass", label: `(${scene.text("barred")})` } : undefined;
  const shared = scene.actors.length > 1;
  const keys = shared ? SHARED_KEYS[index] : "sp";
  const [first, second] =
    area.h > Math.max(area.w * 0.7, 3 * scene.target)
      ? rows(area, [area.h * 0.34, null], scene.gap).reverse()
      : columns(area, [null, area.w * (shared ? 0.46 : 0.4)], scene.gap / 2);
  /** @type {(action: string) => {action: string, words: string, label: string, seat: number}} */
  const named = (action) => {
    const words = scene.text(action);
    return { action, words, seat, label: shared ? `${words} ${scene.who.names[seat]}` : words };
  };
  const show = shared ? [scene.animal(seat)] : [];
  call(scene, first, {
    ...named("snap"),
    icon: "bolt",
    colour: "red",
    off,
    key: keys[0],
    show,
    race: true,
  });
  call(scene, second, {
    ...named("pool"),
    icon: "pool",
    colour: "blue",
    off,
    key: keys[1],
    show,
    race: true,
  });
}

/** @type {(rank: string) => Moment} */
const snapped = (rank) => ({
  show: [
    prop("snap-twin", `rank-${rank}`),
    prop("snap-twin snap-other", `rank-${rank}`),
    prop("snap-bolt", "prop-snap-bolt"),
  ],
  tune: "C6 G5 C6 E6",
  noteMs: 55,
});

/** @type {Layout} */
export default {
  race: true,

  draw(scene) {
    const { me, actors } = scene;
    const counts = { places: scene.seats.length + 1, calls: actors.length };
    const { places, calls } = scene.regions(actors.length ? "snap" : "snap-watched", counts);
    const order = me === null ? [...scene.seats, null] : [...scene.others(), null, me];
    places.cells.forEach((area, index) => {
      const seat = order[index];
      if (seat === null) drawPool(scene, area);
      else drawPlayer(scene, seat, area);
    });
    actors.forEach(({ seat }, index) => {
      drawButtons(scene, seat, index, calls.cells[index]);
    });
  },

  prompt(scene) {
    const seat = scene.facts.turn;
    if (!scene.holds(seat)) return null;
    if (!scene.invites("flip", seat)) return { text: scene.text("look"), show: [icon("eye")] };
    const show = [scene.animal(seat), icon("hand-point"), cardSign(null)];
    return { text: scene.text("flip", { seat }), show };
  },

  beats: {
    call: ({ word }, scene) => ({ cry: scene.text(word), sound: "call", lasts: 1000 }),
    take: ({ rank, count }) => ({
      show: [rankSign(rank), rankSign(rank), gain(count)[0]],
      moment: snapped(rank),
      tone: "good",
      mood: "win",
      sound: "right",
    }),
    tie: ({ seats }, scene) => ({
      seat: seats[0],
      cry: scene.text("tie"),
      show: [icon("pool")],
      sound: "tick",
    }),
    late: (_, scene) => ({ show: [icon("clock"), scene.text("late")], lasts: 1200 }),
    barred: () => ({ show: [icon("hush")], tone: "bad", mood: "caught", sound: "wrong" }),
    false_call: () => ({ show: [icon("pool")], tone: "bad", mood: "caught", sound: "wrong" }),
    out: () => ({ mood: "lose" }),
  },

  signs: {
    call: ({ word }) => [icon(word === "snap" ? "bolt" : "pool")],
    take: ({ rank, count }) => [rankSign(rank), rankSign(rank), gain(count)[0]],
    tie: () => [icon("pool")],
    late: () => [icon("clock")],
    barred: () => [verdict("bad"), icon("hush")],
    false_call: () => [verdict("bad"), icon("pool")],
    out: () => [icon("no-cards")],
  },
};
