/** La Levée: the trick in the middle, and beside each player the number of tricks won. */

// The server shows every game's folder at the same depth, so this path works from any package.
import {
  anchor,
  arrange,
  byRank,
  card,
  cardSign,
  cells,
  face,
  fit,
  hand,
  holder,
  icon,
  prop,
  rug,
  span,
} from "../../web/table/kit.js";

/** @import {Box, Layout, Moment, Scene} from "../../web/table/types.js" */

/** @type {(scene: Scene, area: Box) => void} */
function drawTrick(scene, area) {
  const { players } = scene.view;
  const places = cells(area, players, players, scene.gap).map((cell) => fit(cell));
  anchor(scene, "trick", places[0]);
  scene.zones.trick.forEach((name, index) => {
    const label = scene.text("laid", { card: name });
    card(scene, "trick", name, places[index], { index, label });
  });
}

/** @type {(scene: Scene, seat: number, area: Box) => void} */
function drawPlayer(scene, seat, area) {
  const count = Math.floor(scene.zones[`won/${seat}`].length / scene.view.players);
  const tricks = { show: span("levee-tricks", `${count}`), label: scene.text("tricks", { count }) };
  const draw = seat === scene.me ? face : holder;
  draw(scene, seat, area, { badges: count ? [tricks] : [] });
  // The cards won are not drawn, but they need a place to fly to.
  anchor(scene, `won/${seat}`, fit(area));
}

/** The great moment is a trick taken with an ace. @type {(scene: Scene) => Moment | undefined} */
function aceWins(scene) {
  const ace = scene.zones.trick.find((name) => name?.startsWith("A"));
  if (!ace) return undefined;
  const show = [prop("levee-ace", `card-${ace}`), prop("levee-cup", `prop-${scene.view.game}-cup`)];
  return { show, tune: "C5 E5 G5 - E5 C6", noteMs: 100 };
}

/** @type {Layout} */
export default {
  draw(scene) {
    const plan = arrange(scene);
    for (const seat of scene.seats) drawPlayer(scene, seat, plan.seats[seat]);
    drawTrick(scene, rug(scene, plan.middle));
    // A shared screen and a replay have no hand of their own.
    if (scene.me === null) return;
    hand(scene, `hand/${scene.me}`, plan.hand, {
      name: scene.text("hand"),
      order: byRank,
      control: (name) => ({ action: `play ${name}` }),
    });
  },

  prompt(scene) {
    if (scene.me === null || !scene.awaits(scene.me)) return null;
    return { text: scene.text("lay"), show: [cardSign(null)] };
  },

  beats: {
    take: (_, scene) => ({
      moment: aceWins(scene),
      show: [icon("star")],
      mood: "win",
      sound: "right",
      hold: 900,
    }),
  },
};
