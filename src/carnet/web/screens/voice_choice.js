/** The choice of a voice, among the preferences. */

import { changeSetting } from "../settings.js";
import { language, t } from "../texts.js";
import { currentVoice, speak, voices } from "../voice.js";
import { localeOf } from "../voice_ranking.js";
import { refresh } from "./app.js";
import { choice } from "./controls.js";

/** « Microsoft Hortense - French (France) » becomes « Hortense (France) ». @param {SpeechSynthesisVoice} voice */
function nameOf(voice) {
  const name = voice.name.replace(/^Microsoft | Desktop| - .*/g, "");
  const { region } = localeOf(voice.lang);
  const place = region && new Intl.DisplayNames([language()], { type: "region" }).of(region);
  return !place || name.includes(place) ? name : `${name} (${place})`;
}

/** Null when there is nothing to choose. Each voice introduces itself when it is picked. */
export function voiceChoice() {
  const all = voices();
  if (all.length < 2) return null;
  const ranks = [...all.keys()];
  const current = currentVoice()?.voiceURI;
  return choice(
    { key: "which-voice", icon: "voice", label: t("shell.preferences.which_voice") },
    ranks,
    ranks.find((rank) => all[rank].voiceURI === current),
    (rank) => nameOf(all[rank]),
    (rank) => {
      changeSetting("voiceURI", all[rank].voiceURI);
      speak(t("shell.preferences.voice_sample"), { interrupt: true, asked: true });
      refresh();
    },
  );
}
