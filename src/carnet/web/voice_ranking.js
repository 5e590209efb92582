/** Which of a device's voices may read a language, best first. */

/** Apple's joke voices, known by name in Chrome and by address in Safari. */
const NOVELTY =
  /(^|\.)(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|(Pipe )?Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)$/;
/** Voices that a small child can hardly understand. */
const ROBOTIC =
  /eloquence|[Ee][Ss]peak|(^|\.)(Eddy|Flo|Fred|Grandma|Grandpa|Jacques|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)($| \()/;
/** From the best down. */
const QUALITIES = [/premium|natural|neural/i, /enhanced|siri/i];
const LOWEST_QUALITY = /super-compact/;

/** @type {(pattern: RegExp, voice: SpeechSynthesisVoice) => boolean} */
const is = (pattern, { name, voiceURI }) => pattern.test(name) || pattern.test(voiceURI);

/** Chrome on Android writes `fr_FR`, and Firefox there `fra-FRA-default`. @param {string} tag */
export function localeOf(tag) {
  const [, language = "", region = ""] =
    /^([a-z]{2})[a-z]?(?:$|[-_](?:([a-z]{2})[a-z]?(?![a-z]))?)/i.exec(tag) ?? [];
  return { language: language.toLowerCase(), region: region.toUpperCase() };
}

/**
 * A clear voice comes first, then the family's region, then quality, then the device's own choice.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language
 * @param {readonly string[]} browserLanguages
 */
export function rankVoices(voices, language, browserLanguages) {
  const regions = [
    ...browserLanguages
      .map(localeOf)
      .filter((locale) => locale.language === language && locale.region)
      .map(({ region }) => region),
    new Intl.Locale(language).maximize().region,
  ];
  /** @param {SpeechSynthesisVoice} voice @returns {boolean[]} The weightiest first. */
  const merits = (voice) => [
    ...regions.map((region) => region === localeOf(voice.lang).region),
    ...QUALITIES.map((quality) => is(quality, voice)),
    !is(LOWEST_QUALITY, voice),
    voice.default,
  ];
  /** @param {SpeechSynthesisVoice} voice */
  const score = (voice) => merits(voice).reduce((sum, merit) => 2 * sum + (merit ? 1 : 0), 0);
  const usable = voices.filter(
    (voice) =>
      voice.localService && localeOf(voice.lang).language === language && !is(NOVELTY, voice),
  );
  const clear = usable.filter((voice) => !is(ROBOTIC, voice));
  const ranked = (clear.length ? clear : usable).sort((a, b) => score(b) - score(a));
  // iOS lists a voice once for each quality that is installed.
  return ranked.filter(
    (voice) =>
      voice === ranked.find(({ name, lang }) => name === voice.name && lang === voice.lang),
  );
}
