/**
 * Holds scripts and style sheets to the oldest browsers that we support.
 *
 *     node scripts/compat/check.js [FILE or FOLDER…]
 *
 * A use that is guarded, or harmless where it is unknown, is declared by a comment that names it:
 * `compat wakeLock: why`. The comment holds as far as the next blank line.
 */

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { API } from "typescript/sync";
import { scriptUses } from "./script_uses.js";
import { styleUses } from "./style_uses.js";
import { lacking } from "./support.js";
import { syntaxUses } from "./syntax_uses.js";

/** @import {Floor, Use} from "./support.js" */

const FLOOR = { safari: 15.4, chrome: 93, firefox: 98 };
/** The pocket edition's own files run only where Pyodide does. */
const POCKET_FLOOR = { safari: 16.4, chrome: 112, firefox: 114 };
const POCKET = /carnet[\\/]pocket[\\/]/;
/** These tell a browser that it is below the floor, so they are ES5 and use only the oldest APIs. */
const FOR_ANY_BROWSER = /check_browser\.js$/;
const ANY_BROWSER = { safari: 7, chrome: 30, firefox: 30 };
const NOT_FOR_BROWSERS = /carnet[\\/]pocket[\\/]builder[\\/]/;
/** Finishing touches: a browser that ignores one loses nothing that a player needs. */
const HARMLESS = [
  /^css\.properties\.(cursor|text-wrap|text-size-adjust|overscroll-behavior|scrollbar-)/,
  /^css\.\w+\.-(webkit|moz)-/,
  /^css\.properties\.user-select\.all$/,
  /^css\.at-rules\.media\.forced-colors$/,
  /^html\.global_attributes\.auto(capitalize|correct)$/,
  /\.(options_preventScroll_parameter|contextmenu_event)$/,
];
const DECLARATION = /\bcompat ([@\w-]+(?:, [@\w-]+)*): \S/g;

/** @param {string} path */
function filesIn(path) {
  const names = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }) : [""];
  return names
    .map((name) => resolve(join(path, String(name))))
    .filter((file) => /\.(js|css)$/.test(file) && !NOT_FOR_BROWSERS.test(file));
}

/** @param {string} source */
function declarationsIn(source) {
  return [...source.matchAll(DECLARATION)].flatMap(({ 1: names, index: at }) => {
    const from = source.lastIndexOf("\n", at);
    const to = `${source}\n\n`.indexOf("\n\n", at);
    return names.split(", ").map((name) => ({ name, at, from, to, needed: false }));
  });
}

/** @param {string} source @param {Use[]} uses @param {Floor} floor @returns {[number, string][]} */
function faultsOf(source, uses, floor) {
  const declared = declarationsIn(source);
  /** @type {[number, string][]} */
  const faults = [];
  for (const { at, name, feature, prefixes, others = [] } of uses) {
    if (HARMLESS.some((harmless) => harmless.test(feature))) continue;
    const browsers = lacking(feature, floor, prefixes);
    if (!browsers.length || others.some((other) => !lacking(other, floor).length)) continue;
    const excuses = declared.filter((each) => each.name === name && each.from < at && at < each.to);
    for (const excuse of excuses) excuse.needed = true;
    if (!excuses.length) faults.push([at, `${name} (${feature}) is not in ${browsers.join(", ")}`]);
  }
  for (const { name, at, needed } of declared)
    if (!needed) faults.push([at, `${name} is declared, but nothing here needs it`]);
  return faults;
}

const paths = process.argv.slice(2);
const files = (paths.length ? paths : ["src/carnet", "examples"]).flatMap(filesIn).sort();
const api = new API();
const program = api.createProgram(
  files.filter((file) => file.endsWith(".js")),
  { allowJs: true, checkJs: true, strict: true, lib: ["esnext", "dom"], types: [] },
);

/** @param {string} file @param {string} source @returns {[number, string][]} */
function check(file, source) {
  const floor = POCKET.test(file) ? POCKET_FLOOR : FLOOR;
  if (file.endsWith(".css")) return faultsOf(source, styleUses(source), floor);
  const old = FOR_ANY_BROWSER.test(file);
  const tree = /** @type {import("typescript/ast").SourceFile} */ (program.getSourceFile(file));
  const uses = scriptUses(tree, program.getProject().checker);
  try {
    uses.push(...syntaxUses(source, old ? 5 : 2022));
  } catch (error) {
    if (!(error instanceof SyntaxError && "pos" in error)) throw error;
    return [[Number(error.pos), `syntax is not ${old ? "ES5" : "ES2022"}: ${error.message}`]];
  }
  return faultsOf(source, uses, old ? ANY_BROWSER : floor);
}

const report = files.flatMap((file) => {
  const source = readFileSync(file, "utf8");
  const line = (/** @type {number} */ at) => source.slice(0, at).split("\n").length;
  return check(file, source).map(([at, fault]) => `${relative("", file)}:${line(at)}: ${fault}`);
});
api.close();
for (const fault of new Set(report)) console.log(fault);
if (report.length) {
  console.error("Do without it, or guard it and say so in a comment above: `compat NAME: why`.");
  process.exitCode = 1;
} else console.log(`${files.length} files run on the oldest browsers.`);
