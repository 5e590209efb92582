/** Le Pouilleux: pairs go to the middle, and the hand on offer is fanned out to draw from. */

import {
  anchor,
  arrange,
  beckon,
  byRank,
  CARD,
  card,
  cardSign,
  face,
  fit,
  hand,
  holder,
  icon,
  inset,
  leastHandHeight,
  plaque,
  prop,
  rankOf,
  rankSign,
  rug,
  span,
  suitSign,
  verdict,
} from "../../web/table/kit.js";

/** @import {Box, Layout, Moment, Scene} from "../../web/table/types.js" */

/** Until a pair is laid, the outline of one says what goes here. */
const EXAMPLE = ["H", "D"].map((suit) => span("t-slot", suitSign(suit)));

const TWINS = ["H", "D"].map((suit) => span("t-rank", suitSign(suit)));

/** @type {(scene: Scene, area: Box) => void} */
function drawPairs(scene, area) {
  const cards = scene.zones.pairs;
  const room = fit(inset(area, area.w * 0.07, area.h * 0.07), CARD * 1.55, 170 * scene.unit);
  const w = room.h * CARD;
  const label = scene.text("pairs", { count: cards.length / 2 });
  scene.add({
    key: "pairs",
    box: room,
    className: "pouilleux-pairs",
    items: cards.length ? [] : EXAMPLE,
    label,
  });
  anchor(scene, "pairs", fit(room));
  for (let index = Math.max(0, cards.length - 6); index < cards.length; index++) {
    const right = index % 2;
    const angle = (right ? 7 : -7) + [0, 5, -4][(index >> 1) % 3];
    const x = room.x + right * (room.w - w);
    card(scene, "pairs", cards[index], { ...room, x, w }, { index, angle });
  }
}

/** @type {Moment} */
const SAFE = {
  show: [
    prop("pouilleux-puff", "prop-pouilleux-puff"),
    prop("pouilleux-louse", "prop-pouilleux-louse"),
  ],
  tune: "C5 G5 - D5 A5 - E5 C6",
  noteMs: 110,
};

/** @type {Layout} */
export default {
  losingCards: ["pouilleux"],

  draw(scene) {
    const { me, facts, view } = scene;
    scene.faces = { JS: "pouilleux" };
    const drawing = me !== null && facts.drawer === me && !view.outcome;
    const plan = arrange(scene, drawing ? { offered: `hand/${facts.offerer}` } : {});
    const inviting = drawing && scene.invites("draw 0");
    /** @param {number} seat */
    const badges = (seat) =>
      view.out.includes(seat) ? [{ show: icon("check"), label: scene.text("safe") }] : [];
    for (const seat of scene.others()) {
      const handElsewhere = drawing && seat === facts.offerer;
      holder(scene, seat, plan.seats[seat], { order: byRank, badges: badges(seat), handElsewhere });
    }
    const middle = rug(scene, plan.middle, inviting);
    drawPairs(scene, drawing ? plan.calls : middle);
    if (me === null) return;
    if (drawing) {
      // On a small screen, the cards need the rug's edges too.
      const zone = `hand/${facts.offerer}`;
      const area = leastHandHeight(scene, zone, middle.w) <= middle.h ? middle : plan.middle;
      hand(scene, zone, area, {
        name: scene.text("offered", { seat: facts.offerer }),
        control: (_, index) => ({ id: `back:${index}`, action: `draw ${index}` }),
      });
    }
    if (inviting) beckon(scene, fit(middle, CARD, 46 * scene.unit));
    face(scene, me, plan.seats[me], { badges: badges(me) });
    if (view.out.includes(me) && !view.outcome) {
      const is = [scene.animal(me, "win"), icon("check")];
      plaque(scene, "safe", plan.hand, { is, may: [icon("eye")], words: scene.text("now_safe") });
    }
    hand(scene, `hand/${me}`, plan.hand, {
      name: scene.text("hand"),
      order: byRank,
      control: (name) => ({
        picks: true,
        after: (first) => (first.startsWith("back:") ? null : `pair ${first} ${name}`),
      }),
    });
  },

  prompt(scene) {
    const { me, facts, picked } = scene;
    if (me === null || !scene.awaits(me)) return null;
    if (facts.drawer === me) {
      const show = [icon("hand-point"), cardSign(null), scene.animal(facts.offerer)];
      return { text: scene.text("draw", { seat: facts.offerer }), show };
    }
    return picked && !picked.startsWith("back:")
      ? { text: scene.text("twin"), show: [rankSign(rankOf(picked)), icon("magnifier")] }
      : { text: scene.text("lay_pairs"), show: [icon("magnifier"), ...TWINS] };
  },

  beats: {
    pair: ({ rank }) => ({ show: [rankSign(rank), rankSign(rank)], lasts: 1000 }),
    draw: ({ count, target }, scene) => ({
      show: [scene.animal(target), cardSign(null)],
      position: count,
      lasts: 900,
    }),
    safe: (_, scene) => ({
      cry: scene.text("phew"),
      tone: "good",
      mood: "win",
      sound: "right",
      moment: SAFE,
    }),
    end: (_, scene) => ({
      seat: scene.seats.find((seat) => scene.zones[`hand/${seat}`].includes("JS")),
      show: [cardSign("pouilleux"), scene.text("pouilleux")],
      lasts: 3000,
      hold: 700,
    }),
  },

  signs: {
    pair: ({ rank }) => [rankSign(rank), rankSign(rank)],
    safe: () => [verdict("good")],
    offer: () => [cardSign(null), cardSign(null)],
    draw: () => [icon("hand-point")],
  },
};
