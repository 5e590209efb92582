/** Pige dans le lac: tap a card and a player to ask, or the lake to fish. */

import {
  anchor,
  arrange,
  beckon,
  byRank,
  CARD,
  card,
  cardSign,
  centred,
  columns,
  face,
  fan,
  fit,
  gain,
  hand,
  icon,
  inset,
  prop,
  rankOf,
  rankSign,
  shareSeat,
  span,
  tally,
  verdict,
} from "../../web/table/kit.js";

/** @import {Box, Layout, Moment, Scene} from "../../web/table/types.js" */

const MOST_AFLOAT = 14;
const GOLDEN_ANGLE = 2.4;

/** @type {(id: string | null) => number | null} */
const seatIn = (id) => (id?.startsWith("seat:") ? Number(id.slice(5)) : null);

/** @type {(scene: Scene, area: Box) => void} */
function drawLake(scene, area) {
  const cards = scene.zones.lake;
  const box = fit(
    inset(area, scene.gap),
    Math.min(2.4, Math.max(1.45, area.w / area.h)),
    460 * scene.unit,
  );
  const label = scene.text("stack", { name: scene.text("lake"), count: cards.length });
  const inviting = scene.invites("fish");
  scene.add({
    key: "lake",
    box,
    className: `pige-lake ${inviting ? "t-inviting" : ""}`,
    items: [icon("fish"), icon("fish")],
    style: { "font-size": `${box.h / 9}px` },
    label,
    control: scene.me === null ? undefined : { id: "fish", action: "fish", label, key: "p" },
  });
  const one = centred(box, box.h * 0.33 * CARD, box.h * 0.33);
  anchor(scene, "lake", one);
  cards.slice(-MOST_AFLOAT).forEach((name, index) => {
    const far = Math.sqrt((index + 0.3) / MOST_AFLOAT);
    const x = one.x + Math.cos(index * GOLDEN_ANGLE) * far * box.w * 0.33;
    const y = one.y + Math.sin(index * GOLDEN_ANGLE) * far * box.h * 0.26;
    card(scene, "lake", name, { ...one, x, y }, { index, angle: ((index * 47) % 90) - 45 });
  });
  if (cards.length) tally(scene, "lake", centred(box, box.w * 0.8, box.h * 0.8), cards.length);
  if (inviting) beckon(scene, one);
}

/**
 * One card stands for each group.
 * @type {(scene: Scene, seat: number, area: Box) => void}
 */
function drawGroups(scene, seat, area) {
  const zone = `books/${seat}`;
  const tops = scene.zones[zone].filter((_, index) => index % scene.view.options.group === 0);
  const one = fit(area, CARD, 56 * scene.unit);
  const step = Math.min(one.w * 0.6, (area.w - one.w) / Math.max(1, tops.length - 1));
  const left = one.x - (step * (tops.length - 1)) / 2;
  anchor(scene, zone, one);
  tops.forEach((name, index) => {
    const label = scene.text("group", { seat, rank: rankOf(name ?? "") });
    card(scene, zone, name, { ...one, x: left + index * step }, { label, className: "pige-group" });
  });
}

/** @type {(scene: Scene, seat: number) => import("../../web/table/seats.js").Badge[]} */
function score(scene, seat) {
  const count = scene.view.scores[seat];
  const show = span("t-score", icon("star"), String(count));
  return count ? [{ show, label: scene.text("groups", { count }) }] : [];
}

/** @type {(scene: Scene, seat: number, area: Box) => void} */
function drawOther(scene, seat, area) {
  const { me, picked } = scene;
  const [head, rest] = shareSeat(scene, area);
  /** @param {string} first */
  const after = (first) => (seatIn(first) === null ? `ask ${seat} ${rankOf(first)}` : null);
  face(scene, seat, head, {
    about: scene.text("cards", { count: scene.zones[`hand/${seat}`].length }),
    badges: score(scene, seat),
    control: me === null ? undefined : { id: `seat:${seat}`, picks: true, after },
    inviting: me !== null && scene.awaits(me) && picked !== null && seatIn(picked) === null,
  });
  const strip = centred(
    rest,
    rest.w * 0.94,
    rest.h * (rest.x > head.x && me !== null ? 0.66 : 0.9),
  );
  const share = scene.zones[`books/${seat}`].length ? strip.w * 0.36 : 0;
  const [held, laid] = columns(strip, [null, share], scene.gap / 2);
  fan(scene, `hand/${seat}`, held, byRank);
  drawGroups(scene, seat, share ? laid : strip);
}

/** @type {Moment} */
const GROUP_LAID = {
  show: [
    prop("pige-leap", "prop-pige-fish"),
    prop("pige-wave", "prop-pige-wave"),
    prop("pige-wave pige-far", "prop-pige-wave"),
  ],
  tune: "G4 D5 B4 G5 D5 B5 - G5",
  noteMs: 85,
};

/** @type {Layout} */
export default {
  forAll: ["ask"],

  draw(scene) {
    const { me } = scene;
    const plan = arrange(scene);
    const others = scene.others();
    for (const seat of others) drawOther(scene, seat, plan.seats[seat]);
    drawLake(scene, plan.middle);
    if (me === null) return;
    face(scene, me, plan.seats[me], { badges: score(scene, me) });
    drawGroups(scene, me, plan.calls);
    hand(scene, `hand/${me}`, plan.hand, {
      name: scene.text("hand"),
      order: byRank,
      control(name) {
        /** @param {number | null} seat */
        const ask = (seat) => (seat === null ? null : `ask ${seat} ${rankOf(name)}`);
        if (others.length === 1) return { action: ask(others[0]) ?? undefined };
        return { picks: true, after: (first) => ask(seatIn(first)) };
      },
    });
  },

  prompt(scene) {
    const { me, picked } = scene;
    if (me === null || !scene.awaits(me)) return null;
    if (scene.facts.fishing)
      return { text: scene.text("fish"), show: [icon("hand-point"), icon("fish")] };
    const seat = seatIn(picked);
    if (seat !== null)
      return {
        text: scene.text("ask_what", { seat }),
        show: [scene.animal(seat), icon("hand-point"), cardSign(null)],
      };
    if (!picked) return { text: scene.text("ask"), show: [icon("hand-point"), cardSign(null)] };
    const rank = rankOf(picked);
    const show = [rankSign(rank), icon("hand-point"), icon("players")];
    return { text: scene.text("ask_whom", { rank }), show, discreet: "" };
  },

  beats: {
    ask: ({ target, rank }, scene) => ({
      show: [scene.animal(target), rankSign(rank), span("t-number", "?")],
      aloud: true,
      hold: 1100,
      atLeast: 500,
      lasts: 2400,
    }),
    give: ({ rank, count, seat, target }) => ({
      show: Array(count).fill(rankSign(rank)),
      tone: "good",
      favours: [target],
      hurts: [seat],
      sound: "right",
      atLeast: 800,
    }),
    lake_empty: ({ rank, seat, target }) => ({
      show: [rankSign(rank)],
      tone: "bad",
      favours: [seat],
      hurts: [target],
      aloud: true,
      atLeast: 800,
    }),
    go_fish: (_, scene) => ({
      cry: scene.text("go_fish"),
      show: [icon("fish")],
      sound: "call",
      atLeast: 800,
    }),
    fish: () => ({ hold: 300 }),
    group: ({ rank, count }) => ({
      show: [icon("star"), ...Array(count).fill(rankSign(rank))],
      moment: GROUP_LAID,
      mood: "win",
      sound: "right",
      atLeast: 600,
    }),
  },

  signs: {
    ask: ({ rank }) => [rankSign(rank), span("t-number", "?")],
    give: ({ rank, count }) => Array(count).fill(rankSign(rank)),
    go_fish: ({ rank }) => [rankSign(rank), verdict("bad"), icon("fish")],
    lake_empty: ({ rank }) => [rankSign(rank), verdict("bad")],
    fish: () => [icon("fish"), ...gain(1)],
    group: ({ rank, count }) => [icon("star"), ...Array(count).fill(rankSign(rank))],
    empty_hand: () => [icon("no-cards")],
  },
};
