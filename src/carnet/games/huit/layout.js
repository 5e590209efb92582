/** Le 8 américain: the stock, the pile, the suit to follow and the way round. */

import {
  arrange,
  bySuit,
  CARD,
  calls,
  cardSign,
  columns,
  face,
  fit,
  gain,
  hand,
  holder,
  icon,
  inset,
  prop,
  rankOf,
  rankSign,
  rows,
  rug,
  SUITS,
  span,
  stack,
  suitOf,
  suitSign,
  tiles,
  token,
  verdict,
} from "../../web/table/kit.js";

/** @import {Box, Item, Layout, Moment, Prompt, Scene} from "../../web/table/types.js" */

/** @type {(direction: number) => string} */
const arrow = (direction) => (direction > 0 ? "clockwise" : "anticlockwise");

/** @type {(scene: Scene, card: string | null) => boolean} Whether it is laid with a suit named. */
const namesSuit = (scene, card) =>
  scene.actors.some(({ view }) => view.legal.includes(`play ${card} S`));

/** @type {(scene: Scene, area: Box) => void} */
function drawMiddle(scene, area) {
  const { suit, direction, owed } = scene.facts;
  const room = fit(rug(scene, area), 2.25, 390 * scene.unit);
  const w = room.h * CARD;
  const [stock, discard, signs] = columns(room, [w, w, null], room.h * 0.12);
  const pack = stack(scene, "stock", stock, {
    name: scene.text("stock"),
    control: scene.me === null ? undefined : { id: "draw", action: "draw", key: "p" },
    inviting: scene.invites("draw"),
  });
  if (owed) {
    const items = [span("huit-owed", `+${owed}`)];
    const corner = { ...pack, y: pack.y + pack.h * 0.08, h: pack.h * 0.42 };
    token(scene, "owed", corner, items, scene.text("owed", { count: owed }));
  }
  stack(scene, "discard", discard, { name: scene.text("discard"), loose: true, counted: false });
  const round = scene.view.players > 2;
  const [family, way] = rows(signs, [null, round ? signs.h * 0.36 : 0], scene.gap);
  token(scene, "suit", family, [suitSign(suit)], scene.text("suit", { suit }));
  if (!round) return;
  scene.add({
    key: "way",
    box: fit(way, 1),
    className: "huit-way",
    items: [icon(arrow(direction))],
    label: scene.text(direction > 0 ? "clockwise" : "anticlockwise"),
  });
}

/** @type {(scene: Scene, area: Box) => void} */
function drawSuitPicker(scene, area) {
  scene.add({ key: "veil", box: area, className: "huit-veil" });
  scene.group(scene.text("name_suit"), () => {
    tiles(inset(area, scene.gap / 2), 4, 1, scene.gap, 100 * scene.unit).forEach((box, index) => {
      const suit = SUITS[index];
      const label = scene.text("claim", { suit });
      scene.add({
        key: `suit:${suit}`,
        box,
        className: "t-call huit-suit",
        items: [suitSign(suit)],
        control: { id: `suit:${suit}`, action: `play ${scene.picked} ${suit}`, label },
      });
    });
  });
}

/** @type {(suit: string) => Moment} */
const eightLaid = (suit) => ({
  show: [
    prop("huit-eight", "rank-8"),
    prop("huit-wish", `suit-${suit}`),
    prop("huit-spark", "prop-star"),
  ],
  tune: "C5 D5 E5 F#5 G#5 A#5 C6",
  noteMs: 60,
});

/** @type {Layout} */
export default {
  draw(scene) {
    const { me } = scene;
    const plan = arrange(scene);
    for (const seat of scene.others()) holder(scene, seat, plan.seats[seat], { order: bySuit });
    drawMiddle(scene, plan.middle);
    if (me === null) return;
    if (namesSuit(scene, scene.picked)) drawSuitPicker(scene, plan.middle);
    face(scene, me, plan.seats[me]);
    hand(scene, `hand/${me}`, plan.hand, {
      name: scene.text("hand"),
      order: bySuit,
      control: (name) =>
        namesSuit(scene, name)
          ? { picks: true, opens: `play ${name} ` }
          : { action: `play ${name}` },
    });
    /** @type {import("../../web/table/calls.js").Call[]} */
    const buttons = [
      { action: "carte", words: scene.text("carte"), icon: "one-card", colour: "red", key: "c" },
      { action: "pass", words: scene.text("pass"), icon: "next", colour: "cream", key: "g" },
    ];
    buttons[0].race = true;
    calls(scene, plan.calls, buttons.slice(0, scene.view.options.play_drawn ? 2 : 1));
  },

  prompt(scene) {
    const { me, facts, view } = scene;
    // Nothing reminds a player of « Carte ! »: forgetting it is part of the game.
    if (me === null || !scene.awaits(me) || facts.carte_until !== null) return null;
    if (namesSuit(scene, scene.picked)) {
      return { text: scene.text("name_suit"), show: SUITS.map(suitSign) };
    }
    const fitting = view.legal.flatMap((action) => /^play (\w+)/.exec(action)?.[1] ?? []);
    /** Each of these tells what the hand holds. @type {(key: string, show: Item[], params?: object) => Prompt} */
    const ask = (key, show, params) => ({
      text: scene.text(key, params),
      show,
      discreet: scene.text("your_turn"),
    });
    const finger = icon("hand-point");
    if (facts.has_drawn) {
      return fitting.length
        ? ask("lay_or_keep", [finger, cardSign(fitting[0]), icon("next")])
        : ask("keep", [finger, icon("next")]);
    }
    if (facts.owed) {
      const debt = { rank: view.options.draw_two, count: facts.owed };
      return fitting.length
        ? ask("answer_or_pay", [rankSign(debt.rank), ...gain(debt.count)], debt)
        : ask("pay", [finger, ...gain(debt.count)], debt);
    }
    if (!fitting.length) return ask("draw", [finger, cardSign(null)]);
    const { suit } = facts;
    const rank = rankOf(scene.zones.discard.at(-1) ?? "");
    const hasSuit = fitting.some((name) => suitOf(name) === suit);
    const hasRank = fitting.some((name) => rankOf(name) === rank);
    if (hasSuit && hasRank) return ask("follow", [suitSign(suit), rankSign(rank)], { suit, rank });
    if (hasSuit) return ask("follow_suit", [finger, suitSign(suit)], { suit });
    if (hasRank) return ask("follow_rank", [finger, rankSign(rank)], { rank });
    return ask("lay_eight", [finger, rankSign("8")]);
  },

  beats: {
    suit: ({ suit }, scene) => ({
      cry: scene.text("claim", { suit }),
      show: [suitSign(suit)],
      moment: eightLaid(suit),
    }),
    carte: (_, scene) => ({ cry: scene.text("carte"), show: [icon("one-card")], sound: "call" }),
    forgot: ({ count }) => ({
      show: [icon("one-card"), ...gain(count)],
      tone: "bad",
      mood: "caught",
      sound: "wrong",
      aloud: true,
      hold: 900,
      atLeast: 700,
    }),
    owes: ({ count }) => ({ show: gain(count), mood: "caught", lasts: 1200 }),
    draw: ({ count }) => ({ show: gain(count), lasts: 1000 }),
    again: (_, scene) => ({
      cry: scene.text("again"),
      show: [icon("arrow-clockwise")],
      lasts: 1200,
    }),
    skipped: (_, scene) => ({ show: [icon("skip"), scene.text("skipped")], mood: "lose" }),
    reverse: (_, scene) => ({
      cry: scene.text("reverse"),
      show: [icon(arrow(-scene.facts.direction))],
    }),
    pass: (_, scene) => ({ show: [icon("next"), scene.text("pass")], lasts: 1000 }),
  },

  signs: {
    pass: () => [icon("next")],
    carte: () => [icon("one-card")],
    forgot: ({ count }) => [icon("one-card"), verdict("bad"), ...(count ? gain(count) : [])],
    owes: ({ rank, count }) => [rankSign(rank), ...gain(count)],
    draw: ({ count }) => gain(count),
    nothing_to_draw: () => [cardSign(null), verdict("bad")],
    again: () => [icon("arrow-clockwise")],
    skipped: () => [icon("skip")],
    reverse: () => [icon(arrow(1)), icon(arrow(-1))],
    refill: () => [icon("deal")],
  },
};
