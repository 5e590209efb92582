/** The players: an animal, a name, and badges that everyone can see. */

import { centred, clamp, columns, rows } from "./boxes.js";
import { fan } from "./cards.js";
import { icon, span } from "./items.js";
import { whoPlays } from "./marks.js";

/** @import {Box, Control, Item, PlayerInfo, Scene} from "./types.js" */
/** @import {Order} from "./cards.js" */

/** @typedef {{show: Item, label: string}} Badge */
/**
 * @typedef {object} Manner
 * @property {Badge[]} [badges]
 * @property {string} [about] More for a screen reader.
 * @property {Omit<Control, "label">} [control]
 * @property {boolean} [inviting]
 * @property {boolean} [nameless] Where the face needs all the room.
 * @property {boolean} [quiet] No ring when it is this seat's move.
 */

/** Room for the first six or seven letters of a name. */
const LEAST_NAME_WIDTH = 56;

/** @type {(scene: Scene, player: PlayerInfo) => Badge[]} */
function standingBadges(scene, player) {
  const helped = Object.values(player.helps).some(Boolean);
  const marks = [...whoPlays(player), ...(helped ? [{ icon: "teddy", key: "helped" }] : [])];
  return marks.map((mark) => ({ show: icon(mark.icon), label: scene.text(mark.key) }));
}

/** @type {(scene: Scene, seat: number) => string} */
function moodOf(scene, seat) {
  const outcome = scene.result;
  if (outcome?.winners.includes(seat)) return "win";
  if (outcome?.losers.includes(seat)) return "lose";
  return scene.moods.get(seat) ?? "calm";
}

/**
 * A player's animal, with their name beneath, as large as `area` allows.
 * @type {(scene: Scene, seat: number, area: Box, manner?: Manner) => Box}
 */
export function face(scene, seat, area, manner = {}) {
  const player = scene.players[seat];
  const tag = manner.nameless ? 0 : clamp(area.h * 0.2, 14, 20 * scene.unit) * scene.textScale;
  const size = Math.min(area.w, area.h - tag * 0.8, 104 * scene.unit);
  const box = centred(area, Math.min(area.w, Math.max(size * 1.3, tag * 7)), size + tag * 0.8);
  const mood = moodOf(scene, seat);
  const moving = scene.awaits(seat) && !manner.quiet;
  const won = scene.result?.winners.includes(seat);
  const badges = [
    ...(won ? [{ show: icon("crown"), label: scene.text("winner") }] : []),
    ...(manner.badges ?? []),
  ];
  const standing = standingBadges(scene, player);
  const name = scene.who.names[seat];
  // The least type still shows the first five letters of a long name.
  const least = Math.min(10 * scene.textScale, box.w / 5.4);
  const type = clamp(box.w / (name.length * 0.66 + 1.3), least, tag * 0.72);
  const label = [
    seat === scene.me ? scene.text("you", { name }) : name,
    manner.about,
    moving && scene.text("to_move"),
    ...[...badges, ...standing].map((badge) => badge.label),
  ]
    .filter(Boolean)
    .join(", ");
  const states = [
    moving && "t-moving",
    manner.inviting && "t-inviting",
    (player.away || scene.view.out.includes(seat)) && "t-resting",
  ];
  scene.add({
    key: `seat:${seat}`,
    box,
    className: ["t-seat", `t-mood-${mood}`, ...states].filter(Boolean).join(" "),
    items: [
      span(
        "t-disc",
        scene.animal(seat, mood),
        span("t-badges", ...badges.map((b) => b.show)),
        span("t-badges t-standing", ...standing.map((b) => b.show)),
      ),
      ...(tag ? [span("t-name", name)] : []),
    ],
    style: { "--size": `${size}px`, "--tag": `${tag}px`, "--type": `${type}px` },
    label,
    control: manner.control && { ...manner.control, label },
  });
  scene.mouths.set(seat, { box });
  return box;
}

/** As in a replay. @type {(scene: Scene) => boolean} */
export function handsAreOpen({ me, seats, zones }) {
  const cards = seats.flatMap((seat) => zones[`hand/${seat}`] ?? []);
  return me === null && cards.length > 0 && cards.every(Boolean);
}

/**
 * Shares a seat's box between its face and its cards: side by side if it is wide.
 * @type {(scene: Scene, area: Box) => Box[]}
 */
export function shareSeat(scene, area) {
  const open = handsAreOpen(scene);
  const name = LEAST_NAME_WIDTH * scene.textScale;
  if (area.w < Math.max(area.h * 1.45, name * 1.6)) {
    const least = Math.min(area.h * 0.72, 42 * scene.textScale);
    const tall = Math.min(area.h * (open ? 0.48 : 0.64), 120 * scene.unit * scene.textScale);
    return rows(area, [Math.max(least, tall), null], 2);
  }
  const size = Math.max(
    name,
    Math.min(area.h * 0.9, area.w * (open ? 0.26 : 0.42), 110 * scene.unit),
  );
  const whole = centred(area, Math.min(area.w * 0.9, size * (open ? 6 : 2.5)), area.h);
  return columns(whole, [size, null], 2);
}

/**
 * A player across the table, holding their hand.
 * @param {Scene} scene
 * @param {number} seat
 * @param {Box} area
 * @param {Manner & {order?: Order, handElsewhere?: boolean}} [manner]
 */
export function holder(scene, seat, area, manner = {}) {
  const zone = `hand/${seat}`;
  const count = scene.zones[zone].length;
  const [head, rest] = shareSeat(scene, area);
  const about = [scene.text("cards", { count }), manner.about].filter(Boolean).join(", ");
  face(scene, seat, head, { ...manner, about });
  if (!manner.handElsewhere)
    fan(
      scene,
      zone,
      centred(rest, rest.w, rest.h * (rest.x > head.x && scene.me !== null ? 0.66 : 0.9)),
      manner.order,
    );
}
