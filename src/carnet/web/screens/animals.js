/** The players' faces, and the form that picks one. */

import { el, picture } from "../dom.js";
import { setting } from "../settings.js";
import { t } from "../texts.js";
import { nameField } from "./controls.js";

const ANIMALS = "fox bear rabbit cat owl frog panda pig lion mouse koala dog".split(" ");
const LONGEST_NAME = 20;

export function myAnimal() {
  return ANIMALS.includes(setting("animal")) ? setting("animal") : ANIMALS[0];
}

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
  // A class may outnumber the animals: they are then shared.
  const reserved = ANIMALS.every((each) => taken.includes(each)) ? [] : taken;
  const choices = ANIMALS.map((each) =>
    el(
      "button",
      {
        type: "button",
        class: "animal-choice",
        "data-key": `animal-${each}`,
        "aria-label": t(`cards.animals.${each}`),
        "aria-pressed": animal ? each === animal : null,
        disabled: reserved.includes(each) && each !== animal,
        onclick: (event) => {
          const typed = event.currentTarget.closest(".animal-form").querySelector("input");
          onPick(each, typed.value.trim());
        },
      },
      face(each, each === animal ? "win" : "calm"),
    ),
  );
  return el(
    "div",
    { class: "animal-form" },
    field,
    el(
      "div",
      { class: "animal-grid", role: "group", "aria-label": t("shell.join.title") },
      choices,
    ),
  );
}
