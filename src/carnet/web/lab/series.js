/** What the bars, the chart and the table show, and the colour and shape by which each is known. */

import { say } from "./wording.js";

/** @import {Lesson} from "./lesson.js" */
/** @import {Histogram} from "./types.js" */

/**
 * @typedef {object} Series
 * @property {number} variant
 * @property {number | null} category Null for a length.
 * @property {string} label With its rule, if one is compared.
 * @property {number | null} style Null if it has no line, being only what another one leaves.
 * @property {boolean} dashed
 */

const SHAPES = [
  "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
  "M-7-7h14v14h-14z",
  "M0-9 9 7h-18z",
  "M0-10 9 0 0 10-9 0z",
  "M0 9 9-7h-18z",
];
/** lab.css has this many. With the shapes, they make 30 pairs. */
const COLOURS = 6;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string | (Node | string)[])} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.flat());
  return element;
}

/** @param {Series} series */
export const colourOf = ({ style, dashed }) =>
  `colour-${style === null ? "none" : style % COLOURS}${dashed ? " dashed" : ""}`;

/** Around the origin. @param {Series} series */
export const shapeOf = ({ style }) =>
  svg("path", { class: "lab-shape", d: style === null ? "" : SHAPES[style % SHAPES.length] });

/** @param {Lesson} lesson @param {Histogram[]} seen All the games on show. @returns {Series[]} */
export function seriesOf({ description, subject }, seen) {
  const { categories, variants } = description;
  const compared = variants.length > 1;
  if (!categories.length)
    return variants.map((rule, variant) => {
      const label = rule || say("results.length");
      return { variant, category: null, label, style: variant, dashed: false };
    });
  const usual = categories.filter(({ odds }) => odds !== "rare").length;
  const oneLine = usual === 2 && (compared || subject.experiment.players === 1);
  return variants.flatMap((rule, variant) =>
    categories.flatMap(({ label: what, odds }, category) => {
      if (odds !== "likely" && !seen.some((games) => games.has(category))) return [];
      const label = compared ? say("results.with_rule", { what, rule }) : what;
      const style = oneLine ? (category ? null : variant) : category;
      return { variant, category, label, style, dashed: !oneLine && variant > 0 };
    }),
  );
}
