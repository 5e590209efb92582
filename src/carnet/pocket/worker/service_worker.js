/**
 * Keeps the site's files for use offline. The build puts `SITE` above this text, and writes the
 * whole as service-worker.js. An address in `files` never changes its content, so the versions of
 * a site share one cache, and a download that was cut goes on from where it stopped.
 */

/** @type {{version: string, page: string, bundle: string, files: [path: string, bytes: number, integrity: string][]}} */
// @ts-expect-error: the build defines it.
const { version, page, bundle, files } = SITE;
/** A ServiceWorkerGlobalScope, whose types cannot be loaded beside the page's. @type {any} */
const worker = self;
const ROOT = worker.registration.scope;
/** page/site.js has the same name. Each site of an origin has its own cache. */
const CACHE = `carnet ${ROOT}`;
/** @type {Record<string, string>} */
const TYPES = { js: "text/javascript", css: "text/css", svg: "image/svg+xml" };
const INTEGRITY = new Map(files.map(([path, , integrity]) => [ROOT + path, integrity]));

/** @param {object} news */
async function tellPages(news) {
  for (const client of await worker.clients.matchAll({ includeUncontrolled: true }))
    if (client.url.startsWith(ROOT)) client.postMessage({ version, ...news });
}

/** A half-published site, or a hotel's login page, fails the check and is not kept. */
const fetchChecked = (/** @type {string} */ url) => {
  const integrity = INTEGRITY.get(url);
  // The second try gets past a wrong answer that the browser has cached.
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
};

async function downloadMissing() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = files.filter(([path]) => !kept.has(ROOT + path));
  /** @param {typeof files} some */
  const weight = (some) => some.reduce((sum, [, bytes]) => sum + bytes, 0);
  let left = weight(missing);
  const results = await Promise.allSettled(
    missing.map(async ([path, bytes]) => {
      await cache.put(ROOT + path, await fetchChecked(ROOT + path));
      left -= bytes;
      await tellPages({ type: "progress", done: 1 - left / weight(files) });
    }),
  );
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** @param {any} error */
const tellFailure = (error) =>
  tellPages({ type: error?.name === "QuotaExceededError" ? "full" : "cut" });

async function install() {
  try {
    await downloadMissing();
  } catch (error) {
    await tellFailure(error);
    throw error;
  }
}

async function activate() {
  // A version that is still newer may be filling the cache. It will tidy up in its turn.
  if (!worker.registration.installing) {
    const cache = await caches.open(CACHE);
    for (const request of await cache.keys())
      if (!INTEGRITY.has(request.url)) await cache.delete(request);
  }
  await worker.clients.claim();
  await tellPages({ type: "active" });
}

/** @param {string} url */
async function respond(url) {
  const kept = await caches.match(url, { cacheName: CACHE }).catch(() => null);
  return kept ?? fetch(url);
}

/** The version's small files, by path. @type {Promise<Record<string, string>> | undefined} */
let bundled;

async function readBundle() {
  const kept = await caches.match(ROOT + bundle, { cacheName: CACHE });
  if (!kept?.body) throw new Error("the bundle is not in the cache");
  return new Response(kept.body.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @param {string} url */
async function respondFromBundle(url) {
  bundled ??= readBundle().catch(() => {
    bundled = undefined;
    return {};
  });
  const text = (await bundled)[url.slice(ROOT.length)];
  const headers = { "Content-Type": TYPES[url.slice(url.lastIndexOf(".") + 1)] };
  return text === undefined ? fetch(url) : new Response(text, { headers });
}

/** @type {Record<string, () => Promise<unknown>>} */
const REQUESTS = {
  // The browser may have erased some files since they were downloaded.
  check: () => downloadMissing().then(() => tellPages({ type: "ready" }), tellFailure),
  take_over: () => worker.skipWaiting(),
};

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(REQUESTS[event.data]?.());
worker.onfetch = (/** @type {any} */ event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (url === ROOT || url === `${ROOT}index.html`)
    event.respondWith(new Response(page, { headers: { "Content-Type": "text/html" } }));
  else if (INTEGRITY.has(url)) event.respondWith(respond(url));
  else if (url.startsWith(`${ROOT}app/${version}/`)) event.respondWith(respondFromBundle(url));
};
