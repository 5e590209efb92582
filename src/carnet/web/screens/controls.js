/** Buttons, switches and choices. Each has a `key`, by which it keeps its focus across updates. */

import { el, picture } from "../dom.js";
import { changeSetting, isMutedByTeacher, setting } from "../settings.js";
import { playSound } from "../sound.js";
import { t } from "../texts.js";
import { silence } from "../voice.js";
import { refresh } from "./app.js";

/** @import {Attribute, Child} from "../dom.js" */

/** More choices than this are stepped through rather than all laid out. */
const MOST_CHIPS = 6;

/** @param {string} name */
export function icon(name) {
  return picture(`icon-${name}`, "glyph");
}

/**
 * @param {string} key
 * @param {string} iconName
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [look] `main`, `sun`, `quiet`, `tall`: see controls.css.
 */
export function button(key, iconName, label, onclick, look = "") {
  const attributes = { type: "button", class: `btn ${look}`, "data-key": key, onclick };
  return el("button", attributes, icon(iconName), el("span", null, label));
}

/**
 * @param {string} key
 * @param {string} iconName
 * @param {string} label
 * @param {(() => unknown) | null} onclick Null when it has nothing to do: it stays focusable.
 */
export function iconButton(key, iconName, label, onclick) {
  const aria = { "aria-label": label, "aria-disabled": onclick ? null : true, title: label };
  const attributes = { type: "button", class: "round-btn", "data-key": key, ...aria, onclick };
  return el("button", attributes, icon(iconName));
}

/**
 * Tells tap_guard.js that a button is `careful` (no run of taps may spill onto it), or that it
 * `steps` (each tap counts, however fast).
 * @type {(manner: "careful" | "steps", control: HTMLElement) => HTMLElement}
 */
export function tapped(manner, control) {
  control.dataset.tap = manner;
  return control;
}

/** @param {() => unknown} onclick */
export const homeButton = (onclick) => iconButton("home", "home", t("shell.home.title"), onclick);

/**
 * Pictures that a screen reader reads as `label`.
 * @type {(className: string | null, label: string, ...content: Child[]) => HTMLElement}
 */
export const labelled = (className, label, ...content) =>
  el("span", { class: className, role: "img", "aria-label": label }, content);

/** @type {(key: string, label: string, on: boolean, onclick: (() => unknown) | null) => HTMLElement} */
export function chip(key, label, on, onclick) {
  const attributes = { type: "button", class: "chip", "data-key": key, "aria-pressed": on };
  return el("button", { ...attributes, onclick }, on && icon("check"), label);
}

/** @type {(label: string, attributes: Record<string, Attribute>) => HTMLElement} */
export function nameField(label, attributes) {
  const typing = { autocomplete: "off", autocapitalize: "words", spellcheck: "false" };
  const input = el("input", { class: "field", "data-key": "name", ...typing, ...attributes });
  return el("label", { class: "labelled" }, label, input);
}

export function soundButton() {
  if (isMutedByTeacher()) return iconButton("sound", "sound-off", t("class.pupil.muted"), null);
  const on = setting("sound");
  const label = t(on ? "shell.preferences.mute" : "shell.preferences.unmute");
  return iconButton("sound", on ? "sound-on" : "sound-off", label, () => {
    changeSetting("sound", !on);
    silence();
    playSound("turn");
    refresh();
  });
}

/** @param {string} text @param {string} [className] */
export function screenTitle(text, className) {
  return el("h1", { class: className, tabindex: -1 }, text);
}

/** @param {...(Child | Child[])} buttons */
export function buttonRow(...buttons) {
  return el("div", { class: "btn-row" }, ...buttons);
}

/** @typedef {{key: string, label: string, help?: string, icon?: string}} Caption */

/** @param {Caption} caption */
function captioned({ label, help, icon: iconName }) {
  return el(
    "span",
    { class: "caption" },
    iconName ? icon(iconName) : null,
    el("span", null, el("strong", null, label), help ? el("small", null, help) : null),
  );
}

/** @param {Caption} caption @param {boolean} on @param {(on: boolean) => unknown} onChange */
export function toggle(caption, on, onChange) {
  return el(
    "button",
    {
      type: "button",
      class: "setting toggle",
      role: "switch",
      "data-key": caption.key,
      "aria-checked": on,
      onclick: () => onChange(!on),
    },
    captioned(caption),
    el("span", { class: "toggle-track" }, icon(on ? "check" : "close")),
  );
}

/**
 * One value among several.
 * @template T
 * @param {Caption} caption
 * @param {T[]} values
 * @param {T | undefined} current
 * @param {(value: T) => string} describe
 * @param {(value: T) => unknown} onChange
 */
export function choice(caption, values, current, describe, onChange) {
  const { key, label } = caption;
  const at = current === undefined ? -1 : values.indexOf(current);
  /** @param {number} index */
  const pick = (index) => (index in values ? () => onChange(values[index]) : null);
  const chips = () =>
    values.map((value, index) =>
      chip(`${key}-${value}`, describe(value), index === at, pick(index)),
    );
  const stepper = () => [
    tapped("steps", iconButton(`${key}-previous`, "previous", t("shell.previous"), pick(at - 1))),
    el("output", { class: "stepped" }, current === undefined ? "" : describe(current)),
    tapped("steps", iconButton(`${key}-next`, "next", t("shell.next"), pick(at + 1))),
  ];
  return el(
    "div",
    { class: "setting", "data-key": key, role: "group", "aria-label": label },
    captioned(caption),
    el("div", { class: "chips" }, values.length > MOST_CHIPS ? stepper() : chips()),
  );
}

/** @param {string} key @param {string} title @param {...(Child | Child[])} children */
export function part(key, title, ...children) {
  return el("section", { class: "part", "data-key": key }, el("h3", null, title), ...children);
}
