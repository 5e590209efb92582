// The laboratory's arithmetic, its typed numbers and its run. test_laboratory.py runs this.
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { meanRange, perHundred, shareRange } from "../../src/carnet/web/lab/figures.js";
import { Run } from "../../src/carnet/web/lab/run.js";
import { readCount, readCounts } from "../../src/carnet/web/lab/typed_numbers.js";

beforeEach(() => mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] }));
afterEach(() => mock.timers.reset());

test("a count and the rest add up to 100", () => {
  for (const games of [3, 16, 80, 2000, 10_000])
    for (let count = 0; count <= games; count++)
      assert.equal(10 * perHundred(count, games) + 10 * perHundred(games - count, games), 1000);
  assert.deepEqual([perHundred(68, 200), perHundred(1, 10_000)], [34, 0.1]);
});

test("the intervals are Wilson's and the normal one", () => {
  const rounded = (ends) => ends.map((end) => end.toFixed(3));
  const lengths = (games) => new Map([10, 20].map((length) => [length, games]));
  assert.deepEqual(rounded(shareRange(68, 200)), ["0.278", "0.408"]);
  assert.deepEqual(rounded(meanRange(lengths(15))), ["13.180", "16.820"]);
  assert.equal(meanRange(lengths(14)), null);
});

test("numbers are read as they are typed or pasted, or else named", () => {
  for (const typed of ["1200", " 1 200 ", "1\u202f200", "\ufeff１２００", "01200"])
    assert.equal(readCount(typed, 9999), 1200, typed);
  for (const typed of ["1,2", "1.200", "-3", "1e3", "douze", "10000"])
    assert.equal(readCount(typed, 9999), null, typed);
  for (const typed of ["12 130 7", "12, 130, 7,", "12,130,7", "12;130;7", "12\t130\r\n\r\n7\n"])
    assert.deepEqual(readCounts(typed, 999).numbers, [12, 130, 7], typed);
  assert.deepEqual(readCounts("1\u00a0200 3", 9999).numbers, [1200, 3]);
  assert.deepEqual(readCounts("4 12,5", 999), { numbers: [], wrong: "12,5" });
});

/** A host that takes 100 ms for ten games, after throwing each of `problems`. */
function slowRun(...problems) {
  const starts = [];
  const play = async (start) => {
    await new Promise((then) => setTimeout(then, 100));
    if (start && problems.length) throw problems.shift();
    starts.push(start);
    return { games: Array(10).fill([]), values: Array(10).fill([0]) };
  };
  return { run: new Run(play, 5000, () => {}), starts };
}

async function wait(ms) {
  for (let waited = 0; waited < ms; waited += 20) {
    mock.timers.tick(20);
    await new Promise(setImmediate);
  }
}

test("a run stops when told, or at its limit, and goes on from there", async () => {
  const { run, starts } = slowRun();
  run.playTo(10_000, 0);
  run.playTo(10_000, 0);
  await wait(1000);
  run.stop();
  await wait(1000);
  assert.deepEqual([run.shown, starts.length], [90, 11]);
  run.playTo(10_000, 0);
  await wait(6000);
  assert.deepEqual([run.running, run.problem], [false, "time"]);
  assert.deepEqual(
    starts,
    [...starts.keys()].map((batch) => 10 * batch),
  );
});

test("a busy host is asked again, and a failure loses no game", async () => {
  const failure = new Error("gone");
  const { run } = slowRun({ busy: true }, failure);
  run.playTo(100, 3000);
  await wait(2000);
  assert.deepEqual([run.shown, run.problem], [10, failure]);
  run.playTo(100, 0);
  await wait(2000);
  assert.deepEqual([run.shown, run.problem], [100, null]);
});
