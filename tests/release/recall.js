/** Prints what the client makes of a browser's storage. Its input is `{storage, game}`. */

import { readFileSync } from "node:fs";
import { usualSetup } from "../../src/carnet/web/screens/game_settings.js";
import * as saved from "../../src/carnet/web/screens/saved_state.js";
import { setting } from "../../src/carnet/web/settings.js";

const { storage, game } = JSON.parse(readFileSync(0, "utf8"));
Object.defineProperty(globalThis, "localStorage", {
  value: { getItem: (/** @type {string} */ key) => storage[key] ?? null },
});

const names = /** @type {const} */ (["language", "sound", "voice", "fourColour", "animal", "name"]);
const { level, helps, ...setup } = usualSetup(game);
process.stdout.write(
  JSON.stringify({
    settings: names.map(setting),
    seats: saved.savedTables().map(({ code, token }) => [code, token]),
    setup,
    level,
    helps,
    played: saved.hasPlayed(game.id),
  }),
);
