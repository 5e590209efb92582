/** Runs the laboratory in a Python of its own, so that no game of its can hold up a match. */

import { CACHE_NAME, pythonFiles } from "./site.js";

/** A worker that has nothing to do gives its memory back. One that never answers is ended too. */
const SILENT_MS = 3 * 60_000;

/** @type {Worker | null} */
let worker = null;
let timer = 0;
let lastId = 0;
/** @type {Map<number, {resolve(response: Response): void, reject(error: Error): void}>} */
const waiting = new Map();

/** @type {(action: string, body: string, lang: string) => Promise<Response>} */
export function askLaboratory(action, body, lang) {
  worker ??= start();
  const id = ++lastId;
  worker.postMessage({ id, python: pythonFiles(), cacheName: CACHE_NAME, action, body, lang });
  wind();
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

/** The next request starts another. */
export function endLaboratory() {
  clearTimeout(timer);
  worker?.terminate();
  worker = null;
  for (const { reject } of waiting.values()) reject(new Error("the laboratory was ended"));
  waiting.clear();
}

function wind() {
  clearTimeout(timer);
  timer = setTimeout(endLaboratory, SILENT_MS);
}

function start() {
  const started = new Worker(new URL("../worker/laboratory.js", import.meta.url), {
    type: "module",
  });
  started.onerror = endLaboratory;
  started.onmessage = ({ data: { id, answer } }) => {
    const [status, type, body] = answer;
    waiting.get(id)?.resolve(new Response(body, { status, headers: { "Content-Type": type } }));
    waiting.delete(id);
    wind();
  };
  return started;
}
