/** Reading aloud, with the device's own voices only: no text ever leaves it. */

import { onGesture } from "./gestures.js";
import { isMutedByTeacher, setting, soundIsOn } from "./settings.js";
import { rankVoices } from "./voice_ranking.js";

const RATE = 0.95;
/** A sentence that has waited longer than this for the voices to load may no longer be true. */
const LONGEST_WAIT_MS = 5000;

/** An utterance has started, so the browser now lets the page speak outside a gesture. */
let unlocked = false;
/** The silent utterance that unlocks, until the browser is done with it. @type {SpeechSynthesisUtterance | null} */
let unlocking = null;
/** The latest sentence that found no voice. @type {{text: string, at: number} | null} */
let unsaid = null;

/** @returns {SpeechSynthesis | undefined} */
const synthesis = () => globalThis.speechSynthesis;

const wanted = () => soundIsOn() && setting("voice");

/** Those that can read the page's language, best first. */
export function voices() {
  const installed = synthesis()?.getVoices() ?? [];
  return rankVoices(installed, document.documentElement.lang, navigator.languages);
}

/** @returns {SpeechSynthesisVoice | undefined} */
export function currentVoice() {
  const ranked = voices();
  return ranked.find(({ voiceURI }) => voiceURI === setting("voiceURI")) ?? ranked[0];
}

export function canSpeak() {
  return currentVoice() !== undefined;
}

/** @param {string} text @param {SpeechSynthesisVoice | undefined} voice */
function utteranceOf(text, voice) {
  const utterance = new SpeechSynthesisUtterance(text);
  if (voice) {
    utterance.voice = voice;
    // Android goes by the language alone, which must be a proper tag.
    utterance.lang = voice.lang.replace(/_#.*/, "").replaceAll("_", "-");
  }
  utterance.rate = RATE;
  utterance.onstart = () => {
    unlocked = true;
  };
  return utterance;
}

/**
 * Silent with no local voice. Unless `asked` for by a button, it obeys the sound and voice
 * settings, and is dropped rather than queued far behind the game.
 * @param {string} text
 * @param {{interrupt?: boolean, asked?: boolean, onEnd?: () => void}} [manner]
 * @returns {boolean} Whether it will be said.
 */
export function speak(text, { interrupt = false, asked = false, onEnd } = {}) {
  if (!text || isMutedByTeacher() || !(asked || wanted())) return false;
  const voice = currentVoice();
  if (interrupt || (voice && unlocking)) silence();
  else if (voice && !asked && synthesis()?.pending) return false;
  unsaid = voice ? null : { text, at: Date.now() };
  if (!voice) return false;
  const utterance = utteranceOf(text, voice);
  if (onEnd) utterance.onend = utterance.onerror = onEnd;
  synthesis()?.speak(utterance);
  return true;
}

export function silence() {
  unsaid = unlocking = null;
  synthesis()?.cancel();
}

/** iOS speaks only once it has been asked to inside a gesture, and drops other requests unheard. */
function unlock() {
  const speech = synthesis();
  if (!speech || unlocked || !wanted() || speech.speaking || speech.pending) return;
  const voice = currentVoice();
  const voicesLoaded = speech.getVoices().length > 0;
  if (voicesLoaded && !voice) return;
  const utterance = utteranceOf(" ", voice);
  utterance.volume = 0;
  utterance.onend = utterance.onerror = () => {
    if (unlocking === utterance) unlocking = null;
  };
  unlocking = utterance;
  speech.speak(utterance);
}

/** @param {() => void} onVoices Voices load late. */
export function prepareVoices(onVoices) {
  synthesis()?.getVoices();
  // Before Safari 16 it sends no events.
  synthesis()?.addEventListener?.("voiceschanged", () => {
    if (unsaid && canSpeak() && Date.now() - unsaid.at < LONGEST_WAIT_MS) speak(unsaid.text);
    onVoices();
  });
  onGesture(unlock);
}
