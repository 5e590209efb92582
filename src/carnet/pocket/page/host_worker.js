/** Starts worker/worker.js, watches it, and starts it again if it dies. */

import { CACHE_NAME, pythonFiles } from "./site.js";

/** A start that reports no progress for this many seconds on screen has failed. */
const MOST_SILENT_SECONDS = 120;
/** After this many crashes within a minute, the player is told, and decides. */
const MOST_CRASHES = 3;
const MINUTE_MS = 60_000;

/**
 * Its events are `change`, and `message`, whose `detail` is what the host sent.
 */
export class HostWorker extends EventTarget {
  /** @type {"stopped" | "starting" | "ready" | "failed"} */
  state = "stopped";
  /** How much of the start is done, from 0 to 1. */
  progress = 0;
  /** Why it failed: a key under `pocket.problems`. */
  problem = "";
  /** @type {Worker | null} */
  #worker = null;
  #watchdog = 0;
  #silentSeconds = 0;
  /** @type {number[]} */
  #crashTimes = [];

  start() {
    if (this.#worker) return;
    const worker = new Worker(new URL("../worker/worker.js", import.meta.url), { type: "module" });
    const lifeLock = `carnet worker ${crypto.randomUUID()}`;
    worker.onmessage = ({ data }) => this.#receive(JSON.parse(data), lifeLock);
    worker.onerror = (event) => {
      if (this.state === "ready") this.#restart();
      // An error with no message is a script that could not be fetched.
      else this.#fail(event.message ? "python" : "download", event.message);
    };
    worker.postMessage({ type: "start", python: pythonFiles(), cacheName: CACHE_NAME, lifeLock });
    this.#worker = worker;
    this.progress = this.#silentSeconds = 0;
    this.#watchdog = setInterval(() => {
      if (!document.hidden && ++this.#silentSeconds > MOST_SILENT_SECONDS)
        this.#fail(navigator.serviceWorker?.controller ? "python" : "download", "no progress");
    }, 1000);
    this.#become("starting");
  }

  stop() {
    this.#end();
    this.#become("stopped");
  }

  /** @param {object} message Dropped unless the worker is ready. */
  post(message) {
    if (this.state === "ready") this.#worker?.postMessage(message);
  }

  /** @param {any} message @param {string} lifeLock */
  #receive(message, lifeLock) {
    this.#silentSeconds = 0;
    if (message.type === "progress") {
      this.progress = message.done;
      this.#become("starting");
    } else if (message.type === "ready") {
      clearInterval(this.#watchdog);
      this.progress = 1;
      const worker = this.#worker;
      // A browser that kills a worker says nothing, but it frees the worker's lock.
      navigator.locks.request(lifeLock, () => worker === this.#worker && this.#restart());
      this.#become("ready");
    } else if (message.type === "failed") this.#fail(message.problem, message.cause);
    else if (message.type === "crashed") this.#restart();
    else this.dispatchEvent(new CustomEvent("message", { detail: message }));
  }

  #restart() {
    const now = Date.now();
    this.#crashTimes = [...this.#crashTimes.filter((time) => now - time < MINUTE_MS), now];
    if (this.#crashTimes.length >= MOST_CRASHES) return this.#fail("python", "it keeps crashing");
    this.#end();
    this.start();
  }

  /** @param {string} problem @param {string} [cause] */
  #fail(problem, cause) {
    console.warn(`The host cannot run (${problem}): ${cause}`);
    this.#end();
    this.problem = problem;
    this.#become("failed");
  }

  #end() {
    clearInterval(this.#watchdog);
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
  }

  /** @param {HostWorker["state"]} state */
  #become(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}
