/** Soft synthesised sounds: paper for the cards, a wooden xylophone for the rest. */

import { onGesture } from "./gestures.js";
import { soundIsOn } from "./settings.js";

const VOLUME = 0.5;
const SCALE = "C C# D D# E F F# G G# A A# B".split(" ");
const C0 = 16.35;
const SHORTEST_REPEAT_S = 0.04;
const [G3, C4, E4, G4, A4, C5, E5, G5, C6] = [196, 262, 330, 392, 440, 523, 659, 784, 1047];

/** @type {AudioContext | null} */
let audio = null;
/** @type {AudioBuffer | null} */
let noise = null;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

/** @satisfies {Record<string, (audio: AudioContext) => void>} */
const SOUNDS = {
  deal: (audio) => rustle(audio, 0, 0.07, 2400, 0.25),
  flip: (audio) => rustle(audio, 0, 0.1, 1700, 0.35),
  place: (audio) => {
    rustle(audio, 0, 0.05, 900, 0.35);
    note(audio, 0, G3, 0.08, 0.2);
  },
  take: (audio) => rustle(audio, 0, 0.28, 1300, 0.3),
  shuffle: (audio) => {
    for (let card = 0; card < 9; card++) rustle(audio, card * 0.05, 0.05, 1800 + card * 90, 0.2);
  },
  call: (audio) => tune(audio, [G5, C6], 0.06, 0.3),
  right: (audio) => tune(audio, [C5, E5, G5], 0.08, 0.35),
  wrong: (audio) => tune(audio, [E4, C4], 0.14, 0.3),
  turn: (audio) => tune(audio, [G4, C5], 0.1, 0.3),
  win: (audio) => tune(audio, [C5, E5, G5, C6, G5, C6], 0.13, 0.6),
  lose: (audio) => tune(audio, [A4, G4, E4, G4], 0.2, 0.55),
  tick: (audio) => note(audio, 0, G5, 0.06, 0.12),
};

/** @typedef {keyof typeof SOUNDS} SoundName */

/** Null when muted, before the first touch, or where audio is blocked. */
const audible = () => (audio?.state === "running" && soundIsOn() ? audio : null);

/** @param {SoundName} name */
export function playSound(name) {
  const audio = audible();
  if (!audio) return;
  if (audio.currentTime - (lastPlayed.get(name) ?? -1) < SHORTEST_REPEAT_S) return;
  lastPlayed.set(name, audio.currentTime);
  SOUNDS[name](audio);
}

/** @param {string} notes Such as `C5 F#5 - G5`, where a dash is a rest. @param {number} noteMs */
export function playTune(notes, noteMs) {
  const audio = audible();
  if (!audio) return;
  for (const [index, name] of notes.split(" ").entries()) {
    if (name === "-") continue;
    const semitones = SCALE.indexOf(name.slice(0, -1)) + 12 * Number(name.slice(-1));
    note(audio, (index * noteMs) / 1000, C0 * 2 ** (semitones / 12), 0.4, 0.3);
  }
}

/**
 * On iOS, only `playback` is heard with the silent switch on, and only `ambient` lets other apps'
 * music go on. So our own sound button decides.
 */
function followSoundSetting() {
  // compat audioSession: it is left alone where there is none.
  const { audioSession } = /** @type {Navigator & {audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = soundIsOn() ? "playback" : "ambient";
}

/** Browsers start audio only inside a gesture, and suspend it again when a phone sleeps. */
export function unlockSoundOnGestures() {
  onGesture(() => {
    try {
      followSoundSetting();
      audio ??= new AudioContext();
      if (audio.state !== "running") audio.resume().catch(() => {});
    } catch {
      // The game goes on without audio: every sound is also shown.
    }
  });
}

/**
 * A quick rise and a natural decay, so that nothing clicks.
 * @param {AudioContext} audio
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {{delay: number, seconds: number, level: number}} shape
 */
function strike(audio, source, output, { delay, seconds, level }) {
  const start = audio.currentTime + delay;
  const envelope = audio.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(level * VOLUME, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** @type {(audio: AudioContext, delay: number, hertz: number, seconds: number, level: number) => void} */
const note = (audio, delay, hertz, seconds, level) => {
  // A wooden bar's first overtone lies two octaves up and dies early.
  for (const [multiple, share] of [
    [1, 1],
    [4, 0.15],
  ]) {
    const bar = audio.createOscillator();
    bar.frequency.value = hertz * multiple;
    strike(audio, bar, bar, { delay, seconds: seconds / multiple, level: level * share });
  }
};

/** @type {(audio: AudioContext, notes: number[], step: number, seconds: number) => void} */
const tune = (audio, notes, step, seconds) => {
  for (const [index, hertz] of notes.entries()) note(audio, index * step, hertz, seconds, 0.3);
};

/** @type {(audio: AudioContext, delay: number, seconds: number, hertz: number, level: number) => void} */
const rustle = (audio, delay, seconds, hertz, level) => {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }
  const paper = audio.createBufferSource();
  paper.buffer = noise;
  const filter = audio.createBiquadFilter();
  filter.type = "bandpass";
  filter.frequency.value = hertz;
  strike(audio, paper, paper.connect(filter), { delay, seconds, level });
};
