// Profiles, their file, the fitted level and the play time, with no page. test_profiles.py runs this.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { afterEach, beforeEach, mock, test } from "node:test";
import * as time from "../../src/carnet/web/play_time.js";
import { fittedLevel, resultOf, withResult } from "../../src/carnet/web/profiles/fitted_level.js";
import { blankProfile, MOST_PROFILES } from "../../src/carnet/web/profiles/profile.js";
import {
  fileText,
  readProfiles,
  replaced,
  sortOut,
} from "../../src/carnet/web/profiles/profile_file.js";
import { allProfiles, changeProfile, eraseProfile } from "../../src/carnet/web/profiles.js";
import { rememberChange, usualSetup } from "../../src/carnet/web/screens/game_settings.js";
import { useFakeStorage } from "./fake_storage.js";

const { MINUTE_MS } = time;
const child = (fields) => ({ ...blankProfile(), ...fields });
const ZOE = child({
  animal: "owl",
  name: "Zoé 🦉 <b>",
  age: "6-8",
  helps: { lit: false, head_start_ms: 500 },
  levels: { huit: "fitted" },
  small_children: { pige: true },
  exceptions: { pige: ["options.group"] },
  learnt: ["huit"],
  results: { huit: [{ level: "easy", won: true, match: "ABCD-1" }] },
  stickers: { huit: ["first_win"] },
  back: "huit",
});
const GAME = {
  id: "huit",
  skill: true,
  levels: ["easy", "normal", "strong"],
  players: [2],
  options: [],
  small_children: { options: {}, minutes: 0 },
};

beforeEach(() => {
  useFakeStorage();
  mock.timers.enable({ apis: ["Date"], now: new Date(2030, 0, 1, 17).getTime() });
});
afterEach(() => mock.timers.reset());

const read = (...parts) => readProfiles(new Blob(parts));

test("a file gives back every field, however an editor has saved it", async () => {
  const text = fileText([ZOE]);
  const compact = JSON.stringify(JSON.parse(text));
  for (const saved of [text, `\ufeff${text}`, text.replaceAll("\n", "\r\n"), ` ${compact}\n\n`])
    assert.deepEqual(await read(saved), [ZOE]);
  assert.deepEqual(await read(Buffer.from(text, "latin1")), [ZOE]);
});

test("a backup of each format still opens whole", async () => {
  const folder = new URL("stored/", import.meta.url);
  for (const name of readdirSync(folder)) {
    const bytes = readFileSync(new URL(name, folder));
    assert.deepEqual(await read(bytes), [{ ...ZOE, id: "zoe" }]);
  }
});

test("a bad file is refused with its cause", async () => {
  const text = fileText([ZOE]);
  const withSecond = (fields) => fileText([ZOE, child(fields)]);
  const crowd = Array.from({ length: MOST_PROFILES + 1 }, blankProfile);
  const cases = [
    [" \n", "empty"],
    [fileText([]), "empty"],
    ["x".repeat(1_000_001), "too_large"],
    [Buffer.from(`\ufeff${text}`, "utf16le"), "not_text"],
    ["Chère mamie,", "foreign"],
    ['{"game": "huit"}', "foreign"],
    ["null", "foreign"],
    [text.slice(0, 12), "damaged"],
    [text.slice(0, -20), "damaged"],
    [text.replace('"version": 1', '"version": 2'), "newer", { version: 2 }],
    [fileText(crowd), "too_many", { most: MOST_PROFILES }],
    [fileText([null]), "wrong_value", { number: 1, field: "id" }],
    ...Object.entries({
      id: ZOE.id,
      animal: "dragon",
      name: "a".repeat(21),
      age: 6,
      helps: { head_start_ms: 1e9 },
      results: { huit: [null] },
      stickers: { constructor: [] },
      back: undefined,
    }).map(([field, bad]) => [withSecond({ [field]: bad }), "wrong_value", { number: 2, field }]),
  ];
  for (const [content, code, details = {}] of cases)
    await assert.rejects(read(content), { code, details });
});

test("restoring asks about a child who may be here already, and loses no sticker", () => {
  const [tom, fox] = [child({ name: "Tom", animal: "cat" }), child({ learnt: ["pige"] })];
  const sameName = child({ name: "tom", animal: "dog" });
  const [sameAnimal, lea] = [child({ name: "Éloi" }), child({ name: "Léa", animal: "cat" })];
  assert.deepEqual(sortOut([ZOE, tom, fox], [ZOE, sameName, sameAnimal, lea]), {
    added: [lea],
    doubts: [
      { here: tom, saved: sameName },
      { here: fox, saved: sameAnimal },
    ],
  });
  const here = child({ stickers: { huit: ["ace"], pige: ["carre"] }, learnt: ["pige"] });
  assert.deepEqual(replaced(here, ZOE), {
    ...ZOE,
    id: here.id,
    learnt: ["pige", "huit"],
    stickers: { huit: ["ace", "first_win"], pige: ["carre"] },
  });
  const full = Array.from({ length: MOST_PROFILES }, blankProfile);
  assert.throws(() => sortOut(full, [ZOE]), { code: "too_many" });
});

test("erasing the last profile leaves a blank one, and no name", () => {
  const storage = useFakeStorage({ "carnet.name": '{"version": 1, "value": "Zoé"}' });
  const [first] = allProfiles();
  assert.equal(first.name, "Zoé");
  eraseProfile(first.id);
  assert.equal(allProfiles().length, 1);
  assert.doesNotMatch(JSON.stringify(storage), /Zoé/);
});

test("an age gives helps and a level, but never over what someone chose", () => {
  const [{ id }] = allProfiles();
  const at = (age) => {
    changeProfile(id, { age });
    const { helps, level } = usualSetup(GAME);
    return [level, ...Object.keys(helps).filter((name) => helps[name])].join(" ");
  };
  assert.deepEqual([null, "4-5", "6-8", "9-12"].map(at), [
    "normal",
    "easy lit auto more_time head_start_ms judge",
    "fitted lit head_start_ms",
    "fitted",
  ]);
  assert.equal(usualSetup({ ...GAME, skill: false }).level, "normal");
  rememberChange(GAME, { level: "strong", helps: { lit: false } });
  assert.equal(at("4-5"), "strong auto more_time head_start_ms judge");
});

test("the level moves a step after two like results, and stays on the ladder", () => {
  let results = [];
  const levels = [..."WWWLWWWWLLLLLLL"].map((letter, number) => {
    const level = fittedLevel(results, "easy");
    const result = { level, won: letter === "W", match: `ABCD-${number}` };
    // A reload shows an ending twice.
    results = withResult(withResult(results, result), result);
    return level[0];
  });
  assert.equal(levels.join(""), "eennnnssssnneee");
  assert.equal(results.length, 10);
});

test("only a match really won or lost against one level of bots counts", () => {
  const seats = [{ bot: null }, { bot: "easy" }, { bot: null }];
  const round = { number: 3, seats, played: true, absences: [] };
  const won = (winners, changes) =>
    resultOf("ABCD", { ...round, ...changes }, { winners, losers: [] }, 0)?.won;
  assert.deepEqual(
    [won([0]), won([1]), won([2]), won([0, 1])],
    [true, false, undefined, undefined],
  );
  for (const changes of [
    { guided: true },
    { played: false },
    { stopped_by: "host" },
    { absences: [{ seat: 0 }] },
    { seats: [seats[0], seats[2]] },
    { seats: [...seats, { bot: "strong" }] },
  ])
    assert.equal(won([0], changes), undefined);
});

function play(match, minutes) {
  const since = Date.now();
  mock.timers.tick(minutes * MINUTE_MS);
  time.countPlay(match, since);
  return since;
}

test("the play time spans matches and tabs, and begins again the next day", () => {
  time.setDailyMinutes(20);
  const since = play("ABCD-1", 8);
  time.countPlay("ABCD-1", since);
  assert.equal(time.msLeft(), 12 * MINUTE_MS);
  play("WXYZ-1", 15);
  play("WXYZ-2", 1);
  assert.deepEqual([time.isTimeUp(), time.playedToday().match], [true, "WXYZ-1"]);
  time.giveExtraTime();
  assert.equal(time.msLeft(), 15 * MINUTE_MS);
  mock.timers.tick(7 * 60 * MINUTE_MS);
  assert.equal(time.msLeft(), 20 * MINUTE_MS);
});
