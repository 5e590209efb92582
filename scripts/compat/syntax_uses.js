/** The syntax that a script uses. Acorn refuses all that is newer than the edition. */

import { parse } from "acorn";

/** The parts of ES2022 and before that some browser took late. @type {[string, string, (node: any, inFunction: boolean) => unknown][]} */
const LATE = [
  ["static", "classes.static.initialization_blocks", (node) => node.type === "StaticBlock"],
  [
    "await",
    "operators.await.top_level",
    (node, inFunction) => !inFunction && (node.type === "AwaitExpression" || node.await),
  ],
  [
    "lookbehind",
    "regular_expressions.lookbehind_assertion",
    (node) =>
      /\(\?<[=!]/.test(
        node.regex?.pattern ??
          (node.callee?.name === "RegExp" ? JSON.stringify(node.arguments) : ""),
      ),
  ],
];

/**
 * @param {string} source
 * @param {5 | 2022} edition
 * @returns {import("./support.js").Use[]}
 * @throws {SyntaxError}
 */
export function syntaxUses(source, edition) {
  const sourceType = edition === 5 ? "script" : "module";
  /** @type {import("./support.js").Use[]} */
  const uses = [];
  /** @param {any} node @param {boolean} inFunction */
  const visit = (node, inFunction) => {
    if (!node || typeof node !== "object") return;
    for (const [name, feature, isUsedBy] of LATE)
      if (isUsedBy(node, inFunction))
        uses.push({ at: node.start, name, feature: `javascript.${feature}` });
    for (const child of Object.values(node)) visit(child, inFunction || /Function/.test(node.type));
  };
  visit(parse(source, { ecmaVersion: edition, sourceType }), false);
  return uses;
}
