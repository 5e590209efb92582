/** The socket of docs/protocol.md, which comes back by itself whatever cut it. */

/** @import {Refusal} from "./types.js" */

const SILENCE_MS = 8000;
/** Pings come every 2 s: a page that wakes after longer than this should not wait to find out. */
const SUSPECT_MS = 3000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

/** @type {Refusal} */
export const LINK_LOST = { code: "link_lost", details: {} };

/**
 * @typedef {{type: string} & Record<string, any>} Request
 * @typedef {{request: Request, sent: boolean, answer: (refusal: Refusal | null) => void}} Pending
 */

export class Connection {
  online = false;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #lastId = 0;
  #failures = 0;
  #heardAt = 0;
  #timer = 0;
  #lifetime = new AbortController();
  #greeting;
  #listener;

  /**
   * @param {Request} greeting `open` or `enter`
   * @param {{frame(frame: any): void, link(): void}} listener `link` is told when `online` changes
   */
  constructor(greeting, listener) {
    this.#greeting = greeting;
    this.#listener = listener;
    const { signal } = this.#lifetime;
    for (const event of ["visibilitychange", "pageshow", "online"])
      addEventListener(event, () => this.#wake(), { signal, capture: true });
    this.#dial();
  }

  /**
   * Resolves to null once done, or to the refusal. Waits for the link if it is down.
   * @param {Request} request
   * @returns {Promise<Refusal | null>}
   */
  request(request) {
    if (this.#lifetime.signal.aborted) return Promise.resolve(LINK_LOST);
    return new Promise((answer) => {
      const id = ++this.#lastId;
      const pending = { request: { ...request, id }, sent: false, answer };
      this.#pending.set(id, pending);
      if (this.online) this.#post(pending);
    });
  }

  close() {
    this.#lifetime.abort();
    this.#hangUp();
    for (const id of this.#pending.keys()) this.#answer(id, LINK_LOST);
  }

  #dial() {
    const address = new URL("ws", document.baseURI);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    socket.onopen = () => this.#send(this.#greeting);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#redial();
    this.#socket = socket;
    this.#after(SILENCE_MS, () => this.#redial());
  }

  /** A dead socket may take minutes to report its end, so it is disowned at once. */
  #hangUp() {
    clearTimeout(this.#timer);
    this.online = false;
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = null;
  }

  #redial() {
    this.#hangUp();
    // Only a play is safe to repeat: its `seen` lets the table drop a double.
    for (const [id, { request, sent }] of this.#pending)
      if (sent && request.type !== "play") this.#answer(id, LINK_LOST);
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // Jitter, so that a whole class does not knock at the same instant.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#dial());
    this.#listener.link();
  }

  #wake() {
    // Date, because performance.now() may stand still while a phone sleeps.
    if (document.hidden || (this.#socket && Date.now() - this.#heardAt < SUSPECT_MS)) return;
    if (this.#socket && !this.#heardAt) return;
    this.#failures = 0;
    this.#redial();
  }

  /** @param {any} frame */
  #receive(frame) {
    this.#heardAt = Date.now();
    this.#after(SILENCE_MS, () => this.#redial());
    if (frame.type === "ping") this.#send({ type: "pong", n: frame.n });
    else if (frame.type === "ack") this.#answer(frame.id, null);
    else if (frame.type === "refused")
      this.#answer(frame.id, { code: frame.code, details: frame.details ?? {} });
    else {
      if (frame.type === "welcome") this.#resume(frame.code, frame.token);
      if (frame.type === "closed") this.close();
      this.#listener.frame(frame);
    }
  }

  /**
   * @param {string} code
   * @param {string} token
   */
  #resume(code, token) {
    this.#greeting = { type: "enter", code, token };
    this.#failures = 0;
    this.online = true;
    for (const pending of this.#pending.values()) this.#post(pending);
    this.#listener.link();
  }

  /** @param {Pending} pending */
  #post(pending) {
    pending.sent = true;
    this.#send(pending.request);
  }

  /** @param {Request} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /**
   * @param {number} id
   * @param {Refusal | null} refusal
   */
  #answer(id, refusal) {
    this.#pending.get(id)?.answer(refusal);
    this.#pending.delete(id);
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
