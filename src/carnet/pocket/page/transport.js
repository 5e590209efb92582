/** The transport to the host in a Web Worker. All that never changes is a static file. */

import { askLaboratory, endLaboratory } from "./laboratory_worker.js";
import { addressOf } from "./site.js";

/** @import {ChannelListener, Transport} from "../../web/api.js" */
/** @import {HostWorker} from "./host_worker.js" */

const MATCH_ROUTE = /^api\/tables\/(?<code>\w+)\/games\/(?<number>\d+)\/(?<part>record|replay)$/;
const LAB_ROUTE = /^api\/lab\/(?<action>\w+)\?lang=(?<lang>\w+)$/;

let lastId = 0;

/**
 * @param {HostWorker} host
 * @param {(open: boolean) => void} onChannel Called as each channel opens and closes.
 * @returns {Transport}
 */
export function workerTransport(host, onChannel) {
  return {
    open(listener) {
      // A match has the device to itself.
      endLaboratory();
      return new WorkerChannel(host, listener, onChannel);
    },
    fetch(route, init) {
      const lab = LAB_ROUTE.exec(route)?.groups;
      if (lab) return askLaboratory(lab.action, init?.body ?? "", lab.lang);
      const question = MATCH_ROUTE.exec(route)?.groups;
      return question ? ask(host, question) : fetch(addressOf(route));
    },
    url: addressOf,
  };
}

/** @type {(host: HostWorker, question: object) => Promise<Response>} */
function ask(host, question) {
  const id = ++lastId;
  const asking = new AbortController();
  const { signal } = asking;
  /** @type {Promise<Response>} */
  const answer = new Promise((resolve, reject) => {
    const check = () => host.state !== "ready" && reject(new Error("the host is not running"));
    /** @param {any} event */
    const hear = ({ detail }) => {
      if (detail.type !== "answer" || detail.id !== id) return;
      const headers = {
        "Content-Type": "application/json",
        "Content-Disposition": `attachment; filename="${detail.fileName}"`,
      };
      resolve(new Response(detail.body, { status: detail.status, headers }));
    };
    host.addEventListener("change", check, { signal });
    host.addEventListener("message", hear, { signal });
    check();
    host.post({ type: "ask", id, ...question });
  });
  return answer.finally(() => asking.abort());
}

/** It is linked while the host runs and the page is on screen: a game waits for an absent child. */
class WorkerChannel {
  /** The host's number for the present link, or 0. */
  #channel = 0;
  #lifetime = new AbortController();
  #host;
  #listener;

  /** @param {HostWorker} host @param {ChannelListener} listener @param {(open: boolean) => void} tell */
  constructor(host, listener, tell) {
    this.#host = host;
    this.#listener = listener;
    const { signal } = this.#lifetime;
    const follow = () => this.#follow();
    host.addEventListener("change", follow, { signal });
    host.addEventListener("message", (/** @type {any} */ e) => this.#receive(e.detail), { signal });
    document.addEventListener("visibilitychange", follow, { signal });
    signal.onabort = () => tell(false);
    tell(true);
    queueMicrotask(follow);
  }

  /** @param {object} message */
  send(message) {
    if (this.#channel)
      this.#host.post({ type: "send", channel: this.#channel, text: JSON.stringify(message) });
  }

  close() {
    this.#unlink();
    this.#lifetime.abort();
  }

  #follow() {
    if (this.#lifetime.signal.aborted) return;
    const wanted = this.#host.state === "ready" && !document.hidden;
    if (wanted && !this.#channel) {
      this.#channel = ++lastId;
      this.#listener.opened();
    } else if (!wanted && this.#channel) {
      this.#unlink();
      this.#listener.lost();
    }
  }

  #unlink() {
    if (this.#channel) this.#host.post({ type: "close", channel: this.#channel });
    this.#channel = 0;
  }

  /** @param {{type: string, channel?: number, frames?: any[]}} message */
  #receive({ type, channel, frames = [] }) {
    // A frame may close the channel.
    for (const frame of frames) if (channel === this.#channel) this.#listener.frame(frame);
    if (type !== "closed" || channel !== this.#channel) return;
    this.#unlink();
    this.#listener.lost();
    this.#follow();
  }
}
