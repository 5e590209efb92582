/** The counts so far, in words and as bars, with the class's own under the bots'. */

import { el, picture } from "../dom.js";
import { gamesIn, meanOf, meanRange, shareRange } from "./figures.js";
import { colourOf, shapeOf, svg } from "./series.js";
import {
  gamesInWords,
  lengthInWords,
  number,
  outOf,
  percent,
  percentSign,
  say,
} from "./wording.js";

/** @import {Child} from "../dom.js" */
/** @import {Lesson} from "./lesson.js" */
/** @import {Series} from "./series.js" */
/** @import {Histogram} from "./types.js" */

/** @typedef {{share: number, lines: Child[][], range: string | null}} Reading */

/** Up to this many games, a bar has a cell for each, which a child can count. */
const MOST_CELLS = 30;

/** @type {(lesson: Lesson, series: Series[], bots: Histogram[], own: Histogram[]) => HTMLElement} */
export function bars(lesson, series, bots, own) {
  const { categories, variants } = lesson.description;
  const longest = Math.max(1, ...[...bots, ...own].filter(gamesIn).map(meanOf));
  const withClass = own.some(gamesIn);
  /** @type {(one: Series, whose: "bots" | "class", games: Histogram) => Child} */
  const bar = ({ category }, whose, games) => {
    if (!gamesIn(games)) return whose === "bots" && drawnBar(whose, 0, 0);
    const { share, lines, range } =
      category === null ? readLengths(lesson, games, longest) : readShare(lesson, games, category);
    const [first, ...more] = lines;
    return el(
      "div",
      { class: `lab-reading-${whose}` },
      el("p", null, withClass && el("small", null, say(`results.${whose}`)), first),
      drawnBar(whose, share, category === null ? 0 : gamesIn(games)),
      more.map((line) => el("p", { class: "lab-note" }, line)),
      lesson.open.has("details") &&
        el("p", { class: "lab-note range" }, range ?? say("results.no_range")),
    );
  };
  /** @param {Series} one */
  const row = (one) => {
    const category = one.category === null ? null : categories[one.category];
    return el(
      "li",
      { class: `lab-row ${colourOf(one)}`, "data-key": `row-${one.variant}-${one.category}` },
      el(
        "p",
        { class: "lab-label" },
        svg(
          "svg",
          { class: "glyph", viewBox: "-12 -12 24 24", "aria-hidden": "true" },
          shapeOf(one),
        ),
        category?.picture ? picture(category.picture, "lab-card") : null,
        category?.label ?? one.label,
      ),
      el("div", null, bar(one, "bots", bots[one.variant]), bar(one, "class", own[one.variant])),
    );
  };
  const groups = categories.length ? variants : [""];
  return el(
    "div",
    { class: "lab-bars" },
    withClass &&
      el(
        "p",
        { class: "lab-whose", "aria-hidden": "true" },
        ["bots", "class"].map((whose) => el("span", null, say(`results.${whose}`))),
      ),
    groups.flatMap((rule, variant) => [
      rule ? el("h3", null, rule) : null,
      el("ul", null, series.filter((one) => !rule || one.variant === variant).map(row)),
    ]),
  );
}

/** @type {(whose: string, share: number, games: number) => Element} */
function drawnBar(whose, share, games) {
  const cuts = Array.from({ length: games <= MOST_CELLS ? games - 1 : 0 }, (_, before) => {
    const x = `${(100 * (before + 1)) / games}%`;
    return svg("line", { x1: x, x2: x, y2: "100%" });
  });
  return svg(
    "svg",
    { class: `lab-bar of-${whose}`, "aria-hidden": "true" },
    svg("rect", { width: `${100 * share}%`, height: "100%" }),
    cuts,
  );
}

/** @type {(lesson: Lesson, games: Histogram, category: number) => Reading} */
function readShare(lesson, games, category) {
  const [count, total] = [games.get(category) ?? 0, gamesIn(games)];
  /** @param {number} part */
  const inPercent = (part) =>
    lesson.showsPercentages && el("span", { class: "lab-percent" }, ` (${percent(part, total)})`);
  const losing =
    lesson.subject.experiment.measure === "losses" &&
    lesson.description.categories[category].odds === "likely";
  const what = outOf(count, total);
  /** @type {Child[][]} */
  const lines = [
    [el("strong", null, losing ? say("results.loses", { what }) : what), inPercent(count)],
  ];
  if (losing)
    lines.push([
      say("results.safe", { what: outOf(total - count, total) }),
      inPercent(total - count),
    ]);
  const [low, high] = shareRange(count, total).map((end) => 100 * end);
  const range = say("results.range", { low: number(low), high: percentSign(high) });
  return { share: count / total, lines, range };
}

/** @type {(lesson: Lesson, games: Histogram, longestMean: number) => Reading} */
function readLengths({ description }, games, longestMean) {
  const [mean, ends, lengths] = [meanOf(games), meanRange(games), [...games.keys()]];
  const average = say("on_average", { length: lengthInWords(mean, description) });
  const spread = say("results.spread", {
    games: gamesInWords(gamesIn(games)),
    shortest: number(Math.min(...lengths)),
    longest: number(Math.max(...lengths)),
  });
  return {
    share: mean / longestMean,
    lines: [[el("strong", null, average)], [spread]],
    range:
      ends &&
      say("results.range", { low: number(ends[0]), high: lengthInWords(ends[1], description) }),
  };
}
