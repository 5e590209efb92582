/** The players' faces, and the form that picks one. */

import { el, picture } from "../dom.js";
import { ANIMALS, LONGEST_NAME } from "../profiles/profile.js";
import { t } from "../texts.js";
import { icon, nameField } from "./controls.js";
import { notify } from "./notices.js";

/** @param {string} name */
export const isAnimal = (name) => ANIMALS.includes(name);

/** @param {string} animal @param {string} [mood] */
export function face(animal, mood = "calm") {
  return picture(`animal-${animal}-${mood}`, "portrait");
}

/**
 * An optional name above the animals. Tapping an animal gives both.
 * @param {object} form
 * @param {string} form.name
 * @param {string} [form.animal] The one in use now.
 * @param {string[]} [form.taken]
 * @param {(animal: string, name: string) => void} form.onPick
 * @param {(name: string) => void} [form.onName]
 */
export function animalForm({ name, animal, taken = [], onPick, onName }) {
  const field = nameField(t("shell.join.name"), {
    value: name,
    maxlength: LONGEST_NAME,
    enterkeyhint: "done",
    onchange: (event) => onName?.(event.target.value.trim()),
  });
  const choices = animalChoices(animal, taken, (picked, { form }) =>
    onPick(picked, form.querySelector("input").value.trim()),
  );
  /** Enter moves on to the animals, which a phone's keyboard hides. @param {any} event */
  const onsubmit = (event) => {
    event.preventDefault();
    event.currentTarget.querySelector("[data-key^=animal]:not([aria-disabled])").focus();
  };
  return el("form", { class: "animal-form", onsubmit }, field, choices);
}

/**
 * @param {string | undefined} animal The one in use now.
 * @param {string[]} taken
 * @param {(animal: string, control: any) => void} onPick
 */
export function animalChoices(animal, taken, onPick) {
  // A class may outnumber the animals: they are then shared.
  const reserved = ANIMALS.every((each) => taken.includes(each)) ? [] : taken;
  const choices = ANIMALS.map((each) => {
    const isTaken = reserved.includes(each) && each !== animal;
    const label = t(`cards.animals.${each}`);
    return el(
      "button",
      {
        type: "button",
        class: "animal-choice",
        "data-key": `animal-${each}`,
        "aria-label": isTaken ? t("shell.join.taken", { name: label }) : label,
        "aria-pressed": animal ? each === animal : null,
        "aria-disabled": isTaken || null,
        onclick: ({ currentTarget }) =>
          isTaken ? notify(t("refusals.animal_taken"), "close") : onPick(each, currentTarget),
      },
      face(each, each === animal ? "win" : "calm"),
      isTaken && icon("close"),
    );
  });
  const attributes = { class: "animal-grid", role: "group", "aria-label": t("shell.join.title") };
  return el("div", attributes, choices);
}
