/** The features that a style sheet uses, leaving out those for which it has a fallback. */

import { generate, parse, walk } from "css-tree";
import { data, isKnown } from "./support.js";

/** @import {Use} from "./support.js" */

const PREFIXES = ["-webkit-", "-moz-"];
/** @type {[RegExp, string][]} */
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];
const TYPES = ["css.types", ...Object.keys(data.css.types).map((type) => `css.types.${type}`)];

/** @param {any} node @param {string} property @returns {[string, string[]] | undefined} */
function featuresOf(node, property) {
  const { name, unit } = node;
  switch (node.type) {
    case "Atrule":
      return [`@${name}`, [`css.at-rules.${name}`]];
    case "Feature":
      return [name, [`css.at-rules.media.${name.replace(/^(min|max)-/, "")}`]];
    case "FeatureRange":
      return ["range", ["css.at-rules.media.range_syntax"]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [name, [`css.selectors.${name}`]];
    case "Nth":
      return node.selector ? ["of", ["css.selectors.nth-child.of_syntax"]] : undefined;
    case "Declaration":
      return [property, [`css.properties.${property}`]];
    case "Identifier":
      if (name === "from") return [name, ["css.types.color.rgb.relative_syntax"]];
      if (name === "or") return [name, ["css.at-rules.media.or_syntax"]];
      return [name, [`css.properties.${property}.${name}`, `css.types.global_keywords.${name}`]];
    case "Function":
      return [name, TYPES.flatMap((type) => [`${type}.${name}`, `${type}.${name}-function`])];
    case "Dimension":
      return [unit, [`css.types.length.${UNITS.find(([units]) => units.test(unit))?.[1] ?? unit}`]];
  }
}

/** @param {string} source @returns {Use[]} @throws {SyntaxError} */
export function styleUses(source) {
  /** @type {Use[]} */
  const uses = [];
  const sheet = parse(source, { positions: true, parseCustomProperty: true });
  walk(
    sheet,
    /** @this {any} @param {any} node */
    function (node) {
      const at = node.loc?.start.offset ?? 0;
      // css-tree leaves unparsed a nested rule that does not start with `&`.
      const unparsedRule = node.type === "Raw" && node.value.includes("{");
      if (this.rule && (unparsedRule || ["Rule", "Atrule"].includes(node.type)))
        uses.push({ at, name: "nesting", feature: "css.selectors.nesting" });
      if (node.type === "Atrule" && node.name === "supports") return walk.skip;
      const declaration = node.type === "Declaration" ? node : this.declaration;
      const property = declaration?.property ?? "";
      const siblings = declaration ? (this.block?.children.toArray() ?? []) : [];
      const written = siblings.map((/** @type {any} */ sibling) => sibling.property);
      // A browser that drops this declaration keeps an earlier one, unless it waits for a `var()`.
      const { start, end } = declaration?.loc ?? {};
      const deferred = /^--|var\(/.test(source.slice(start?.offset ?? 0, end?.offset ?? 0));
      const repeats = written.indexOf(property) < siblings.indexOf(declaration);
      if (repeats && !deferred) return;
      // MDN dates these values from when flex boxes took them. Grids always have.
      const inGrid = siblings.some((/** @type {any} */ each) =>
        /^display:.*grid/.test(generate(each)),
      );
      if (inGrid && property === "align-content") return;
      const [name = "", candidates = []] = featuresOf(node, property) ?? [];
      const feature = candidates.find(isKnown);
      const prefixes = PREFIXES.filter((prefix) => written.includes(prefix + property));
      if (feature) uses.push({ at, name, feature, prefixes });
    },
  );
  return uses;
}
