/** Requests over any transport: their ids, their answers, and resending after a cut. */

import { openChannel } from "./api.js";

/** @import {FrameOfClass} from "./class/types.js" */
/** @import {Frame, Refusal} from "./types.js" */

/** @type {Refusal} */
export const LINK_LOST = { code: "link_lost", details: {} };

/**
 * @typedef {{type: string} & Record<string, any>} Request
 * @typedef {{request: Request, sent: boolean, answer: (refusal: Refusal | null) => void}} Pending
 */

export class Connection {
  /** @type {"opening" | "online" | "lost" | "closed"} */
  state = "opening";
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #lastId = 0;
  #greeting;
  #listener;
  #channel;

  /**
   * @param {Request} greeting `open`, `enter`, `open_class` or `enter_class`
   * @param {{frame(frame: Frame | FrameOfClass): void, lost(): void}} listener
   */
  constructor(greeting, listener) {
    this.#greeting = greeting;
    this.#listener = listener;
    this.#channel = openChannel({
      code: () => this.#greeting.code,
      opened: () => this.#channel.send(this.#greeting),
      frame: (frame) => this.#receive(frame),
      lost: () => this.#lose(),
    });
  }

  /**
   * Resolves to null once done, or to the refusal. Waits for the link if it is down.
   * @param {Request} request
   * @returns {Promise<Refusal | null>}
   */
  request(request) {
    if (this.state === "closed") return Promise.resolve(LINK_LOST);
    return new Promise((answer) => {
      const id = ++this.#lastId;
      const pending = { request: { ...request, id }, sent: false, answer };
      this.#pending.set(id, pending);
      if (this.state === "online") this.#post(pending);
    });
  }

  close() {
    this.state = "closed";
    this.#channel.close();
    for (const id of this.#pending.keys()) this.#answer(id, LINK_LOST);
  }

  #lose() {
    this.state = "lost";
    // Only a play is safe to send again: its `seen` lets the room drop a duplicate.
    for (const [id, { request, sent }] of this.#pending)
      if (sent && request.type !== "play") this.#answer(id, LINK_LOST);
    this.#listener.lost();
  }

  /** @param {Frame} frame */
  #receive(frame) {
    const { type } = frame;
    if (type === "ack") return this.#answer(frame.id, null);
    if (type === "refused") return this.#answer(frame.id ?? 0, frame);
    if (type === "welcome") {
      const again = this.#greeting.type.replace("open", "enter");
      this.#greeting = { ...this.#greeting, type: again, code: frame.code, token: frame.token };
      this.state = "online";
      for (const pending of this.#pending.values()) this.#post(pending);
    }
    if (type === "closed") this.close();
    this.#listener.frame(frame);
  }

  /** @param {Pending} pending */
  #post(pending) {
    pending.sent = true;
    this.#channel.send(pending.request);
  }

  /** @param {number} id @param {Refusal | null} refusal */
  #answer(id, refusal) {
    this.#pending.get(id)?.answer(refusal);
    this.#pending.delete(id);
  }
}
