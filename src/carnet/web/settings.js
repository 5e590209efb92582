/** This device's preferences. */

import { recall, remember } from "./storage.js";

const DEFAULTS = {
  /** Empty until chosen: the browser's language then decides. */
  language: "",
  sound: true,
  voice: true,
  /** Empty, or not a voice of the language: the best one is then used. */
  voiceURI: "",
  fourColour: false,
  /** `light`, `dark`, or as the device is set. */
  theme: "device",
};

/** @typedef {typeof DEFAULTS} Settings */

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @returns {Settings[Name]}
 */
export function setting(name) {
  return recall(name, DEFAULTS[name], (value) => typeof value === typeof DEFAULTS[name]);
}

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @param {Settings[Name]} value
 */
export function changeSetting(name, value) {
  remember(name, value);
}

let muted = false;

/** A teacher's order, which leaves the device's own setting as it is. @param {boolean} on */
export function muteByTeacher(on) {
  muted = on;
}

export const isMutedByTeacher = () => muted;

export const soundIsOn = () => setting("sound") && !muted;
