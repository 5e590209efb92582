/** Kem's: the teams and their faces, the table, a hand, eight gestures and the calls. */

import {
  anchor,
  CARD,
  call,
  calls,
  card,
  cardSign,
  cells,
  centred,
  columns,
  face,
  holder,
  icon,
  inset,
  plaque,
  prop,
  rankSign,
  rows,
  span,
  stack,
  tiles,
  verdict,
} from "../../web/table/kit.js";
import { cardName, t } from "../../web/texts.js";

/** @import {Beat, Box, Control, GameEvent, Item, Layout, Moment, Region, Scene} from "../../web/table/types.js" */

const SIGNS = ["wink", "squint", "nose", "ear", "tongue", "yawn", "brows", "cough"];

/** @type {(scene: Scene) => number} */
const teamCount = (scene) => scene.view.players / 2;
/** @type {(scene: Scene, team: number) => number[]} */
const members = (scene, team) => [team, team + teamCount(scene)];

/** @type {(scene: Scene, seat: number) => boolean} */
const hasNoCards = ({ facts, zones, view }, seat) =>
  facts.phase !== "secret" && !view.outcome && !zones[`hand/${seat}`].length;

/**
 * From a right « Contre-Kem's ! » against its team, until it swaps again or the next point is won.
 * @type {(scene: Scene, seat: number) => boolean}
 */
function isCountered({ recentEvents, view }, seat) {
  const last = recentEvents
    .filter((event) => event.word === "right" || (event.type === "swap" && event.seat === seat))
    .at(-1);
  return !view.outcome && last?.type === "contre" && last.seats.includes(seat);
}

/** @type {(scene: Scene) => number[]} The player's own team comes first. */
function teamsInOrder(scene) {
  const count = teamCount(scene);
  return scene.seats.slice(0, count).map((step) => ((scene.me ?? 0) + step) % count);
}

/** @type {(scene: Scene) => Record<string, Region>} */
function plan(scene) {
  const teams = teamCount(scene);
  if (scene.me === null) return scene.regions("kems-watched", { teams, middle: 0 });
  if (scene.facts.phase === "secret") return scene.regions("kems-secret", { teams, picker: 0 });
  // Three calls, and one to counter each other team.
  return scene.regions("kems", {
    teams,
    middle: 0,
    hand: 0,
    signs: SIGNS.length,
    calls: teams + 2,
  });
}

/** @type {(scene: Scene, seat: number) => import("../../web/table/seats.js").Badge[]} */
function badgesOf(scene, seat) {
  const {
    done,
    must_show: mustShow,
    no_contre: noContre,
    barred_until: barred,
    phase,
  } = scene.facts;
  /** @type {[boolean, string, string][]} */
  const all = [
    [done.includes(seat), "broom", "done"],
    [barred[seat] !== null, "hush", "barred"],
    [mustShow.includes(seat), "show-cards", "shows"],
    [noContre.includes(seat) && !mustShow.includes(seat), "no-shield", "no_contre"],
    [isCountered(scene, seat), "shield", "countered"],
    [hasNoCards(scene, seat), "no-cards", "no_cards"],
    [phase === "top" && seat === scene.view.dealer, "flag", "leader"],
  ];
  return all
    .filter(([worn]) => worn)
    .map(([, name, key]) => ({ show: icon(name), label: scene.text(key) }));
}

/** @type {(scene: Scene, team: number, area: Box) => void} */
function drawTeam(scene, team, area) {
  const seats = members(scene, team);
  const count = scene.view.scores[team];
  const own = seats.some((seat) => seat === scene.me);
  const size = Math.min(area.w * 0.14, 44 * scene.unit);
  const inner = inset(area, scene.gap, scene.gap / 2);
  const under = scene.me !== null && area.h > area.w * 0.7;
  const [faces, beneath] = rows(inner, [null, under ? size : 0]);
  const [left, between, right] = columns(faces, [null, under ? scene.gap : size, null]);
  scene.group(scene.text("team", { seats }), () => {
    scene.add({ key: `team:${team}`, box: area, className: `kems-team ${own ? "kems-own" : ""}` });
    seats.forEach((seat, index) => {
      const box = [left, right][index];
      const manner = { badges: badgesOf(scene, seat), quiet: scene.facts.phase === "swap" };
      const nameless = Math.min(box.h, box.w) < 48 * scene.textScale;
      if (scene.me === null) holder(scene, seat, box, { ...manner, nameless });
      else {
        const at = face(scene, seat, box, { ...manner, nameless });
        anchor(scene, `hand/${seat}`, centred(at, at.h * 0.4 * CARD, at.h * 0.4));
      }
    });
    scene.add({
      key: `score:${team}`,
      box: under ? beneath : between,
      className: `kems-score ${under ? "kems-under" : ""}`,
      items: [icon("star"), String(count)],
      style: { "font-size": `${size * 0.72}px` },
      label: scene.text("points", { count }),
    });
  });
}

/**
 * Four cards that keep their places, so that a finger on its way finds what it aimed at.
 * @param {Scene} scene
 * @param {string} zone
 * @param {Box} area
 * @param {(first: string, name: string) => string | null} combine
 */
function drawFour(scene, zone, area, combine) {
  const w = Math.min((area.w - 3 * scene.gap) / 4, area.h * CARD, 120 * scene.unit);
  const boxes = cells(centred(area, 4 * w + 3 * scene.gap, w / CARD), 4, 4, scene.gap);
  anchor(scene, zone, centred(area, w, w / CARD));
  scene.group(scene.text(zone === "table" ? "spread" : "hand"), () => {
    scene.zones[zone].forEach((name, index) => {
      const label = cardName(name);
      /** @type {Control | undefined} */
      const control =
        name && scene.me !== null
          ? {
              id: name,
              label,
              picks: true,
              drags: true,
              race: true,
              after: (first) => combine(first, name),
            }
          : undefined;
      card(scene, zone, name, boxes[index], { index, label, control });
    });
  });
}

/** @type {(scene: Scene, area: Box) => void} */
function drawTable(scene, area) {
  const { me, gap, zones } = scene;
  const own = zones[`hand/${me}`] ?? [];
  const whole = centred(area, Math.min(area.w, area.h * 3.6 + scene.target), area.h);
  const tall = whole.h > Math.max(whole.w * 0.42, 2.4 * scene.target + 2 * gap);
  const [reserve, mat] = tall
    ? rows(whole, [Math.max(scene.target, whole.h * 0.27), null], gap)
    : columns(whole, [Math.max(scene.target, whole.w * 0.13), null], gap);
  scene.add({ key: "mat", box: mat, className: "kems-mat" });
  drawFour(scene, "table", inset(mat, gap / 2), (first, name) =>
    own.includes(first) ? `swap ${first} ${name}` : null,
  );
  anchor(scene, "made", centred(mat, 20, 28));
  if (scene.facts.phase === "top" && me === scene.view.dealer) {
    const box = centred(reserve, Math.min(reserve.w, 200 * scene.unit), reserve.h);
    const words = scene.text("top");
    call(scene, box, { action: "top", words, icon: "flag", colour: "sun", key: "t" });
    for (const zone of ["stock", "bin"]) anchor(scene, zone, centred(reserve, 20, 28));
    return;
  }
  const [stock, bin] = tiles(inset(reserve, 2), 2, CARD, 1.5 * gap);
  stack(scene, "stock", stock, { name: scene.text("stock") });
  stack(scene, "bin", bin, { name: scene.text("bin"), empty: [icon("remove")] });
}

/** @type {(scene: Scene, me: number, area: Box) => void} */
function drawHand(scene, me, area) {
  const showing = scene.facts.must_show.includes(me);
  if (hasNoCards(scene, me)) {
    const counters = !scene.facts.no_contre.includes(me);
    const may = [icon("star"), ...(counters ? [icon("shield")] : [])];
    plaque(scene, "no-cards", area, {
      is: [icon("no-cards")],
      may,
      words: scene.text("may_still_call"),
    });
  }
  drawFour(scene, `hand/${me}`, area, (first, name) => {
    if (scene.zones.table.includes(first)) return `swap ${name} ${first}`;
    return showing ? `show ${first} ${name}` : null;
  });
}

/**
 * The player's own animal acts each sign: to pick the secret one, or to make a gesture.
 * @type {(scene: Scene, me: number, boxes: Box[], verb: string) => void}
 */
function drawSigns(scene, me, boxes, verb) {
  scene.group(scene.text(verb === "secret" ? "pick_sign" : "gestures"), () => {
    SIGNS.forEach((sign, index) => {
      const name = t(`games.kems.signs.${sign}`);
      const secret = sign === scene.facts.secret;
      const off = scene.facts.must_show.includes(me);
      const action = `${verb} ${sign}`;
      const label = secret ? scene.text("our_sign", { name }) : name;
      scene.add({
        key: action,
        box: boxes[index],
        className: `t-call kems-sign ${secret ? "kems-secret" : ""} ${off ? "t-off" : ""}`,
        items: [scene.animal(me, sign), ...(secret ? [span("kems-seal", icon("eye-off"))] : [])],
        control: { id: action, action, label, key: String(index + 1), race: verb === "gesture" },
      });
    });
  });
}

/** @type {(scene: Scene, verb: string) => {icon: string, label: string} | undefined} */
function whyOff(scene, verb) {
  const { facts } = scene;
  const me = /** @type {number} */ (scene.me);
  /** @type {[boolean, string, string][]} */
  const reasons = [
    [facts.must_show.includes(me), "show-cards", "shows"],
    [verb === "contre" && facts.no_contre.includes(me), "close", "no_contre"],
    [["kems", "double"].includes(verb) && facts.barred_until[me] !== null, "hourglass", "barred"],
    [verb === "balayette" && hasNoCards(scene, me), "no-cards", "no_cards"],
  ];
  const [, name, key] = reasons.find(([holds]) => holds) ?? [];
  return name && key ? { icon: name, label: `(${scene.text(key)})` } : undefined;
}

/** @type {(scene: Scene, boxes: Box[]) => void} */
function drawCalls(scene, boxes) {
  const rivals = teamsInOrder(scene).slice(1);
  /** @type {import("../../web/table/calls.js").Call[]} */
  const list = [
    { action: "kems", words: scene.text("kems"), icon: "star", colour: "red", key: "k" },
    {
      action: "double",
      words: scene.text("double"),
      icon: "double-star",
      colour: "plum",
      key: "d",
    },
    {
      action: "balayette",
      words: scene.text("balayette"),
      icon: "broom",
      colour: "cream",
      key: "b",
    },
    ...rivals.map((team, index) => ({
      action: `contre ${team}`,
      words: scene.text("contre"),
      label: scene.text("contre_team", { seats: members(scene, team) }),
      icon: "shield",
      colour: /** @type {const} */ ("blue"),
      show: rivals.length > 1 ? members(scene, team).map((seat) => scene.animal(seat)) : [],
      key: "cvn"[index],
    })),
  ];
  list.forEach((each, index) => {
    call(scene, boxes[index], {
      ...each,
      race: true,
      off: whyOff(scene, each.action.split(" ")[0]),
    });
  });
}

/** @type {(event: GameEvent, scene: Scene) => Beat} */
function judged({ type, word, seat, seats }, scene) {
  const right = word === "right";
  const team = members(scene, seat % teamCount(scene));
  const countered = right && type === "contre" ? seats : [];
  return {
    cry: scene.text(type),
    tone: right ? "good" : "bad",
    mood: right ? "win" : "caught",
    sound: right ? "right" : "wrong",
    moment: right ? RIGHT_CALL : undefined,
    favours: right ? team : [],
    hurts: countered,
    lasts: countered.length ? 4000 : 2200,
  };
}

/** @type {(name: string, points?: number) => (event: GameEvent) => Item[]} */
const callSigns =
  (name, points = 1) =>
  ({ word }) => [icon(name), word === "right" ? span("t-number", `+${points}`) : verdict("bad")];

/** @type {Moment} */
const RIGHT_CALL = {
  show: [..."SHCD"]
    .map((suit) => prop(`kems-gathered kems-gathered-${suit}`, `suit-${suit}`))
    .concat(prop("kems-point", "prop-star")),
  tune: "E5 E5 E5 E5 - A5 C#6",
  noteMs: 90,
};

/** @type {Layout} */
export default {
  race: true,

  draw(scene) {
    const { me, facts, gap } = scene;
    const boxes = plan(scene);
    const teams = teamsInOrder(scene);
    boxes.teams.cells.forEach((area, index) => {
      drawTeam(scene, teams[index], area);
    });
    if (me !== null && facts.phase === "secret") {
      drawSigns(scene, me, tiles(boxes.picker, 8, 1, gap, 130 * scene.unit), "secret");
      return;
    }
    drawTable(scene, boxes.middle);
    if (me === null) return;
    drawHand(scene, me, boxes.hand);
    drawSigns(scene, me, boxes.signs.cells, "gesture");
    drawCalls(scene, boxes.calls.cells);
  },

  prompt(scene) {
    const { me, facts } = scene;
    if (me === null) return null;
    if (facts.must_show.includes(me))
      return { text: scene.text("show_two"), show: [icon("show-cards")] };
    if (hasNoCards(scene, me)) return { text: scene.text("watch_signs"), show: [icon("eye")] };
    if (!scene.awaits(me)) return null;
    if (facts.phase === "secret") return { text: scene.text("pick_sign"), show: [icon("eye-off")] };
    if (facts.phase === "top") return { text: scene.text("say_top"), show: [icon("flag")] };
    return { text: scene.text("swap"), show: [icon("swap")] };
  },

  beats: {
    dealer: () => ({}),
    top: (_, scene) => ({
      cry: scene.text("top"),
      show: [icon("flag")],
      sound: "call",
      lasts: 900,
    }),
    gesture: ({ word }) => ({ mood: word, lasts: 1400 }),
    balayette: () => ({ sound: "tick" }),
    kems: judged,
    double: judged,
    contre: judged,
    carre: ({ rank }) => ({
      show: [span("t-signs kems-carre", ...Array(4).fill(rankSign(rank)))],
      joins: true,
      lasts: 2200,
    }),
    reveal: ({ zone, cards }) => ({
      seat: Number(zone.split("/")[1]),
      show: cards.map(cardSign),
      lasts: 5000,
    }),
  },

  signs: {
    ready: () => [icon("eye-off"), verdict("good")],
    secret: ({ seat, seats, word }, scene) => [scene.animal(seat ?? seats[0], word)],
    gesture: ({ seat, word }, scene) => [scene.animal(seat, word)],
    spread: () => [cardSign(null), icon("flag")],
    top: () => [icon("flag")],
    swap: ({ card, taken }) => [cardSign(card), icon("swap"), cardSign(taken)],
    balayette: () => [icon("broom")],
    table_stays: () => [icon("broom"), verdict("bad")],
    kems: callSigns("star"),
    double: callSigns("double-star", 2),
    contre: callSigns("shield"),
    carre: ({ rank }) => Array(4).fill(rankSign(rank)),
    show: () => [icon("show-cards")],
  },
};
