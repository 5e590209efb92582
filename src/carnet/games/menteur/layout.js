/** Le Menteur: the pile, the suit that everyone claims, and the cry. */

import {
  arrange,
  bySuit,
  CARD,
  call,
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
  plaque,
  prop,
  rug,
  span,
  stack,
  suitOf,
  suitSign,
  token,
  verdict,
} from "../../web/table/kit.js";

/** @import {Box, Layout, Moment, Scene} from "../../web/table/types.js" */

/** With this many cards left to lay, the table shows the count. */
const LIMIT_NEAR = 20;

/** @type {(scene: Scene, area: Box) => void} */
function drawMiddle(scene, area) {
  const { suit, plays_left: left, last_card: lastCard, turn } = scene.facts;
  const room = fit(rug(scene, area), 2.1, 400 * scene.unit);
  const [sign, pile, aside] = columns(room, [null, room.h * CARD, null], 2 * scene.gap);
  if (suit) token(scene, "suit", sign, [suitSign(suit)], scene.text("suit", { suit }));
  stack(scene, "pile", pile, { name: scene.text("pile"), loose: true });
  if (lastCard && turn === scene.me) {
    const words = scene.text("accept");
    const button = { action: "accept", words, icon: "thumb-up", key: "a" };
    call(scene, fit(inset(aside, -scene.gap, 0), 1), { ...button, colour: "cream" });
  } else if (left !== null && left <= LIMIT_NEAR) {
    const items = [span("menteur-limit", icon("hourglass"), String(left))];
    token(scene, "limit", aside, items, scene.text("limit", { count: left }));
  }
}

/** While a verdict is shown, the turn is still the accuser's. @type {(scene: Scene) => number[]} */
const accuser = (scene) => [scene.facts.turn];

/** @type {(scene: Scene) => Moment} */
const liarCaught = (scene) => ({
  seat: accuser(scene)[0],
  show: [prop("menteur-boy", "prop-menteur-boy"), prop("menteur-nose", "prop-menteur-nose")],
  tune: "C4 E4 G4 A#4 C#5 E5 - G5",
  noteMs: 100,
});

/** @type {Layout} */
export default {
  draw(scene) {
    const { me, facts, view } = scene;
    const plan = arrange(scene);
    /** @param {number} seat */
    const badges = (seat) =>
      view.out.includes(seat) ? [{ show: icon("check"), label: scene.text("no_cards") }] : [];
    for (const seat of scene.others())
      holder(scene, seat, plan.seats[seat], { order: bySuit, badges: badges(seat) });
    drawMiddle(scene, plan.middle);
    if (me === null) return;
    face(scene, me, plan.seats[me], { badges: badges(me) });
    const cards = scene.zones[`hand/${me}`];
    const honest = cards.some((name) => name && suitOf(name) === facts.suit);
    hand(scene, `hand/${me}`, plan.hand, {
      name: scene.text("hand"),
      order: bySuit,
      // Any card may be laid, so the help lights those that tell the truth.
      control: (name) => ({
        action: `play ${name}`,
        lit: honest && !facts.last_card ? suitOf(name) === facts.suit : undefined,
      }),
    });
    if (view.out.includes(me)) {
      const is = [scene.animal(me, "win"), icon("check")];
      const state = { is, may: [icon("eye")], words: scene.text("now_out") };
      if (!view.outcome) plaque(scene, "out", plan.hand, state);
      return;
    }
    const words = scene.text("accuse");
    calls(scene, plan.calls, [
      { action: "accuse", words, icon: "long-nose", colour: "red", key: "m" },
    ]);
  },

  prompt(scene) {
    const { suit, suspect, last_card: lastCard } = scene.facts;
    if (scene.me === null || !scene.awaits(scene.me)) return null;
    if (lastCard) {
      const show = [scene.animal(suspect), icon("thumb-up"), icon("long-nose")];
      return { text: scene.text("answer", { seat: suspect }), show };
    }
    if (!suit) return { text: scene.text("lead"), show: [icon("hand-point"), cardSign(null)] };
    const text = scene.text("follow", { suit });
    if (scene.zones[`hand/${scene.me}`].some((name) => name && suitOf(name) === suit))
      return { text, show: [icon("hand-point"), suitSign(suit)] };
    const show = [icon("hand-point"), cardSign(null), icon("eye-off")];
    return { text: scene.text("must_lie", { suit }), show, discreet: text };
  },

  beats: {
    lead: ({ suit }, scene) => ({ cry: scene.text("claim", { suit }), show: [suitSign(suit)] }),
    claim: ({ suit }, scene) => ({
      cry: scene.text("claim", { suit }),
      show: [suitSign(suit)],
      lasts: 1300,
    }),
    accuse: (_, scene) => ({
      cry: scene.text("accuse"),
      show: [icon("long-nose")],
      sound: "call",
      hold: 600,
    }),
    lie: ({ card }, scene) => ({
      show: [cardSign(card), icon("long-nose")],
      tone: "bad",
      moment: liarCaught(scene),
      favours: accuser(scene),
      mood: "caught",
      sound: "wrong",
      aloud: true,
      atLeast: 1000,
    }),
    truth: ({ card }, scene) => ({
      show: [cardSign(card)],
      tone: "good",
      hurts: accuser(scene),
      mood: "win",
      sound: "right",
      aloud: true,
      atLeast: 1000,
    }),
    take: ({ count }) => ({ show: gain(count), mood: "caught" }),
    accept: (_, scene) => ({ cry: scene.text("accept"), show: [icon("thumb-up")], hold: 500 }),
    last_card: () => ({ show: [icon("one-card")], aloud: true }),
    out: () => ({ show: [icon("no-cards")], tone: "good", mood: "win", sound: "right" }),
    limit_near: () => ({ sound: "tick", aloud: true }),
  },

  signs: {
    lead: ({ card }) => [cardSign(card)],
    claim: ({ suit }) => [cardSign(null), suitSign(suit)],
    last_card: () => [icon("one-card")],
    accuse: () => [icon("long-nose")],
    accept: () => [icon("thumb-up")],
    lie: ({ card }) => [cardSign(card), icon("long-nose")],
    truth: ({ card }) => [cardSign(card), verdict("good")],
    take: ({ count }) => gain(count),
    out: () => [icon("star")],
    limit_near: ({ count }) => [icon("hourglass"), span("t-number", String(count))],
  },
};
