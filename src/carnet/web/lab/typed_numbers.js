/** Reads whole numbers as people type or paste them. */

/** Between thousands: a no-break space, as a spreadsheet or this page writes it. */
const IN_A_NUMBER = /[\u00a0\u202f](?=\d{3}(?!\d))/g;

/** @param {string} text @param {number} most @returns {number | null} Nothing at all is 0. */
export function readCount(text, most) {
  const digits = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/ (?=\d{3}(?!\d))/g, "");
  return /^\d*$/.test(digits) && Number(digits) <= most ? Number(digits) : null;
}

/**
 * Several numbers. A lone comma between digits might be a decimal mark, so it parts nothing.
 * @param {string} text @param {number} most
 * @returns {{numbers: number[], wrong: string | undefined}}
 */
export function readCounts(text, most) {
  const words = text
    .replace(IN_A_NUMBER, "")
    .replace(/\p{Cf}/gu, "")
    .split(/,?[\s;]+|,$/)
    .flatMap((word) => (word.split(",").length > 2 ? word.split(",") : word))
    .filter(Boolean);
  const wrong = words.find((word) => readCount(word, most) === null);
  return { numbers: wrong ? [] : words.map((word) => readCount(word, most) ?? 0), wrong };
}
