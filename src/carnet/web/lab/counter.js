/** A number that is raised by touching its label, or typed in. */

import { el, picture } from "../dom.js";
import { tapped } from "../screens/controls.js";
import { notify } from "../screens/notices.js";
import { readCount } from "./typed_numbers.js";
import { number, say } from "./wording.js";

const MOST = 9999;

/**
 * @param {{key: string, label: string, fieldLabel: string, picture?: string}} caption
 * @param {number[]} counts It changes `counts[index]`.
 * @param {number} index
 * @param {() => void} onChange
 */
export function counter({ key, label, fieldLabel, picture: symbol }, counts, index, onChange) {
  /** @param {number} count */
  const set = (count) => {
    counts[index] = Math.min(Math.max(count, 0), MOST);
    onChange();
  };
  /** @type {(name: string, by: number, look: string, ...content: any[]) => HTMLElement} */
  const step = (name, by, look, ...content) => {
    const onclick = (/** @type {any} */ { currentTarget }) => {
      set(counts[index] + by);
      // A field that has been typed in no longer follows its attribute.
      currentTarget.parentElement.querySelector("input").value = counts[index];
    };
    const aria = { "aria-label": say(`own.one_${name}`, { what: label }) };
    const attributes = { type: "button", class: look, "data-key": `${key}-${name}`, onclick };
    return tapped("steps", el("button", { ...attributes, ...aria }, ...content));
  };
  const field = el("input", {
    class: "field",
    "data-key": key,
    "aria-label": fieldLabel,
    inputmode: "numeric",
    autocomplete: "off",
    value: counts[index],
    onfocus: ({ target }) => target.select(),
    oninput: ({ target }) => set(readCount(target.value, MOST) ?? counts[index]),
    onchange: ({ target }) => {
      if (readCount(target.value, MOST) === null)
        notify(say("own.not_a_count", { typed: target.value.slice(0, 20), most: number(MOST) }));
      target.value = counts[index];
    },
  });
  return el(
    "li",
    { class: counts[index] ? "lab-counter counted" : "lab-counter", "data-key": `${key}-row` },
    step("more", 1, "btn", symbol ? picture(symbol, "lab-card") : null, el("span", null, label)),
    field,
    step("less", -1, "round-btn", "−"),
  );
}
