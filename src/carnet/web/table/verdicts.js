/** A verdict is green for those whom it favours, red for those whom it hurts, and grey for the rest. */

import { icon, span, verdict } from "./items.js";

/** @import {Beat, Item, Scene} from "./types.js" */

/**
 * What a beat's verdict looks and sounds like to the player of this scene.
 * @param {Beat} beat
 * @param {number | undefined} seat Whose bubble it is.
 * @param {Scene} scene
 * @returns {{items: Item[], sound: Beat["sound"]}}
 */
export function verdictFor({ tone, sound, favours = [], hurts = [] }, seat, scene) {
  const { me } = scene;
  if (!tone) return { items: [], sound };
  // A shared screen takes the speaker's side.
  const speaks = me === null || me === seat;
  const news =
    me !== null && hurts.includes(me) ? "bad" : me !== null && favours.includes(me) ? "good" : null;
  if (news === tone || (!news && speaks)) return { items: [verdict(tone)], sound };
  if (me === null || !news) {
    const grey = span("t-verdict t-neutral", icon(tone === "good" ? "check" : "close"));
    return { items: [grey], sound: sound && "tick" };
  }
  // The player's own face says whom the colour is about.
  const own = span(
    "t-signs t-own-verdict",
    scene.animal(me, news === "good" ? "win" : "lose"),
    verdict(news),
  );
  return { items: [own], sound: sound && (news === "good" ? "right" : "wrong") };
}
