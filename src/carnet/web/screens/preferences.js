/** Language, voice and colours: this device's own, and what they change on the page. */

import { fetchSprite, fetchTexts } from "../api.js";
import { el } from "../dom.js";
import { changeSetting, setting } from "../settings.js";
import { language, t, useTexts } from "../texts.js";
import { canSpeak } from "../voice.js";
import { refresh } from "./app.js";
import { button, choice, iconButton, toggle } from "./controls.js";
import { notify } from "./notices.js";
import { openSheet } from "./sheets.js";
import { voiceChoice } from "./voice_choice.js";

const LANGUAGES = ["fr", "en"];
/** By theme. @type {Record<string, string>} */
const DARK_MEDIA = { device: "(prefers-color-scheme: dark)", light: "not all", dark: "all" };
const THEMES = Object.keys(DARK_MEDIA);

const wantedTheme = () => (THEMES.includes(setting("theme")) ? setting("theme") : "device");

function wantedLanguage() {
  const codes = [setting("language"), ...navigator.languages].map((tag) => tag.slice(0, 2));
  return codes.find((code) => LANGUAGES.includes(code)) ?? document.documentElement.lang;
}

export function cardStyle() {
  return { lang: wantedLanguage(), fourColour: setting("fourColour") };
}

/** The dark colours are a style sheet of their own, which applies when its `media` matches. */
function applyTheme() {
  const theme = wantedTheme();
  document.getElementById("dark-theme")?.setAttribute("media", DARK_MEDIA[theme]);
  const scheme = theme === "device" ? "light dark" : theme;
  document.querySelector("meta[name=color-scheme]")?.setAttribute("content", scheme);
}

export async function applyPreferences() {
  applyTheme();
  const style = cardStyle();
  const [sprite, texts] = await Promise.all([fetchSprite(style), fetchTexts(style.lang)]);
  useTexts(style.lang, texts);
  const symbols = new DOMParser().parseFromString(sprite, "image/svg+xml").documentElement;
  document.getElementById("sprite")?.replaceChildren(symbols);
  document.documentElement.lang = language();
  document.title = t("shell.title");
}

/** @type {typeof changeSetting} */
const change = (name, value) => {
  changeSetting(name, value);
  applyPreferences().then(refresh, () => notify(t("shell.link.try_again")));
};

export function otherLanguageButton() {
  const other = LANGUAGES[(LANGUAGES.indexOf(language()) + 1) % LANGUAGES.length];
  const name = t(`shell.languages.${other}`);
  const control = button("language", "language", name, () => change("language", other), "quiet");
  control.lang = other;
  return control;
}

export function preferenceControls() {
  return [
    choice(
      { key: "language", icon: "language", label: t("shell.preferences.language") },
      LANGUAGES,
      language(),
      (code) => t(`shell.languages.${code}`),
      (code) => change("language", code),
    ),
    toggle(
      {
        key: "voice",
        icon: "voice",
        label: t("shell.preferences.voice"),
        help: t(canSpeak() ? "shell.preferences.voice_help" : "shell.preferences.no_voice"),
      },
      setting("voice"),
      (on) => {
        changeSetting("voice", on);
        refresh();
      },
    ),
    voiceChoice(),
    toggle(
      {
        key: "four-colour",
        icon: "eye",
        label: t("shell.preferences.four_colour"),
        help: t("shell.preferences.four_colour_help"),
      },
      setting("fourColour"),
      (on) => change("fourColour", on),
    ),
    choice(
      { key: "theme", icon: "lightbulb", label: t("shell.preferences.theme") },
      THEMES,
      wantedTheme(),
      (theme) => t(`shell.preferences.themes.${theme}`),
      (theme) => {
        changeSetting("theme", theme);
        applyTheme();
        refresh();
      },
    ),
  ];
}

export const preferencesButton = () =>
  iconButton("preferences", "settings", t("shell.preferences.title"), openPreferences);

function openPreferences() {
  openSheet({
    name: "preferences",
    title: () => t("shell.preferences.title"),
    body: () => [el("div", { class: "part" }, preferenceControls())],
  });
}
