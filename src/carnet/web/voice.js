/** Reading aloud, with the device's own voices only: no text ever leaves it. */

import { setting } from "./settings.js";

const RATE = 0.95;

/** @returns {SpeechSynthesis | undefined} */
const synthesis = () => globalThis.speechSynthesis;

function localVoice() {
  const language = document.documentElement.lang;
  const voices = (synthesis()?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().startsWith(language),
  );
  return (
    voices.find((voice) => voice.default) ??
    voices.find((voice) => voice.lang === navigator.language) ??
    voices[0]
  );
}

export function canSpeak() {
  return localVoice() !== undefined;
}

/**
 * Silent with no local voice. Unless `asked` for by a button, it obeys the sound and voice
 * settings, and is dropped rather than queued far behind the game.
 * @param {string} text
 * @param {{interrupt?: boolean, asked?: boolean}} [manner]
 */
export function speak(text, { interrupt = false, asked = false } = {}) {
  const voice = localVoice();
  if (!voice || !text || !(asked || (setting("sound") && setting("voice")))) return;
  if (interrupt) silence();
  else if (!asked && synthesis()?.pending) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = RATE;
  synthesis()?.speak(utterance);
}

export function silence() {
  synthesis()?.cancel();
}

/**
 * Voices load late, and iOS speaks only once it has been asked to inside a gesture.
 * @param {() => void} onVoices
 */
export function prepareVoices(onVoices) {
  synthesis()?.getVoices();
  synthesis()?.addEventListener?.("voiceschanged", onVoices);
  addEventListener("click", () => speak(" "), { capture: true, once: true });
}
