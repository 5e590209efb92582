/** Downloads and starts Pyodide, with our code in it. */

/**
 * @typedef {{url: string, bytes: number, integrity: string}} Download A gzipped file.
 * @typedef {Record<string, Download>} PythonFiles By the names that builder/site.py gives them.
 */

/** The page redraws at each, and takes a long wait for one for a failure. */
const PROGRESS_STEPS = 50;
const UNPACK = `
import io, lzma, sys, zipfile
zipfile.ZipFile(io.BytesIO(lzma.decompress(packages))).extractall("/packages")
sys.path.insert(0, "/packages")
`;

export class DownloadError extends Error {}

/**
 * We unzip these files ourselves, because not every host would compress them.
 * @param {Download} file
 * @param {string} cacheName The service worker's, so that it need not download the file again.
 * @param {(bytes: number) => void} onBytes
 */
async function download({ url, integrity }, cacheName, onBytes) {
  // Without a cache the games still work, though not offline.
  const cache = await caches.open(cacheName).catch(() => null);
  const kept = await cache?.match(url);
  const response = kept ?? (await fetch(url));
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  if (!kept) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (integrity !== `sha256-${btoa(String.fromCharCode(...digest))}`)
      throw new Error(`${url} arrived damaged`);
    await cache?.put(url, new Response(bytes)).catch(() => {});
  }
  const unzipped = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer();
}

/** @param {ArrayBuffer} source */
async function importModule(source) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/**
 * @param {PythonFiles} files
 * @param {string} cacheName
 * @param {(done: number) => void} onProgress From 0 to 1.
 * @returns {Promise<any>} Pyodide.
 */
export async function startPython(files, cacheName, onProgress) {
  const total = Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;
  const steps = () => Math.floor((PROGRESS_STEPS * received) / total);
  /** @param {Download} file */
  const get = (file) =>
    download(file, cacheName, (bytes) => {
      const before = steps();
      received += bytes;
      if (steps() > before) onProgress((0.7 * received) / total);
    }).catch((error) => {
      throw new DownloadError(error.message);
    });
  const [{ loadPyodide }, glue, lock, wasm, stdlib, packages] = await Promise.all([
    get(files.loader).then(importModule),
    get(files.glue).then(importModule),
    get(files.lock).then((bytes) => new Response(bytes).json()),
    ...[files.wasm, files.stdlib, files.packages].map(get),
  ]);

  // Pyodide fetches these two itself, and may fetch nothing else.
  const indexURL = new URL(".", files.wasm.url).href;
  const inMemory = new Map([
    [`${indexURL}pyodide.asm.wasm`, wasm],
    [`${indexURL}python_stdlib.zip`, stdlib],
  ]);
  globalThis.fetch = async (url) => {
    if (!inMemory.has(String(url))) throw new Error(`the worker does not fetch ${url}`);
    const headers = { "Content-Type": "application/wasm" };
    const response = new Response(inMemory.get(String(url)), { headers });
    inMemory.delete(String(url));
    return response;
  };
  const pyodide = await Promise.race([
    watchInstantiation(() => onProgress(0.8)),
    loadPyodide({ indexURL, createPyodideModule: glue.default, lockFileContents: lock }),
  ]);
  onProgress(0.9);
  const locals = pyodide.toPy({ packages: new Uint8Array(packages) });
  pyodide.runPython(UNPACK, { locals });
  locals.destroy();
  return pyodide;
}

/**
 * Pyodide waits for ever if the browser rejects its WebAssembly, or has no memory for it.
 * @param {() => void} onDone
 * @returns {Promise<never>} Rejects in that case.
 */
function watchInstantiation(onDone) {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...values) => {
      const instance = instantiate(...values);
      instance.then(onDone, reject);
      return instance;
    };
  });
}
