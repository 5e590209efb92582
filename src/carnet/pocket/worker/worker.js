/** The Web Worker that runs the host. page/host_worker.js is its other end. */

import { openDatabase } from "./database.js";
import { DownloadError, startPython } from "./python.js";

/**
 * @typedef {object} Start
 * @property {import("./python.js").PythonFiles} python
 * @property {string} cacheName
 * @property {string} lifeLock Held for as long as this worker lives.
 * @property {object} [testing] A seed and a speed. The page never sends any.
 */

/** @param {object} message */
const post = (message) => postMessage(JSON.stringify(message));

/** @type {(problem: string, error: any) => void} */
const fail = (problem, error) => post({ type: "failed", problem, cause: String(error) });

/** The `PocketHost` of host.py. @type {any} */
let host;

/** @param {Start} start */
async function begin({ python, cacheName, lifeLock, testing = {} }) {
  await new Promise((held) => {
    navigator.locks.request(lifeLock, () => new Promise(() => held(null)));
  });
  let database;
  let codes;
  try {
    database = await openDatabase(() => post({ type: "crashed" }));
    codes = JSON.parse(await database("codes", "[]"));
  } catch (/** @type {any} */ error) {
    return fail(error?.name === "VersionError" ? "newer" : "storage", error);
  }
  const pyodide = await startPython(python, cacheName, (done) => post({ type: "progress", done }));
  const { PocketHost } = pyodide.pyimport("carnet.pocket.host");
  /** @param {string} text */
  const toPage = (text) => postMessage(text);
  host = PocketHost.callKwargs(toPage, database, pyodide.toPy(codes), testing);
  post({ type: "ready" });
}

/** @type {Record<string, (message: any) => unknown>} */
const HANDLERS = {
  start: (start) =>
    begin(start).catch((error) =>
      fail(error instanceof DownloadError ? "download" : "python", error),
    ),
  send: ({ channel, text }) => host.receive(channel, text),
  close: ({ channel }) => host.close(channel),
  async ask({ id, code, number, part }) {
    const [status, body, fileName] = JSON.parse(await host.answer(code, number, part));
    post({ type: "answer", id, status, body, fileName });
  },
};

// An error that nothing catches reaches the page, which starts a new worker.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
addEventListener("message", ({ data }) => HANDLERS[data.type](data));
