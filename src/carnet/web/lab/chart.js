/** The chart of each frequency, or mean length, as the games add up; and its table. */

import { el } from "../dom.js";
import { entry } from "../texts.js";
import { after, meanOf, roundNumbers } from "./figures.js";
import { colourOf, shapeOf, svg } from "./series.js";
import { lengthInWords, number, outOf, percent, say } from "./wording.js";

/** @import {Lesson} from "./lesson.js" */
/** @import {Series} from "./series.js" */

/** The first games, where the line swings, are each drawn; then this many points in all the width. */
const POINTS = 200;
const FIRST_GAMES = 50;
const STEPS = 5;
/** The lines' own coordinates. They are stretched, and the text is not. */
const SIDE = 1000;

/** @param {Lesson} lesson @param {Series[]} series */
export function chart({ description, run, showsPercentages }, series) {
  const { shown, values } = run;
  const width = Math.max(run.target, 10);
  const stride = Math.ceil(width / POINTS);
  const counts = Array.from({ length: shown }, (_, index) => index + 1).filter(
    (games) => games <= FIRST_GAMES || games % stride === 0 || games === shown,
  );
  const drawn = shown ? series.filter(({ style }) => style !== null) : [];
  const heights = drawn.map(({ variant, category }) =>
    after(values, variant, counts, (seen, games) =>
      category === null ? meanOf(seen) : (100 * (seen.get(category) ?? 0)) / games,
    ),
  );
  const ofShares = description.categories.length > 0;
  const top = ofShares ? 100 : roundTop(Math.max(STEPS, ...heights.flat()));
  /** @param {number} games */
  const x = (games) => games / width;
  /** @param {number} height */
  const y = (height) => 1 - height / top;
  const lines = drawn.map((one, index) => {
    const points = counts.map((games, at) =>
      [x(games), y(heights[index][at])].map((share) => (SIDE * share).toFixed(1)),
    );
    return svg("polyline", { class: `lab-line ${colourOf(one)}`, points: points.join(" ") });
  });
  const ends = drawn.map((one, index) => {
    const place = { x: inPercent(x(shown)), y: inPercent(y(heights[index].at(-1) ?? 0)) };
    return svg("svg", { class: `lab-end ${colourOf(one)}`, ...place }, shapeOf(one));
  });
  const inWords = ofShares && !showsPercentages;
  const levels = inWords
    ? entry("laboratory.chart.levels")
    : Array.from({ length: STEPS + 1 }, (_, step) => number((top * step) / STEPS));
  const title = ofShares
    ? say(inWords ? "chart.in_words" : "chart.shares")
    : say("chart.lengths", { unit: description.unit.other });
  const stretched = { viewBox: `0 0 ${SIDE} ${SIDE}`, preserveAspectRatio: "none" };
  return el(
    "figure",
    { class: "lab-chart" },
    el("figcaption", null, title),
    el(
      "div",
      { class: inWords ? "lab-plot in-words" : "lab-plot" },
      svg(
        "svg",
        { role: "img", "aria-label": say("chart.label") },
        axes(width, levels),
        svg("svg", { class: "lab-lines", ...stretched }, lines),
        ends,
      ),
    ),
    el("p", { class: "lab-note" }, say("chart.games")),
  );
}

/** @param {number} share */
const inPercent = (share) => `${(100 * share).toFixed(2)}%`;

/** The least height that holds `highest`, with a round number at each step. @param {number} highest */
const roundTop = (highest) =>
  STEPS * (roundNumbers(highest).find((step) => STEPS * step >= highest) ?? highest);

/** @param {number} width @param {string[]} levels From the bottom. */
function axes(width, levels) {
  return [
    ...levels.flatMap((label, step) => {
      const y = inPercent(1 - step / (levels.length - 1));
      return [
        svg("line", { class: step ? "lab-grid" : "lab-axis", x1: 0, x2: "100%", y1: y, y2: y }),
        svg("text", { class: "lab-y", y, dx: "-0.5em", dy: "0.35em" }, label),
      ];
    }),
    ...[0, 0.5, 1].map((share) =>
      svg(
        "text",
        { class: "lab-x", x: inPercent(share), y: "100%", dy: "1.3em" },
        number(width * share),
      ),
    ),
  ];
}

/** The chart's numbers after 1, 2, 5, 10… games. @param {Lesson} lesson @param {Series[]} series */
export function chartTable({ description, run, showsPercentages }, series) {
  const counts = [...roundNumbers(run.shown), run.shown];
  const columns = series.map(({ variant, category }) =>
    after(run.values, variant, counts, (seen, games) => {
      if (category === null)
        return say("on_average", { length: lengthInWords(meanOf(seen), description) });
      const count = seen.get(category) ?? 0;
      return outOf(count, games) + (showsPercentages ? ` (${percent(count, games)})` : "");
    }),
  );
  const headings = [say("chart.games"), ...series.map(({ label }) => label)];
  const rows = counts.map((games, row) =>
    el(
      "tr",
      null,
      el("th", { scope: "row" }, number(games)),
      columns.map((cells) => el("td", null, cells[row])),
    ),
  );
  return el(
    "div",
    { class: "lab-table", role: "region", "aria-label": say("tools.table"), tabindex: 0 },
    el("table", null, tableHead(headings), el("tbody", null, rows)),
  );
}

/** @param {string[]} headings */
export function tableHead(headings) {
  const cells = headings.map((text) => el("th", { scope: "col" }, text));
  return el("thead", null, el("tr", null, cells));
}
