/** The page's side of the service worker: being ready offline, and new versions. */

import { fromRoot, site } from "./site.js";

const CHECK_EVERY_MS = 3600 * 1000;

/** It sends `change` events. */
export class OfflineCopy extends EventTarget {
  /** A key under `pocket.offline`. @type {"progress" | "ready" | "cut" | "full" | "refused"} */
  state = navigator.serviceWorker?.controller ? "ready" : "progress";
  /** How much is downloaded, from 0 to 1. */
  progress = 0;
  /** Another version has taken over, and this page's files are gone. */
  outdated = false;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #checkedAt = 0;

  constructor() {
    super();
    navigator.serviceWorker?.addEventListener("message", ({ data }) => this.#receive(data));
    navigator.serviceWorker?.startMessages();
    addEventListener("online", () => this.#checkedAt && this.download());
    // An installed page may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      const due = this.state !== "ready" || Date.now() - this.#checkedAt > CHECK_EVERY_MS;
      if (!document.hidden && this.#checkedAt && due) this.download();
    });
  }

  /** Downloads whatever is missing of this version, and any new version. */
  async download() {
    this.#checkedAt = Date.now();
    try {
      const { serviceWorker } = navigator;
      const registration =
        (await serviceWorker.getRegistration(fromRoot(""))) ?? (await this.#register());
      // A site in a folder above ours has a registration that covers us too.
      this.#watch(registration.scope === fromRoot("") ? registration : await this.#register());
    } catch (error) {
      // A script that could not be fetched gives a TypeError.
      this.#become(navigator.serviceWorker && error instanceof TypeError ? "cut" : "refused");
    }
  }

  /** Lets a version that has been downloaded take over. The page is then `outdated`. */
  applyUpdate() {
    if (this.#registration?.active) this.#registration.waiting?.postMessage("take_over");
  }

  #register() {
    const script = fromRoot("service-worker.js");
    return navigator.serviceWorker.register(script, { updateViaCache: "none" });
  }

  /** @param {ServiceWorkerRegistration} registration */
  #watch(registration) {
    this.#registration = registration;
    const watchInstall = () =>
      registration.installing?.addEventListener("statechange", () => this.#become(this.state));
    registration.onupdatefound = watchInstall;
    watchInstall();
    registration.active?.postMessage("check");
    // Offline, there is no news.
    if (!registration.installing) registration.update().catch(() => {});
    this.#become(this.state);
  }

  /** @param {{version: string, type: any, done?: number}} news */
  #receive({ version, type, done = 0 }) {
    if (version !== site.version) {
      this.outdated ||= type === "active";
      this.#become(this.state);
      return;
    }
    this.progress = done;
    this.#become(type === "active" ? "ready" : type);
  }

  /** @param {OfflineCopy["state"]} state */
  #become(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}
