/** La Réussite: four rows of seven, with a suit beside each row and a rank above each column. */

import {
  anchor,
  CARD,
  card,
  cardSign,
  columns,
  face,
  fit,
  icon,
  inset,
  prop,
  rankOf,
  rankSign,
  rows,
  span,
  stack,
  suitOf,
  suitSign,
  tiles,
  verdict,
} from "../../web/table/kit.js";
import { cardName } from "../../web/texts.js";

/** @import {Box, Item, Layout, Moment, Scene} from "../../web/table/types.js" */

const ROWS = ["H", "D", "C", "S"];
const COLUMNS = ["7", "8", "9", "10", "J", "Q", "K"];
/** The size of a clue, as a share of a cell's width. */
const CLUE = 0.52;
const GRID = (COLUMNS.length + CLUE) / (ROWS.length / CARD + CLUE * 1.2);

/** @type {(scene: Scene) => {grid: Box, head: Box, aces: Box, stock: Box, held: Box}} */
function plan(scene) {
  const needs = { grid: (/** @type {number} */ w) => ({ best: w / GRID }) };
  const { grid, cards, me, aces } = scene.regions(
    "reussite",
    { grid: 0, cards: 2, me: 0, aces: 0 },
    needs,
  );
  const [stock, held] = cards.cells;
  return { grid: fit(grid, GRID), head: me, aces, stock: inset(stock, 0, stock.h * 0.08), held };
}

/** The row or the column that a refusal names. @type {(scene: Scene) => {suit?: string, rank?: string}} */
const clueOf = (scene) => scene.refusal?.details ?? {};

/** @type {(scene: Scene, name: string, area: Box) => void} */
function drawCell(scene, name, area) {
  const zone = `cell/${name}`;
  const cards = scene.zones[zone];
  const box = fit(inset(area, area.w * 0.035));
  const top = cards.at(-1);
  const where = { suit: suitOf(name), rank: rankOf(name), card: top };
  const misplaced = scene.facts.misplaced?.includes(name);
  const label = scene.text(misplaced ? "cell_misplaced" : top ? "cell_showing" : "cell", where);
  const { suit, rank } = clueOf(scene);
  const clued = suit === where.suit || rank === where.rank;
  const action = `place ${name}`;
  const lit = scene.zones["hand/0"].length ? scene.view.legal.includes(action) : undefined;
  anchor(scene, zone, box);
  cards.forEach((each, index) => {
    card(scene, zone, each, box, { index });
  });
  scene.add({
    key: `cell:${name}`,
    box: area,
    className: `reussite-cell ${misplaced ? "reussite-misplaced" : ""} ${clued ? "reussite-clued" : ""}`,
    items: misplaced ? [span("t-verdict t-bad", icon("close"))] : [],
    label,
    control: scene.holds(0)
      ? { id: `cell:${name}`, label, action, after: () => action, lit }
      : undefined,
  });
}

/** @type {(scene: Scene, area: Box) => void} */
function drawGrid(scene, area) {
  // On the narrowest phones the cells keep their width, and the suits lie over the first card's edge.
  const least = Math.min(scene.target, (area.w - 8) / COLUMNS.length);
  const w = Math.max(least, area.w / (COLUMNS.length + CLUE));
  const [heading, ...lines] = rows(area, [w * CLUE * 1.2, ...ROWS.map(() => null)]);
  /** @param {Box} line */
  const cut = (line) => columns(line, [null, ...COLUMNS.map(() => w)]);
  const lit = [`suit:${clueOf(scene).suit}`, `rank:${clueOf(scene).rank}`];
  /** @type {(key: string, box: Box, item: Item) => void} */
  const clue = (key, box, item) =>
    scene.add({
      key,
      box: fit(inset(box, 1), 1),
      className: `reussite-clue ${lit.includes(key) ? "reussite-clued" : ""}`,
      items: [item],
    });
  COLUMNS.forEach((rank, index) => {
    clue(`rank:${rank}`, cut(heading)[index + 1], { className: "", picture: `rank-${rank}` });
  });
  scene.group(scene.text("grid"), () => {
    ROWS.forEach((suit, row) => {
      const [edge, ...boxes] = cut(lines[row]);
      COLUMNS.forEach((rank, column) => {
        drawCell(scene, rank + suit, boxes[column]);
      });
      clue(`suit:${suit}`, { ...edge, w: w * CLUE }, suitSign(suit));
    });
  });
}

/** @type {(scene: Scene, area: Box) => void} */
function drawHeld(scene, area) {
  const box = fit(area);
  const [name] = scene.zones["hand/0"];
  scene.add({ key: "slot:hand", box, className: "t-slot" });
  anchor(scene, "hand/0", box);
  if (name === undefined) return;
  const label = scene.text("held", { name: cardName(name) });
  const control = { id: "held", label, picks: true, drags: true, lit: true };
  card(scene, "hand/0", name, box, { label, control: scene.holds(0) ? control : undefined });
}

/** @type {(scene: Scene, area: Box) => void} */
function drawAces(scene, area) {
  const { aces } = scene.zones;
  const label = scene.text("aces", { count: aces.length });
  scene.add({ key: "aces", box: area, className: "", label });
  tiles(area, 4, CARD, scene.gap).forEach((box, index) => {
    const items = [{ className: "t-icon", picture: "rank-A" }];
    scene.add({ key: `ace:${index}`, box, className: "t-slot", items });
    if (aces[index]) card(scene, "aces", aces[index], box);
  });
}

/** @type {(scene: Scene, suit: string) => Moment | undefined} */
function rowCompleted(scene, suit) {
  const row = COLUMNS.map((rank) => rank + suit);
  if (!row.every((name) => scene.zones[`cell/${name}`].includes(name))) return undefined;
  const show = row.map((name) => prop("reussite-bow", `card-${name}`));
  return { show, tune: "C5 D5 E5 F5 G5 A5 B5 C6", noteMs: 90 };
}

/** @type {Layout} */
export default {
  losingCards: ROWS.map((suit) => `A${suit}`),

  draw(scene) {
    const { grid, head, aces, stock, held } = plan(scene);
    stack(scene, "stock", stock, {
      name: scene.text("stock"),
      control: scene.holds(0) ? { id: "turn", action: "turn", key: "p" } : undefined,
      inviting: scene.invites("turn", 0),
    });
    drawHeld(scene, held);
    drawGrid(scene, grid);
    drawAces(scene, aces);
    face(scene, 0, head, { quiet: true });
  },

  prompt(scene) {
    const [name] = scene.zones["hand/0"];
    if (!scene.holds(0) || !scene.awaits(0)) return null;
    if (!name) return { text: scene.text("turn"), show: [icon("hand-point"), cardSign(null)] };
    const show = [suitSign(suitOf(name)), rankSign(rankOf(name))];
    return { text: scene.text("place", { card: name }), show };
  },

  beats: {
    dealer: () => ({}),
    turn: (_, scene) => ({ hold: rankOf(scene.zones["hand/0"][0] ?? "") === "A" ? 750 : 0 }),
    place: ({ card: name }, scene) => ({ moment: rowCompleted(scene, suitOf(name)) }),
    ace: ({ card: name }, scene) => ({
      cry: scene.text("ace"),
      show: [cardSign(name)],
      mood: "caught",
      sound: "wrong",
      atLeast: 500,
      lasts: 1200,
    }),
    already_in_place: () => ({ show: [icon("cards")], tone: "good", sound: "right", hold: 900 }),
  },

  signs: {
    dealer: () => [cardSign(null)],
    turn: () => [icon("hand-point"), cardSign(null)],
    place: ({ card }) => [cardSign(card), verdict("good")],
    ace: ({ card }) => [cardSign(card), verdict("bad")],
    already_in_place: () => [cardSign(null), icon("star")],
  },
};
