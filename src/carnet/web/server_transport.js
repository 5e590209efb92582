/** The transport to a server: HTTP, and a WebSocket that redials whatever cut it. */

/** @import {ChannelListener, Transport} from "./api.js" */

const SILENCE_MS = 8000;
/** A frame comes at least every 4 s, so a page that wakes after a longer silence redials at once. */
const SUSPECT_MS = 4500;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

/** @type {Transport} */
export const serverTransport = {
  open: (listener) => new SocketChannel(listener),
  fetch: (route, init) => fetch(route, init),
  url: (route) => route,
};

class SocketChannel {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #heardAt = 0;
  #timer = 0;
  #lifetime = new AbortController();
  #listener;

  /** @param {ChannelListener} listener */
  constructor(listener) {
    this.#listener = listener;
    const { signal } = this.#lifetime;
    for (const event of ["visibilitychange", "pageshow", "online"])
      addEventListener(event, () => this.#wake(), { signal, capture: true });
    this.#dial();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    this.#lifetime.abort();
    this.#hangUp();
  }

  #dial() {
    const address = new URL("ws", document.baseURI);
    address.protocol = address.protocol.replace("http", "ws");
    // With several servers, the proxy picks one by this code.
    const code = this.#listener.code?.();
    if (code) address.searchParams.set("code", code);
    let socket;
    try {
      socket = new WebSocket(address);
    } catch (error) {
      // The browser forbids this socket, and would again.
      console.error(error);
      this.#after(0, () => this.#listener.frame({ type: "closed", code: "socket_forbidden" }));
      return;
    }
    socket.onopen = () => this.#listener.opened();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#redial();
    this.#socket = socket;
    this.#after(SILENCE_MS, () => this.#redial());
  }

  /** A dead socket may take minutes to report its end, so we stop listening to it at once. */
  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = null;
  }

  #redial() {
    this.#hangUp();
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // The jitter keeps a whole class from redialling at the same instant.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#dial());
    this.#listener.lost();
  }

  #wake() {
    // We use Date because performance.now() may stand still while a phone sleeps.
    const trusted = !this.#heardAt || Date.now() - this.#heardAt < SUSPECT_MS;
    if (document.hidden || (this.#socket && trusted)) return;
    this.#failures = 0;
    this.#redial();
  }

  /** @param {import("./types.js").Frame} frame */
  #receive(frame) {
    this.#heardAt = Date.now();
    this.#after(SILENCE_MS, () => this.#redial());
    if (frame.type === "welcome") this.#failures = 0;
    if (frame.type === "ping") this.send({ type: "pong", n: frame.n });
    else this.#listener.frame(frame);
  }

  /** @param {number} ms @param {() => void} then */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
