/** The words and pictures of each message. The pictures alone must do for a child who cannot read. */

import { gameText, narrate, refusal as refusalText } from "../texts.js";
import { cardSign, icon, rankSign, span, suitSign } from "./items.js";

/** @import {HintFrame, MatchInfo, Refusal} from "../types.js" */
/** @import {GameEvent, Item, Layout, Prompt, Scene} from "./types.js" */

const MOST_PICTURED = 4;
const TOWARDS = span("t-towards");

/** @type {NonNullable<Layout["signs"]>} The engine's own events, which any game may have. */
const COMMON_SIGNS = { dealer: () => [icon("deal")] };

/** @type {(details: Record<string, any>, scene: Scene) => Item[]} */
function cardsNamed({ card, cards = [], suit, rank }, { faces }) {
  const named = [card ?? [], cards].flat().slice(0, MOST_PICTURED);
  return [
    ...named.map((name) => cardSign(faces[name] ?? name)),
    ...(suit ? [suitSign(suit)] : []),
    ...(rank ? [rankSign(rank)] : []),
  ];
}

/** @type {(scene: Scene, seats: (number | undefined)[]) => Item[]} */
const animals = (scene, seats) =>
  seats.slice(0, MOST_PICTURED).flatMap((seat) => (seat === undefined ? [] : scene.animal(seat)));

/**
 * Whether someone else made this move for the player, who was away. A watcher who plays the
 * seat during an absence is the player.
 * @type {(event: GameEvent, scene: Scene, absences: MatchInfo["absences"]) => boolean}
 */
function byStandIn({ seat, at }, { me, players }, absences) {
  if (me === null || seat !== me) return false;
  return absences.some(
    ({ seat, since, until }) =>
      seat === me && since <= at && (until === null ? players[me].stand_in : at <= until),
  );
}

/**
 * Who, did what, to whom. Null for an event with no sentence.
 * @type {(event: GameEvent, scene: Scene, layout: Layout, absences: MatchInfo["absences"]) => Prompt | null}
 */
export function newsOf(event, scene, layout, absences) {
  const { game } = scene.view;
  const replaced = byStandIn(event, scene, absences);
  const names = [...scene.who.names];
  if (replaced) names[event.seat] = scene.text("your_stand_in");
  const who = replaced ? { names, you: null } : scene.who;
  const sentence = narrate(game, scene.withCardsCalled(event), who);
  if (!sentence) return null;
  const signs = layout.signs?.[event.type] ?? COMMON_SIGNS[event.type] ?? cardsNamed;
  const show = [
    ...(replaced ? [icon("bot")] : []),
    ...animals(scene, event.seat === undefined ? (event.seats ?? []) : [event.seat]),
    ...signs(event, scene),
    ...(event.target === undefined ? [] : [TOWARDS, scene.animal(event.target)]),
  ];
  return { text: replaced ? sentence[0].toUpperCase() + sentence.slice(1) : sentence, show };
}

/** @type {(scene: Scene) => Prompt | null} */
export function waitingFor(scene) {
  const seats = scene.view.awaited;
  if (!seats.length || seats.some((seat) => seat === scene.me)) return null;
  return {
    text: seats.length > 1 ? scene.text("waiting") : scene.text("turn_of", { seat: seats[0] }),
    show: [icon("hourglass"), ...animals(scene, seats)],
  };
}

/** @type {(scene: Scene, cards: string[]) => Prompt} */
export function gainedCards(scene, cards) {
  const text = scene.text(cards.length > 2 ? "many_gained" : "gained", { cards });
  return { text, show: [span("t-new-sign"), ...cardsNamed({ cards }, scene)] };
}

/**
 * It covers the prompt, so unless it names something itself, it shows the prompt's pictures.
 * @type {(scene: Scene, refusal: Refusal, prompt: Prompt | null) => Prompt}
 */
export function refusalOf(scene, { code, details = {} }, prompt) {
  const text = refusalText(scene.view.game, code, details, scene.who);
  const own = [...animals(scene, [details.target]), ...cardsNamed(details, scene)];
  const show = own.length ? own : ((prompt ?? waitingFor(scene))?.show ?? [icon("hourglass")]);
  // Said aloud, the name of a card could give the hand away.
  return { text, show, discreet: details.card ? "" : text };
}

/** @type {(scene: Scene, hint: HintFrame) => Prompt} */
export function hintOf(scene, { seat, action, why, details }) {
  const text = gameText(scene.view.game, `hints.${why}`, details, { ...scene.who, you: seat });
  const named = [...animals(scene, [details.target]), ...cardsNamed(details, scene)];
  const show = action ? named : [icon(why === "wait" ? "hourglass" : "eye"), ...named];
  return { text, show, discreet: "" };
}
