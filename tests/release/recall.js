/** Prints what the client makes of a browser's storage. Its input is `{storage, game, lesson}`. */

import { readFileSync } from "node:fs";
import { recallNotes } from "../../src/carnet/web/lab/notes.js";
import { dailyMinutes } from "../../src/carnet/web/play_time.js";
import { allProfiles } from "../../src/carnet/web/profiles.js";
import { usualSetup } from "../../src/carnet/web/screens/game_settings.js";
import { classesOf, savedTables } from "../../src/carnet/web/screens/saved_state.js";
import { setting } from "../../src/carnet/web/settings.js";
import { useFakeStorage } from "../browser/fake_storage.js";

const { storage, game, lesson } = JSON.parse(readFileSync(0, "utf8"));
const left = useFakeStorage(storage);

const names = /** @type {const} */ (["language", "sound", "voice", "fourColour"]);
const { level, helps, ...setup } = usualSetup(game);
process.stdout.write(
  JSON.stringify({
    settings: names.map(setting),
    profiles: allProfiles(),
    seats: savedTables().map(({ code, token, owner }) => [code, token, owner]),
    setup,
    level,
    helps,
    left,
    classes: [classesOf("teacher"), classesOf("pupil")],
    play_time: dailyMinutes(),
    notes: lesson && recallNotes(lesson),
  }),
);
