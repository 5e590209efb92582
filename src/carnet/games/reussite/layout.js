/** La Réussite: four rows of seven, with a suit beside each row and a rank above each column. */

import {
  anchor,
  CARD,
  card,
  cardSign,
  centred,
  columns,
  face,
  fit,
  icon,
  inset,
  rankOf,
  rankSign,
  rows,
  stack,
  statusHeight,
  suitOf,
  suitSign,
  tiles,
} from "../../web/table/kit.js";
import { cardName } from "../../web/texts.js";

/** @import {Box, Item, Layout, Scene} from "../../web/table/types.js" */

const ROWS = ["H", "D", "C", "S"];
const COLUMNS = ["7", "8", "9", "10", "J", "Q", "K"];
/** The size of a clue, as a share of a cell's width. */
const CLUE = 0.52;
const GRID = (COLUMNS.length + CLUE) / (ROWS.length / CARD + CLUE * 1.2);

/** @type {(scene: Scene) => {grid: Box, head: Box, aces: Box, stock: Box, held: Box}} */
function plan(scene) {
  const { box, gap, unit } = scene;
  const line = statusHeight(scene);
  const tall = Math.min(box.w / GRID, box.h * 0.56);
  const [main, side] = scene.wide
    ? columns(box, [Math.min(box.h * GRID, box.w * 0.64), null], 2 * gap)
    : rows(centred(box, box.w, Math.min(box.h, tall + 400 * unit)), [tall, null], gap);
  const panel = centred(side, Math.min(side.w, 380 * unit), Math.min(side.h, 420 * unit));
  const sizes = [line * (scene.wide || box.w < 340 ? 1.3 : 1), null, panel.h * 0.24];
  const [status, cards, bottom] = rows(panel, sizes, gap);
  const [stock, held] = columns(inset(cards, 2 * gap, gap / 2), [null, null], 2 * gap);
  const [head, aces] = columns(inset(bottom, gap, 0), [bottom.w * 0.24, null], gap);
  scene.status = status;
  // On the narrowest phones, the cells need the margin too.
  const grid = fit(box.w < 340 ? inset(main, 2 - gap, 0) : main, GRID);
  return { grid, head, aces, stock: inset(stock, 0, stock.h * 0.08), held };
}

/** @type {(scene: Scene, name: string, area: Box) => void} */
function drawCell(scene, name, area) {
  const zone = `cell/${name}`;
  const cards = scene.zones[zone];
  const box = fit(inset(area, area.w * 0.035));
  const top = cards.at(-1);
  const where = { suit: suitOf(name), rank: rankOf(name), card: top };
  const label = scene.text(top ? "cell_showing" : "cell", where);
  const action = `place ${name}`;
  const lit = scene.zones["hand/0"].length ? scene.view.legal.includes(action) : undefined;
  anchor(scene, zone, box);
  cards.forEach((each, index) => {
    card(scene, zone, each, box, { index });
  });
  scene.add({
    key: `cell:${name}`,
    box: area,
    className: "reussite-cell",
    label,
    control: scene.holds(0)
      ? { id: `cell:${name}`, label, action, after: () => action, lit }
      : undefined,
  });
}

/** @type {(scene: Scene, area: Box) => void} */
function drawGrid(scene, area) {
  const w = area.w / (COLUMNS.length + CLUE);
  const [heading, ...lines] = rows(area, [w * CLUE * 1.2, ...ROWS.map(() => null)]);
  /** @param {Box} line */
  const cut = (line) => columns(line, [w * CLUE, ...COLUMNS.map(() => w)]);
  /** @type {(key: string, box: Box, item: Item) => void} */
  const clue = (key, box, item) =>
    scene.add({ key, box: fit(inset(box, 1), 1), className: "reussite-clue", items: [item] });
  COLUMNS.forEach((rank, index) => {
    clue(`rank:${rank}`, cut(heading)[index + 1], { className: "", picture: `rank-${rank}` });
  });
  scene.group(scene.text("grid"), () => {
    ROWS.forEach((suit, row) => {
      const [edge, ...boxes] = cut(lines[row]);
      clue(`suit:${suit}`, edge, suitSign(suit));
      COLUMNS.forEach((rank, column) => {
        drawCell(scene, rank + suit, boxes[column]);
      });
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
    face(scene, 0, head, { quiet: true, side: "beside" });
  },

  prompt(scene) {
    const [name] = scene.zones["hand/0"];
    if (!scene.holds(0) || !scene.awaits(0)) return null;
    if (!name) return { text: scene.text("turn"), show: [cardSign(null)] };
    const show = [suitSign(suitOf(name)), rankSign(rankOf(name))];
    return { text: scene.text("place", { card: name }), show };
  },

  beats: {
    dealer: () => ({}),
    turn: (_, scene) => ({ hold: rankOf(scene.zones["hand/0"][0] ?? "") === "A" ? 750 : 0 }),
    ace: ({ card: name }, scene) => ({
      cry: scene.text("ace"),
      show: [cardSign(name)],
      mood: "caught",
      sound: "wrong",
      hold: 500,
      lasts: 1200,
    }),
    already_in_place: () => ({ show: [icon("star")], tone: "good", sound: "right", hold: 900 }),
  },
};
