/** Cuts a pasted class list into cells, and sets its title and its header aside. */

/**
 * @typedef {object} PastedRows
 * @property {string[]} header Empty if there is none.
 * @property {string[][]} rows
 * @property {string[]} skipped The lines that are neither a pupil nor the header.
 */

/** @param {string} source */
const words = (source) => new RegExp(`(^|[^a-z0-9])(${source})($|[^a-z0-9])`);

export const FIRST_NAME = words("prenoms?|first ?names?|given names?|forenames?");
export const SURNAME = words("noms?|surnames?|last ?names?|family names?");
const ANY_NAME = words("eleves?|enfants?|names?|pupils?|students?|child|children");
const TITLE = words(
  "classes?|listes?|ecoles?|annee|effectifs?|total|groupes?|niveau|maternelle|elementaire|section" +
    "|enseignante?s?|maitresse|professeure?|mme|madame|monsieur|eleves|filles|garcons|edite|page \\d+" +
    "|class|list|school|year|grade|teacher|mrs?|pupils|students|girls|boys|cm ?[12]|ce ?[12]|cp|[pmg]s",
);
const BULLET = /^(?:\d{1,2}\s*[-–.)/:]\s*|\d{1,2}\s+|[-–—•*·▪◦☐]\s*)(?=\p{L})/u;
const ASIDE = /\s*\([^)]*\)/g;
const BIRTHDAY = /\s+(?:[-–]\s+)?(?:n[ée]e? le\s+)?\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}.*/u;

/** Without accents or capitals. @param {string} text */
export const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {string} cell */
const tidy = (cell) =>
  cell
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

/** What a cell holds besides a number in the list, a remark or a birthday. @param {string} cell */
export const bare = (cell) => cell.replace(BULLET, "").replace(ASIDE, "").replace(BIRTHDAY, "");

/** A comma is the last choice, since a spreadsheet's cells may hold some. @param {string} text */
function separatorOf(text) {
  const lines = text.replace(/"[^"]*"/g, "").split("\n");
  const count = (/** @type {string} */ mark) => lines.filter((line) => line.includes(mark)).length;
  const marks = ["\t", ";", "|", ","];
  const most = Math.max(...marks.map(count));
  return marks.find((mark) => count(mark) * 2 > most) ?? "\t";
}

/** @param {string} text @param {string} separator @returns {string[][]} */
function split(text, separator) {
  const end = `[${separator}\\n]`;
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${separator}\\n]*))(${end})`, "gy");
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, unquoted, after] of `${text}\n`.matchAll(cell)) {
    rows[rows.length - 1].push(tidy(quoted?.replaceAll('""', '"') ?? unquoted));
    if (after === "\n") rows.push([]);
  }
  return rows;
}

/** @param {string[]} row */
const filled = (row) => row.filter(Boolean);

/** « Nom de la classe : CE1 » and « Liste des élèves » are titles. @param {string[]} row */
function isHeader(row) {
  const cells = filled(row).map(plain);
  const named = cells.filter((cell) =>
    [FIRST_NAME, SURNAME, ANY_NAME].some((kind) => cell.search(kind) === 0),
  );
  return named.some((cell) => !/[\d:]|liste? |classe|ecole/.test(cell));
}

/** A pupil's row may name the class, but then it has two other cells, or all rows do. @type {(row: string[], rows: string[][]) => boolean} */
function isTitle(row, rows) {
  const cells = row.map(bare);
  const titled = (/** @type {string} */ cell) => TITLE.test(plain(cell)) || /\d{4}|:$/.test(cell);
  const isUsual = (/** @type {number} */ column) =>
    row.length > 1 && rows.filter((each) => titled(each[column] ?? "")).length * 2 > rows.length;
  const others = cells.filter((cell) => /\p{L}{2}|\p{Lo}/u.test(cell) && !titled(cell));
  if (!others.length) return true;
  return others.length < 2 && cells.some((cell, column) => titled(cell) && !isUsual(column));
}

/** A first line that stands apart from a list that has no other gap. @param {string[][]} lines */
function loneFirstLine(lines) {
  const shape = lines.map((row) => "_1"[filled(row).length] ?? "x").join("");
  return /^_*1_+[1x]{3,}_*$/.test(shape) ? lines[shape.indexOf("1")] : null;
}

/** @param {string} pasted @returns {PastedRows} */
export function pastedRows(pasted) {
  const text = pasted
    .normalize("NFC")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/^\uFEFF?(sep=.\n)?/, "");
  const lines = split(text, separatorOf(text));
  const all = lines.filter((row) => row.some((cell) => /[\p{L}\d]/u.test(cell)));
  const headerAt = all.slice(0, Math.max(6, all.length / 2)).findIndex(isHeader);
  const below = all.slice(headerAt + 1).filter((row) => !isHeader(row));
  const lone = loneFirstLine(lines);
  const rows = below.filter((row) => row !== lone && !isTitle(row, below));
  const skipped = all.filter((row, at) => at !== headerAt && !rows.includes(row));
  return {
    header: all[headerAt] ?? [],
    rows,
    skipped: skipped.map((row) => filled(row).join(" ")),
  };
}
