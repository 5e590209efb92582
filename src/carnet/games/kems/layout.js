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
  rankSign,
  rows,
  span,
  stack,
  statusHeight,
  TARGET,
  tiles,
} from "../../web/table/kit.js";
import { cardName, t } from "../../web/texts.js";

/** @import {Beat, Box, Control, GameEvent, Layout, Scene} from "../../web/table/types.js" */

const SIGNS = ["wink", "squint", "nose", "ear", "tongue", "yawn", "brows", "cough"];

/** @type {(scene: Scene) => number} */
const teamCount = (scene) => scene.view.players / 2;
/** @type {(scene: Scene) => boolean} */
const isRoomy = (scene) => scene.box.h > 600;
/** @type {(scene: Scene, team: number) => number[]} */
const members = (scene, team) => [team, team + teamCount(scene)];

/** @type {(scene: Scene) => number[]} The player's own team comes first. */
function teamsInOrder(scene) {
  const count = teamCount(scene);
  return scene.seats.slice(0, count).map((step) => ((scene.me ?? 0) + step) % count);
}

/** @type {(scene: Scene) => Record<"teams" | "table" | "hand" | "signs" | "calls" | "picker", Box>} */
function plan(scene) {
  const { box, gap, unit } = scene;
  const line = statusHeight(scene);
  const many = teamCount(scene) > 2;
  if (scene.me === null) {
    const [teams, table, status] = rows(box, [box.h * 0.5, null, line], gap);
    scene.status = status;
    return { teams, table, hand: table, signs: table, calls: table, picker: table };
  }
  if (scene.wide) {
    const [teams, rest] = rows(box, [box.h * (many ? 0.27 : 0.32), null], 1.5 * gap);
    const [left, cards, right] = columns(rest, [box.w * 0.26, null, box.w * 0.22], 1.5 * gap);
    const [status, signs] = rows(left, [null, left.w / 2], gap);
    const [table, hand] = rows(cards, [null, null], 2 * gap);
    scene.status = status;
    return {
      teams,
      table,
      hand,
      signs,
      calls: right,
      picker: { ...cards, w: rest.w - left.w - 2 * gap },
    };
  }
  const roomy = isRoomy(scene);
  const oneRow = many && box.w >= 8 * (TARGET + 2);
  const signRows = oneRow ? box.w / 8 : Math.max(2 * TARGET + 2, box.h * 0.15);
  const button = roomy ? 58 * unit : TARGET + 2;
  const far = box.h * (many ? (roomy ? 0.25 : 0.21) : 0.18);
  const sizes = [far, null, line, null, signRows, many ? 2 * button + gap : button * 1.15];
  const [teams, table, status, hand, signs, buttons] = rows(box, sizes, gap);
  const [asking, picker] = rows({ ...table, h: box.y + box.h - table.y }, [line, null], gap);
  scene.status = scene.facts.phase === "secret" ? asking : status;
  return { teams, table, hand, signs, calls: buttons, picker };
}

/** @type {(scene: Scene, seat: number) => import("../../web/table/seats.js").Badge[]} */
function badgesOf(scene, seat) {
  const { done, must_show: mustShow, barred_until: barred, phase } = scene.facts;
  /** @type {[boolean, string, string][]} */
  const all = [
    [done.includes(seat), "broom", "done"],
    [barred[seat] !== null, "hourglass", "barred"],
    [mustShow.includes(seat), "eye", "shows"],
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
  // A bubble hides its own speaker rather than the cards or another face.
  const side = teamCount(scene) === 2 && !scene.wide && isRoomy(scene) ? "below" : "over";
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
      if (scene.me === null) holder(scene, seat, box, { ...manner, side: "below" });
      else {
        const at = face(scene, seat, box, { ...manner, side, nameless: box.h < 56 });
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
  const whole = centred(area, Math.min(area.w, area.h * 3.6 + TARGET), area.h);
  const tall = whole.h > whole.w * 0.42;
  const [reserve, mat] = tall
    ? rows(whole, [Math.max(TARGET, whole.h * 0.27), null], gap)
    : columns(whole, [Math.max(TARGET, whole.w * 0.13), null], gap);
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
      const action = `${verb} ${sign}`;
      const label = secret ? scene.text("our_sign", { name }) : name;
      scene.add({
        key: action,
        box: boxes[index],
        className: `t-call kems-sign ${secret ? "kems-secret" : ""}`,
        items: [scene.animal(me, sign), ...(secret ? [span("kems-seal", icon("eye-off"))] : [])],
        control: { id: action, action, label, key: String(index + 1), race: verb === "gesture" },
      });
    });
  });
}

/** @type {(scene: Scene, area: Box) => void} */
function drawCalls(scene, area) {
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
  const across = scene.wide ? (rivals.length > 1 ? 2 : 1) : rivals.length > 1 ? 3 : 4;
  calls(
    scene,
    area,
    list.map((each) => ({ ...each, race: true })),
    across,
  );
}

/** @type {(event: GameEvent, scene: Scene) => Beat} */
function judged({ type, word }, scene) {
  const right = word === "right";
  return {
    cry: scene.text(type),
    tone: right ? "good" : "bad",
    mood: right ? "win" : "caught",
    sound: right ? "right" : "wrong",
    lasts: 2200,
  };
}

/** @type {Layout} */
export default {
  race: true,

  draw(scene) {
    const { me, facts, gap } = scene;
    const boxes = plan(scene);
    const teams = teamsInOrder(scene);
    const inLine = scene.wide && (me !== null || teams.length < 4);
    const across = inLine ? teams.length : me === null && teams.length < 3 ? 1 : 2;
    const band = centred(
      boxes.teams,
      Math.min(boxes.teams.w, across * 460 * scene.unit),
      boxes.teams.h,
    );
    cells(band, teams.length, across, gap).forEach((area, index) => {
      drawTeam(scene, teams[index], area);
    });
    if (me !== null && facts.phase === "secret") {
      drawSigns(scene, me, tiles(boxes.picker, 8, 1, gap, 130 * scene.unit), "secret");
      return;
    }
    drawTable(scene, boxes.table);
    if (me === null) return;
    const { signs } = boxes;
    drawHand(scene, me, boxes.hand);
    drawSigns(scene, me, cells(signs, 8, signs.w > signs.h * 6 ? 8 : 4, 2), "gesture");
    drawCalls(scene, boxes.calls);
  },

  prompt(scene) {
    const { me, facts } = scene;
    if (me === null) return null;
    if (facts.must_show.includes(me)) return { text: scene.text("show_two"), show: [icon("eye")] };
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
};
