/** What a match takes from the profiles when it starts, and gives them when it ends. */

import { bandOf } from "../profiles/age_bands.js";
import { canFit, FITTED, fittedLevel, resultOf, withResult } from "../profiles/fitted_level.js";
import { changeProfile, profileOf } from "../profiles.js";
import { gameInfo } from "./app.js";
import { savedSettings, usualSetup } from "./game_settings.js";

/** @import {Profile} from "../profiles/profile.js" */
/** @import {GameInfo, Outcome} from "../types.js" */
/** @import {TableClient} from "./table_client.js" */

/** @param {GameInfo} info @param {Profile} profile */
export const levelThatFits = (info, profile) =>
  fittedLevel(profile.results[info.id] ?? [], bandOf(profile).first_level);

/** The child whose results can set the level: the first on the host's device. @param {TableClient} client */
export function hostChild(client) {
  return (client.table.host && client.mine.map(profileOf).find(Boolean)) || null;
}

/** The child's own setting decides, until the host picks a level at a shared table. @param {TableClient} client */
export function isLevelFitted(client) {
  const [info, child] = [gameInfo(client.table.next.game), hostChild(client)];
  if (!child || !canFit(info)) return false;
  if (!client.saved.together) return usualSetup(info, child).level === FITTED;
  return client.saved.fitted ?? savedSettings(info, child).own.level === FITTED;
}

/** @param {TableClient} client @param {string} level */
export function setBots(client, level) {
  for (const { id, bot } of client.table.players)
    if (bot && bot !== level) client.ask({ type: "level", player: id, level });
}

/** @param {TableClient} client @param {boolean} [guided] */
export function startMatch(client, guided = false) {
  const child = hostChild(client);
  // A second tap must not change the bots of the match that the first one has started.
  if (child && isLevelFitted(client) && client.table.phase !== "playing")
    setBots(client, levelThatFits(gameInfo(client.table.next.game), child));
  return client.ask({ type: "start", guided });
}

/** @param {TableClient} client @param {Outcome} outcome */
export function rememberMatch({ table, round }, outcome) {
  const { game } = round;
  for (const [seat, player] of round.played ? round.seats.entries() : []) {
    const profile = profileOf(player);
    if (!profile) continue;
    const result = resultOf(table.code, round, outcome, seat);
    changeProfile(profile.id, ({ learnt, results }) => ({
      learnt: [...new Set([...learnt, game])],
      results: result ? { ...results, [game]: withResult(results[game] ?? [], result) } : results,
    }));
  }
}
