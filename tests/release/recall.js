/** Prints what the client makes of a browser's storage. Its input is `{storage, game}`. */

import { readFileSync } from "node:fs";
import { setting } from "../../src/carnet/web/settings.js";
import * as memory from "../../src/carnet/web/shell/memory.js";

const { storage, game } = JSON.parse(readFileSync(0, "utf8"));
Object.defineProperty(globalThis, "localStorage", {
  value: { getItem: (/** @type {string} */ key) => storage[key] ?? null },
});

const names = /** @type {const} */ (["language", "sound", "voice", "fourColour", "animal", "name"]);
process.stdout.write(
  JSON.stringify({
    settings: names.map(setting),
    seats: memory.visits().map(({ code, token }) => [code, token]),
    setup: memory.usualSetup(game),
    level: memory.usualLevel(game),
    helps: memory.usualHelps(),
    played: memory.hasPlayed(game.id),
  }),
);
