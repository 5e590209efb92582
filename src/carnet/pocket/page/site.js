/** What the build says of this version of the site, and where its files are. */

/**
 * @typedef {object} Site
 * @property {string} version
 * @property {import("../worker/python.js").PythonFiles} python With addresses from the root.
 * @property {Record<string, string>} pictures The file for an art/ route, where it has its own.
 * @property {string[]} sheets The catalogue keys of the booklet's sheets that have PDFs.
 */

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

/** The page's base is the folder of its version, app/VERSION/. */
export const fromRoot = (/** @type {string} */ path) =>
  new URL(`../../${path}`, document.baseURI).href;

/** worker/service_worker.js has the same name. */
export const CACHE_NAME = `carnet ${fromRoot("")}`;

/**
 * A static host has no routes and ignores queries.
 * @param {string} route
 */
export function addressOf(route) {
  const page = location.pathname + location.search;
  if (route === ".") return page;
  if (route.startsWith("t/")) return `${page}#${route}`;
  if (route.startsWith("api/")) return `${route}.json`;
  return site.pictures[route] ?? route.split("?")[0];
}

export function pythonFiles() {
  const python = structuredClone(site.python);
  for (const file of Object.values(python)) file.url = fromRoot(file.url);
  return python;
}
