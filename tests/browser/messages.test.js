// The owner of the table's messages, on a fake clock. test_messages.py runs this.
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Messages, readingTime } from "../../src/carnet/web/table/messages.js";
import { NewCards } from "../../src/carnet/web/table/new_cards.js";
import { hintHolds, refusalHolds } from "../../src/carnet/web/table/still_true.js";

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

function listen({ overheard = false } = {}) {
  const spoken = [];
  const messages = new Messages(false, {
    speak: (text) => spoken.push(text),
    announce() {},
    chime() {},
    redraw() {},
    overheard: () => overheard,
  });
  const lines = () => Object.values(messages.lines).map((line) => line?.text ?? null);
  return { messages, spoken, lines };
}

/** Seat 0's device. `become` brings a new frame. */
function seated(view) {
  const state = { frame: { stamp: [0, 0], speed: 1 }, queue: null };
  const become = (change) => {
    state.actors = [{ seat: 0, view: { legal: [], awaited: [], zones: {}, ...view, ...change } }];
  };
  become({});
  return { state, become };
}

test("a refusal hides no news, and gives the prompt back once it has been read", () => {
  const { messages, lines } = listen();
  messages.report({ text: "news" });
  messages.follow({ text: "play" }, null);
  messages.refuse({ text: "no" });
  mock.timers.tick(readingTime("no") - 1);
  assert.deepEqual(lines(), ["news", "no"]);
  mock.timers.tick(1);
  assert.deepEqual(lines(), ["news", "play"]);
});

test("a refusal goes as soon as it is false, and never shows if it is false already", () => {
  const { messages, spoken, lines } = listen();
  let waiting = true;
  const refusal = { text: "wait", holds: () => waiting };
  messages.refuse(refusal);
  messages.refuse(refusal);
  waiting = false;
  messages.dropFalse();
  messages.follow({ text: "play" }, null);
  assert.equal(messages.refuse(refusal), false);
  assert.deepEqual(lines(), [null, "play"]);
  assert.deepEqual(spoken, ["wait", "play"]);
});

test("advice stays until it is followed, and comes back if the move is refused", () => {
  const { messages, lines } = listen();
  messages.advise({ text: "lay it", action: "play 7H" });
  mock.timers.tick(60_000);
  const undo = messages.moved();
  assert.equal(messages.advised, null);
  undo();
  messages.refuse({ text: "paused" });
  mock.timers.tick(readingTime("paused"));
  assert.deepEqual([messages.advised, lines()[1]], ["play 7H", "lay it"]);
});

test("advice to wait stays long enough to be read, and a tutorial's stays on", () => {
  const { messages, lines } = listen();
  messages.advise({ text: "wait", action: null });
  mock.timers.tick(readingTime("wait") - 1);
  assert.equal(lines()[1], "wait");
  mock.timers.tick(1);
  assert.equal(lines()[1], null);
  messages.advise({ text: "watch", action: null, lasting: true });
  mock.timers.tick(60_000);
  assert.equal(lines()[1], "watch");
});

test("a new card is named without hiding the prompt, or what happens next", () => {
  const { messages, lines } = listen();
  messages.report({ text: "you fish" });
  messages.gain({ text: "a king" });
  messages.follow(null, { text: "their turn" });
  assert.deepEqual(lines(), ["you fish", "a king"]);
  messages.report({ text: "they fish" });
  messages.follow({ text: "ask" }, null);
  assert.deepEqual(lines(), ["they fish", "ask"]);
  messages.gain({ text: "a king" });
  assert.deepEqual(lines(), ["a king", "ask"]);
  messages.report({ text: "they call" });
  assert.deepEqual(lines(), ["they call", "ask"]);
});

test("nothing about a hand is said aloud where rivals can hear", () => {
  for (const overheard of [false, true]) {
    const { messages, spoken } = listen({ overheard });
    messages.follow({ text: "lay your 8", discreet: "your turn" }, null);
    messages.gain({ text: "a king" });
    messages.advise({ text: "lay the king", discreet: "", action: "play KS" });
    assert.deepEqual(spoken, overheard ? ["your turn"] : ["lay your 8", "a king", "lay the king"]);
  }
});

test("a prompt is read aloud three times, and a tutorial's step whenever it is asked for", () => {
  const { messages, spoken } = listen();
  for (let turn = 0; turn < 5; turn++) {
    messages.follow({ text: "flip" }, null);
    messages.follow(null, null);
  }
  for (const asked of [false, false, true])
    messages.advise({ text: "step", action: "flip" }, asked);
  assert.deepEqual(spoken, ["flip", "flip", "flip", "step", "step"]);
});

test("a refusal holds while what it speaks of is unchanged", () => {
  const swapping = { legal: ["swap 7H KS"], awaited: [0, 1] };
  // The refusal, the action, whether it is a race, then views: at first, still true, now false.
  const cases = [
    ["not_your_turn", "flip", false, { awaited: [1] }, { zones: { a: [] } }, { awaited: [2] }],
    ["pairs_first", "draw 0", false, { awaited: [1, 2] }, { zones: { a: [] } }, { awaited: [2] }],
    ["wait_for_top", "swap 7H KS", true, { awaited: [1] }, { zones: { a: [] } }, swapping],
    ["barred", "kems", true, swapping, { legal: ["swap 7H 9D"] }, { legal: ["kems"] }],
    ["too_late", "kems", true, { legal: ["kems"] }, swapping, { outcome: {} }],
  ];
  for (const [code, action, race, first, still, over] of cases) {
    const { state, become } = seated(first);
    const holds = refusalHolds(state, { code, details: { target: 1 } }, { seat: 0, action, race });
    become(still);
    assert.equal(holds(), true, code);
    become(over);
    assert.equal(holds(), false, code);
  }
});

test("a hint to wait outlasts the others' moves, until the table shows the player's turn", () => {
  const { state, become } = seated({ awaited: [1] });
  const holds = hintHolds(state, { seat: 0, action: null });
  become({ awaited: [2] });
  assert.equal(holds(), true);
  become({ awaited: [0], legal: ["draw"] });
  state.queue = { ahead: {} };
  assert.equal(holds(), true);
  state.queue = null;
  assert.equal(holds(), false);
});

test("each seat keeps its own new cards, which are named once, and a deal brings none", () => {
  const cards = new NewCards();
  const move = (from, to, ...moved) => ({ type: "move", from, to, cards: moved });
  const events = [move("pack", "hand/0", "2S"), move("lake", "hand/0", "KS")];
  cards.receive({ fresh: false, sides: [0, 1].map((seat) => ({ seat, events })) });
  assert.deepEqual(cards.toName(1, ["KS"]), []);
  assert.deepEqual(cards.toName(0, ["2S", "KS"]), ["KS"]);
  assert.deepEqual([cards.toName(0, ["KS"]), cards.has(0, "KS")], [[], true]);
});

/** A clue of two steps. `finish` ends the sentence being said, if the device has a voice. */
function giveClue({ voice }) {
  const spoken = [];
  let finish;
  const speak = (text, { onEnd }) => {
    spoken.push(text);
    finish = onEnd;
    return voice;
  };
  const messages = new Messages(false, { speak, announce() {}, redraw() {} });
  const clue = { text: "which?", steps: ["one", "two"], holds: () => true };
  messages.giveClue(clue);
  return { messages, clue, spoken, finish: () => finish() };
}

test("a clue counts at a child's pace with no voice, and the same mistake does not restart it", () => {
  const { messages, clue, spoken } = giveClue({ voice: false });
  mock.timers.tick(699);
  assert.equal(messages.clueStep, 1);
  mock.timers.tick(1);
  messages.giveClue(clue);
  assert.equal(messages.clueStep, 2);
  mock.timers.tick(700);
  mock.timers.tick(60_000);
  assert.deepEqual([spoken, messages.lines.todo.text], [["one", "two", "which?"], "which?"]);
});

test("a clue waits for a slow voice, but not for one that never ends", () => {
  const { messages, finish } = giveClue({ voice: true });
  mock.timers.tick(700);
  assert.equal(messages.clueStep, 1);
  finish();
  assert.equal(messages.clueStep, 2);
  mock.timers.tick(700);
  mock.timers.tick(1800);
  assert.equal(messages.clueStep, 3);
});

test("a clue stops counting once the child has found the answer", () => {
  const { messages, spoken } = giveClue({ voice: false });
  messages.moved();
  mock.timers.tick(700);
  assert.deepEqual([messages.clueStep, spoken], [null, ["one"]]);
});
