/** What a browser supports, by MDN's data. A feature is a path in it: `api.Navigator.wakeLock`. */

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @typedef {{safari: number, chrome: number, firefox: number}} Floor */

/**
 * One use of a feature, at an offset in its file.
 * @typedef {object} Use
 * @property {number} at
 * @property {string} name As it is written in the code.
 * @property {string} feature
 * @property {string[]} [prefixes] Those with which it is also written.
 * @property {string[]} [others] What else it may be, when its owner is unknown.
 */

const PHONES = { safari: "safari_ios", chrome: "chrome_android", firefox: "firefox_android" };

/** Safari's partial support for this one leaves a page blank (WebKit bug 242740). */
const NEEDS_FULL_SUPPORT = "javascript.operators.await.top_level";

/** @param {string} feature */
export const entry = (feature) =>
  feature
    .split(".")
    .reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);

/** @param {string} feature */
export const isKnown = (feature) => Boolean(entry(feature)?.__compat);

/** @param {string} version Such as `15.4` or `≤37`. */
const number = (version) => Number.parseFloat(version.replace("≤", ""));

/**
 * The browsers of `floor` that lack a feature. Partial support usually counts.
 * @param {string} feature
 * @param {Floor} floor
 * @param {string[]} [prefixes]
 */
export function lacking(feature, floor, prefixes = []) {
  const support = entry(feature)?.__compat?.support ?? {};
  /** @type {(browser: string, version: number) => boolean} */
  const has = (browser, version) =>
    !support[browser] ||
    [support[browser]]
      .flat()
      .filter((each) => !(each.partial_implementation && feature === NEEDS_FULL_SUPPORT))
      .some(
        ({ version_added: added, version_removed: removed, flags, prefix, alternative_name }) =>
          added &&
          number(added) <= version &&
          !(removed && number(removed) <= version) &&
          !flags &&
          !alternative_name &&
          (!prefix || prefixes.includes(prefix)),
      );
  return /** @type {(keyof Floor)[]} */ (Object.keys(floor)).flatMap((name) => {
    const without = [name, PHONES[name]].find((browser) => !has(browser, floor[name]));
    return without ? [`${data.browsers[without].name} ${floor[name]}`] : [];
  });
}
