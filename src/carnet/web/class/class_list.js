/** The ways to read a pasted class list, the likeliest first. */

import { isAllCapitals, markedName, shownNames } from "./first_names.js";
import { bare, FIRST_NAME, pastedRows, plain, SURNAME } from "./pasted_rows.js";

/** @import {FullName} from "./first_names.js" */

/**
 * @typedef {"whole" | "first_word" | "last_word"} Part Where the first name is in a cell.
 *
 * @typedef {object} Reading
 * @property {number | null} column From 0. Null reads every cell as a pupil.
 * @property {string} heading
 * @property {Part} part
 * @property {string[]} names
 * @property {string[]} skipped The lines that gave no name.
 *
 * @typedef {{at: number, heading: string, cells: string[]}} Column
 */

const SOMEONE_ELSE =
  /deuxieme|troisieme|second|middle|[23]|responsable|parent|pere|mere|enseignant|teacher|guardian/;
const NOT_A_NAME = /^(?:[fgm]|filles?|garcons?|feminin|masculin|oui|non|cp|[pmg]s|yes|no)$/;

/** A number may end a name, as it does for twins. @param {string} cell */
const isName = (cell) => /^\p{L}[^\d@]*(?: \d\d?)?$/u.test(cell) && !NOT_A_NAME.test(plain(cell));

/** @type {<T>(items: T[], test: (item: T) => unknown) => boolean} */
const mostly = (items, test) => items.filter(test).length * 2 > items.length;

/** @type {(column: Column, kind: RegExp) => boolean} */
const isHeaded = ({ heading }, kind) =>
  kind.test(plain(heading)) && !SOMEONE_ELSE.test(plain(heading));

/** @param {Column} column */
const isMarked = ({ cells }) => mostly(cells, markedName);

/** @param {Column} column */
const isFirstNames = (column) => isHeaded(column, FIRST_NAME) && !isHeaded(column, SURNAME);

/** @param {Column} column */
const isSurnames = (column) =>
  isHeaded(column, SURNAME) ? !isHeaded(column, FIRST_NAME) : mostly(column.cells, isAllCapitals);

/** Class lists are sorted by surname. @param {string[]} texts */
const isSorted = (texts) =>
  texts.length > 3 && texts.every((text, at) => !at || plain(texts[at - 1]) <= plain(text));

/** How surely a column holds first names: 2 and over is sure. @type {(column: Column, all: Column[]) => number} */
function evidence(column, all) {
  if (isHeaded(column, FIRST_NAME)) return 4;
  if (isMarked(column)) return 3;
  if (all.length === 1) return 2;
  if (isSurnames(column)) return -1;
  const before = all[all.indexOf(column) - 1];
  if (all.length === 2 && all.some(isSurnames)) return 2;
  if (before && isSurnames(before)) return 1.5;
  return isSorted(column.cells) ? 0 : 1 + Number(all.indexOf(column) === 1) / 4;
}

/** @type {(cell: string, part: Part) => FullName} */
function cut(cell, part) {
  const words = cell.split(" ");
  if (part === "whole") return { first: cell, last: "" };
  const first = (part === "first_word" ? words.shift() : words.pop()) ?? "";
  return { first, last: words.join(" ") };
}

/**
 * Where the first name may be in cells such as « Zoé Dupont », the likeliest first.
 * @param {Column} column
 * @param {string[]} unmarked
 * @returns {{parts: Part[], sure: boolean}}
 */
function partsOf(column, unmarked) {
  const isLong = (/** @type {string} */ cell) => / \p{L}[^ .]+(?: |$)/u.test(cell);
  const long = unmarked.filter(isLong);
  if (!long.length || isFirstNames(column)) return { parts: ["whole"], sure: true };
  const heading = plain(column.heading);
  const [first, last] = [heading.search(FIRST_NAME), heading.search(SURNAME)];
  const usual = long.length * 2 > column.cells.length;
  if (!usual && !isMarked(column))
    return { parts: ["whole", "first_word", "last_word"], sure: false };
  const said = first >= 0 && last >= 0;
  const marked = column.cells.filter(markedName);
  const surnameFirst = said
    ? last < first
    : marked.length
      ? mostly(marked, (cell) => !cell.startsWith(markedName(cell)?.first ?? ""))
      : isSorted(column.cells);
  /** @type {Part[]} */
  const ends = surnameFirst ? ["last_word", "first_word"] : ["first_word", "last_word"];
  return { parts: [...ends, "whole"], sure: said };
}

/**
 * @param {Column} column
 * @param {Column | undefined} surnames
 * @param {string[]} known
 */
function readColumn(column, surnames, known) {
  const unmarked = column.cells.filter((cell) => !known.includes(cell) && !markedName(cell));
  /** @type {{parts: Part[], sure: boolean}} */
  const { parts, sure } = surnames ? { parts: ["whole"], sure: true } : partsOf(column, unmarked);
  /** @type {(cell: string, row: number, part: Part) => FullName} */
  const fullName = (cell, row, part) => {
    if (known.includes(cell)) return { first: cell, last: "" };
    // A school's own list may give each pupil's other first names, after a comma.
    if (surnames || (isFirstNames(column) && cell.includes(",")))
      return { first: cell.split(/ ?,/)[0], last: surnames?.cells[row] ?? "" };
    return markedName(cell) ?? cut(cell, part);
  };
  const readings = parts.map((part) => ({
    part,
    names: shownNames(
      column.cells.flatMap((cell, row) => (isName(cell) ? [fullName(cell, row, part)] : [])),
    ),
  }));
  return { readings, sure };
}

/** @param {string[]} header @param {string[][]} rows @returns {Column[]} */
function nameColumns(header, rows) {
  const width = Math.max(0, ...rows.map((row) => row.length));
  return Array.from({ length: width }, (_, at) => ({
    at,
    heading: header[at] ?? "",
    cells: rows.map((row) => bare(row[at] ?? "")),
  })).filter(({ cells }) => mostly(cells, isName) && (cells.length < 5 || new Set(cells).size > 2));
}

/** @param {string[][]} rows */
const everyCell = (rows) =>
  rows
    .flat()
    .flatMap((cell) => cell.split(/(?:^| )(?:et|and|&) /))
    .map((cell) => bare(cell).replace(/(^\p{L}+|\p{L}{4})\.$/u, "$1"))
    .filter(isName);

/**
 * @param {string} pasted
 * @param {string[]} [known] The class's names so far, which are kept as they are.
 * @returns {{readings: Reading[], sure: boolean}} If not `sure`, the teacher must check the first.
 */
export function readClassList(pasted, known = []) {
  const { header, rows, skipped } = pastedRows(pasted);
  const columns = nameColumns(header, rows);
  const ranked = [...columns].sort((a, b) => evidence(b, columns) - evidence(a, columns));
  const byColumn = ranked.map((column) => {
    const isWhole = isMarked(column) && !isFirstNames(column);
    const others = isWhole ? [] : columns.filter((other) => other !== column);
    const isBeside = (/** @type {Column} */ other) => Math.abs(other.at - column.at) === 1;
    const surnames = others.find(isSurnames) ?? others.find((x) => !x.heading && isBeside(x));
    const lost = rows.filter((_, row) => !isName(column.cells[row]));
    const { readings, sure } = readColumn(column, surnames, known);
    const shared = {
      column: column.at,
      heading: column.heading,
      skipped: [...skipped, ...lost.map((row) => row.join(" ").trim())],
    };
    return {
      readings: readings.map((each) => ({ ...shared, ...each })),
      sure: sure && evidence(column, columns) >= 2,
    };
  });
  const scattered = readColumn({ at: 0, heading: "", cells: everyCell(rows) }, undefined, known);
  const asCells = {
    readings: scattered.readings.map((each) => ({ column: null, heading: "", skipped, ...each })),
    sure: scattered.sure && rows.length === 1,
  };
  const counts = rows.map((row) => everyCell([row]).length);
  // Names that are typed one after the other make one row, or rows of any length.
  const inColumns = columns.some((column) => isSurnames(column) || isHeaded(column, FIRST_NAME));
  const runOn = Math.max(0, ...counts) > 1 && !inColumns;
  const inPairs = columns.length === 2 && mostly(counts, (count) => count <= 2);
  const cellsFirst = runOn && (rows.length === 1 || !inPairs) && !header[1];
  const [best, ...rest] = cellsFirst ? [asCells, ...byColumn] : [...byColumn, asCells];
  const all = [best, ...rest.filter((each) => each !== asCells || runOn)]
    .flatMap(({ readings }) => /** @type {Reading[]} */ (readings))
    .filter(({ names }) => names.length);
  const isNew = (/** @type {Reading} */ reading, /** @type {number} */ at) =>
    all.findIndex(({ names }) => names.join() === reading.names.join()) === at;
  const offered = cellsFirst && rows.length === 1 ? all.filter((x) => x.column === null) : all;
  return { readings: offered.filter(isNew), sure: best.sure };
}
