/** From a pupil's full name to what the tablets show: the first name, with an initial for twins. */

import { plain } from "./pasted_rows.js";

/** @typedef {{first: string, last: string}} FullName */

const MOST_INITIAL_LETTERS = 3;
const PARTICLES = /^(?:de|du|des|la|le|van|von|der|da|dos|di|el|al|ben)$/;

/** An initial, as in « Léa M. », is not a surname in capitals. @param {string} word */
const inCapitals = (word) =>
  /\p{Lu}.*\p{Lu}/u.test(word) && !/\p{Ll}{3}|^\P{Ll}*\p{Ll}$/u.test(word);

/** @param {string} text */
export const isAllCapitals = (text) => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

/**
 * « DUPONT Zoé », « Zoé de LA TOUR » or « Dupont, Zoé ». Null if nothing marks the surname.
 * @param {string} cell
 * @returns {FullName | null}
 */
export function markedName(cell) {
  const parts = cell.split(/ ?, ?/).filter(Boolean);
  if (parts.length > 1) {
    const [last, first] = isAllCapitals(parts[1]) && !isAllCapitals(parts[0]) ? [1, 0] : [0, 1];
    return { first: parts[first], last: parts[last] };
  }
  const words = cell.split(" ");
  const isLast = (/** @type {string} */ word) =>
    (inCapitals(word) && !/-\p{Lu}?\p{Ll}/u.test(word)) || PARTICLES.test(word);
  const [first, last] = [words.filter((word) => !isLast(word)), words.filter(isLast)];
  if (!first.some((word) => /\p{Ll}/u.test(word)) || !last.some(inCapitals)) return null;
  return { first: first.join(" "), last: last.join(" ") };
}

/** A name that is typed with no care for capitals gets the usual ones. @param {string} name */
function capitalised(name) {
  if (/\p{Lu}/u.test(name) && /\p{Ll}/u.test(name)) return name;
  return name.toLowerCase().replace(/(^|[- '’])\p{L}/gu, (start) => start.toUpperCase());
}

/** @type {(surname: string, letters: number) => string} */
function initial(surname, letters) {
  const start = [...surname.replace(/\P{L}/gu, "")].slice(0, letters).join("");
  return start && `${capitalised(start.toLowerCase())}.`;
}

/** The fewest letters that tell a surname from the others that differ. @type {(own: string, all: string[]) => string} */
function tellingInitial(own, all) {
  const same = (/** @type {number} */ letters) =>
    all.filter((other) => plain(initial(other, letters)) === plain(initial(own, letters))).length;
  let letters = 1;
  while (same(letters) > same(MOST_INITIAL_LETTERS)) letters++;
  return initial(own, letters);
}

/**
 * Pupils whom no initial tells apart are numbered.
 * @param {FullName[]} pupils
 * @returns {string[]}
 */
export function shownNames(pupils) {
  const names = pupils.map(({ first, last }) => {
    const surnames = pupils.filter((p) => plain(p.first) === plain(first)).map((p) => p.last);
    const mark = surnames.length > 1 ? tellingInitial(last, surnames) : "";
    return `${capitalised(first)} ${mark}`.trim();
  });
  const taken = new Set(names);
  return names.map((name) => {
    if (names.indexOf(name) === names.lastIndexOf(name)) return name;
    let number = 1;
    while (taken.has(`${name} ${number}`)) number++;
    taken.add(`${name} ${number}`);
    return `${name} ${number}`;
  });
}
