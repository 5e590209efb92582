/** The child as judge. Until they make a mistake, the table looks the same whatever the answer. */

import {
  CARD,
  call,
  card,
  centred,
  columns,
  fit,
  icon,
  inset,
  rankOf,
  rankSign,
  rows,
  span,
  suitOf,
  suitSign,
} from "../../web/table/kit.js";
import { RANKS, rankFaceOf } from "./pack.js";

/** @import {Refusal} from "../../web/types.js" */
/** @import {Box, Control, Layout, Prompt, Scene} from "../../web/table/types.js" */

/**
 * @typedef {object} Line One of the two cards to compare again, and what is lined up beside it.
 * @property {number} seat
 * @property {string} name
 * @property {number[]} values From the first to be said, up to the card's own.
 */

const MISTAKES = ["not_highest", "is_a_tie", "not_a_tie"];
/** The highest value that a card's pips show. */
const MOST_PIPS = 10;
/** Short lines keep pips of a modest size. */
const LEAST_COLUMNS = 5;

/** The judges among this device's players. @type {(scene: Scene) => number[]} */
export function judgesHere(scene) {
  const judges = /** @type {number[]} */ (scene.view.options.judges ?? []);
  return scene.seats.filter((seat) => judges.includes(seat) && scene.holds(seat));
}

/**
 * A card can be touched from the moment that the last one is seen, until it has been judged.
 * @type {(scene: Scene, seat: number) => Control | undefined}
 */
export function takeControl(scene, seat) {
  const [judge] = judgesHere(scene);
  const latest = scene.actors.find((actor) => actor.seat === judge)?.view;
  const top = (/** @type {Scene["zones"]} */ zones) =>
    scene.seats.map((each) => zones[`laid/${each}`].at(-1)).join();
  if (latest?.facts.turn !== null || latest.outcome || top(latest.zones) !== top(scene.zones))
    return undefined;
  const label = scene.text("laid", { seat, card: scene.zones[`laid/${seat}`].at(-1) });
  return { id: `take-${seat}`, action: `take ${seat}`, seat: judge, label };
}

/** @type {(scene: Scene, area: Box) => void} */
export function drawTieButton(scene, area) {
  const box = centred(area, Math.min(area.w, 230 * scene.unit), Math.min(area.h, 90 * scene.unit));
  call(scene, box, {
    action: "tie",
    seat: judgesHere(scene)[0],
    words: scene.text("bataille"),
    label: scene.text("tie"),
    icon: "swords",
    show: [icon("equal")],
    colour: "red",
    key: "b",
  });
}

/** @type {(scene: Scene) => Prompt | null} */
export function judgePrompt(scene) {
  const seats = judgesHere(scene).filter((seat) => scene.awaits(seat));
  if (!seats.length) return null;
  const show = [...seats.map((seat) => scene.animal(seat)), icon("scales"), icon("hand-point")];
  return { text: scene.text("judge", { seats }), show };
}

/**
 * Pips are counted from one. If a card has none, both climb the ranks from a card that has.
 * The lines are in the players' order, so the right answer is not always the second.
 * @type {(scene: Scene, refusal: Refusal) => {counted: boolean, lines: Line[]}}
 */
function comparison(scene, { details = {} }) {
  const { cards, values } = /** @type {{cards: string[], values: number[]}} */ (details);
  const counted = Math.max(...values) <= MOST_PIPS;
  const first = counted ? 1 : Math.min(...values, MOST_PIPS);
  const seats = scene.me === null ? scene.seats : [scene.me, ...scene.others()];
  const lines = seats.flatMap((seat) => {
    const index = cards.findIndex((name) => scene.zones[`laid/${seat}`].includes(name));
    if (index < 0) return [];
    const upTo = Array.from({ length: values[index] - first + 1 }, (_, step) => first + step);
    return [{ seat, name: cards[index], values: upTo }];
  });
  return { counted, lines };
}

/** @type {NonNullable<Layout["clue"]>} Each line has a step to begin it, then one for each value. */
export function clue(refusal, scene) {
  if (!MISTAKES.includes(refusal.code)) return null;
  const { counted, lines } = comparison(scene, refusal);
  if (lines.length < 2) return null;
  const word = counted ? "counted" : "ranked";
  /** @param {number} value */
  const said = (value) =>
    counted ? String(value) : scene.text("clue.rank", { rank: RANKS[value - 2] });
  const steps = lines.flatMap(({ values }, index) => [
    scene.text(index ? "clue.and" : "clue.start", { word }),
    ...values.map(said),
  ]);
  const values = lines.map(({ name, values }) => (counted ? values.length : rankOf(name)));
  const text = scene.text(refusal.code === "is_a_tie" ? "clue.same" : "clue.longer", {
    word,
    values,
  });
  return { text, steps, show: [icon("scales"), icon("hand-point")] };
}

/**
 * Two lines, one above the other, in place of the laid cards. Touching a line chooses its card.
 * @type {(scene: Scene, area: Box) => void}
 */
export function drawClue(scene, area) {
  const { counted, lines } = comparison(scene, /** @type {Refusal} */ (scene.refusal));
  const count = Math.max(LEAST_COLUMNS, ...lines.map(({ values }) => values.length));
  const w = Math.min(area.w, 620 * scene.unit);
  const h = Math.min(area.h, Math.max(w * 0.72, 2 * scene.target + scene.gap));
  let begun = scene.clueStep ?? 0;
  rows(centred(area, w, h), [null, null], scene.gap).forEach((box, index) => {
    if (!lines[index]) return;
    const { seat, name, values } = lines[index];
    const inner = inset(box, Math.max(3, box.h * 0.06));
    const [left, right] = columns(inner, [Math.min(inner.h * CARD, w * 0.2), null], scene.gap / 2);
    const size = Math.min(right.w / count, right.h / 1.7);
    const reached = begun - 1;
    const marks = values.map((value, place) => {
      const state = place + 1 === reached ? "b-now" : place < reached ? "b-said" : "";
      const shown = counted
        ? [suitSign(suitOf(name)), span("b-numeral", String(value))]
        : [rankSign(rankFaceOf(scene, RANKS[value - 2]))];
      return span(`b-mark ${state}`, ...shown);
    });
    scene.add({
      key: `line:${seat}`,
      box,
      className: "b-line",
      items: marks,
      style: { "font-size": `${size}px`, "padding-left": `${right.x - box.x}px` },
      control: takeControl(scene, seat),
    });
    card(scene, `laid/${seat}`, name, fit(left));
    begun -= values.length + 1;
  });
}
