/** A player's helps: the controls that set them, and the badges by which all can see them. */

import { el } from "../dom.js";
import { CHILD_HEAD_START_MS, HEAD_STARTS_MS } from "../profiles/profile.js";
import { language, t } from "../texts.js";
import { choice, icon, part, toggle } from "./controls.js";

/** @import {GameInfo, Helps} from "../types.js" */

/** @type {[keyof Helps, string][]} */
const ICONS = [
  ["lit", "lightbulb"],
  ["lift", "lift"],
  ["auto", "wand"],
  ["more_time", "hourglass"],
  ["head_start_ms", "bolt"],
  ["judge", "scales"],
];

/** @param {number} ms */
function headStartName(ms) {
  if (!ms) return t("shell.helps.no_head_start");
  if (ms === CHILD_HEAD_START_MS) return t("shell.helps.suggested");
  return t("shell.helps.seconds", { seconds: (ms / 1000).toLocaleString(language()) });
}

/** The helps that a game offers. @param {GameInfo} info */
const offeredIn = (info) => ICONS.filter(([name]) => name !== "judge" || info.judge);

/**
 * @param {GameInfo} info
 * @param {Helps} helps
 * @param {(changed: Partial<Helps>) => unknown} onChange
 */
export function helpControls(info, helps, onChange) {
  const controls = offeredIn(info).map(([name, iconName]) => {
    const caption = {
      key: `help-${name}`,
      icon: iconName,
      label: t(`shell.helps.${name}.name`),
      help: t(`shell.helps.${name}.help`),
    };
    const value = helps[name];
    /** @param {boolean | number} picked */
    const set = (picked) => onChange({ [name]: picked });
    return typeof value === "boolean"
      ? toggle(caption, value, set)
      : choice(caption, HEAD_STARTS_MS, value, headStartName, set);
  });
  return part("helps", t("shell.helps.title"), controls);
}

/** @param {string} iconName @param {string} label */
export function badge(iconName, label) {
  const attributes = { class: "mark", role: "img", "aria-label": label, title: label };
  return el("span", attributes, icon(iconName));
}

/** @param {GameInfo} info @param {Helps} helps */
export function helpBadges(info, helps) {
  return offeredIn(info)
    .filter(([name]) => helps[name])
    .map(([name, iconName]) => badge(iconName, t(`shell.helps.${name}.name`)));
}
