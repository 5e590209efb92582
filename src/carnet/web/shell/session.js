/** This device at one table: the latest frames, and the requests that it can make. */

import { Connection, LINK_LOST } from "../connection.js";
import { playerName, refusal, t } from "../texts.js";
import { refresh } from "./app.js";
import { forgetVisit, rememberVisit, visits } from "./memory.js";
import { notify } from "./notices.js";

/** @import {Request} from "../connection.js" */
/** @import {GameEvent, GameFrame, HintFrame, Refusal, Round, TableFrame} from "../types.js" */

/** Enough to narrate what just happened. */
const RECENT_EVENTS = 12;
/** With more than this to catch up on, the table is drawn without animation. */
const MOST_NEWS = 150;

/** After any other refusal the token is kept, and may serve again. */
export const GONE_FOR_GOOD = ["no_table", "removed", "left"];

export class Session {
  /** Null until the table has answered. @type {TableFrame | null} */
  table = null;
  /** @type {GameFrame | null} */
  frame = null;
  /** Why the table turned this device away. @type {string | null} */
  closed = null;
  /** The home page is still setting this table up. */
  preparing = false;
  /** @type {(hint: HintFrame) => void} */
  onHint = () => {};

  /** @type {Map<number | null, GameEvent[]>} */
  #events = new Map();
  /** How many of each side's events have not been drawn. @type {Map<number | null, number>} */
  #undrawn = new Map();
  #fresh = false;
  #frameAt = 0;
  /** @type {Map<string, Promise<boolean>>} */
  #asking = new Map();
  #connection;

  /**
   * @param {string | null} code Null opens a new table.
   * @param {boolean} together
   */
  constructor(code, together) {
    const known = visits().find((visit) => visit.code === code);
    this.visit = known ?? {
      code: code ?? "",
      token: "",
      screen: false,
      game: null,
      together,
      at: 0,
    };
    const greeting = code ? { type: "enter", code, token: known?.token } : { type: "open" };
    this.#connection = new Connection(greeting, {
      frame: (frame) => this.#receive(frame),
      lost: refresh,
    });
  }

  /** The table, for screens that are only shown once it has answered. */
  get seated() {
    if (!this.table) throw new Error("the table has not answered yet");
    return this.table;
  }

  get cutOff() {
    return this.#connection.state === "lost";
  }

  get mine() {
    return this.table?.players.filter((player) => player.mine) ?? [];
  }

  /** Neither a player nor a shared screen yet. */
  get undecided() {
    return !this.mine.length && !this.visit.screen;
  }

  /** Nobody is at this table through another device. */
  get alone() {
    const { players, screens } = this.seated;
    return players.every(({ mine, bot }) => mine || bot) && screens <= (this.mine.length ? 0 : 1);
  }

  get matchTime() {
    if (!this.frame) return 0;
    return this.frame.stamp[1] + (performance.now() - this.#frameAt) * this.frame.speed;
  }

  /** @param {Partial<import("./memory.js").Visit>} change */
  note(change) {
    Object.assign(this.visit, change, { at: Date.now() });
    rememberVisit(this.visit);
  }

  /** @param {Request} request */
  request(request) {
    return this.#connection.request(request);
  }

  /**
   * Makes a request, once however often it is tapped, and explains a refusal.
   * @param {Request} request
   * @returns {Promise<boolean>} Whether it was done.
   */
  ask(request) {
    const key = JSON.stringify(request);
    const asking =
      this.#asking.get(key) ??
      this.request(request).then((refused) => {
        this.#asking.delete(key);
        if (refused && !this.closed) notify(this.explain(refused, request.game));
        return !refused;
      });
    this.#asking.set(key, asking);
    return asking;
  }

  /**
   * @param {Refusal} refused
   * @param {string} [game]
   */
  explain({ code, details }, game = this.table?.next.game ?? "") {
    if (code === LINK_LOST.code) return t("shell.link.try_again");
    return refusal(game, code, details);
  }

  /**
   * What `seat` has witnessed since the last call; when `fresh`, only the latest few events.
   * @param {number | null} seat
   * @param {boolean} anew The screen was showing something else.
   */
  takeNews(seat, anew) {
    const count = this.#undrawn.get(seat) ?? 0;
    const fresh = anew || this.#fresh || count > MOST_NEWS;
    const all = this.#events.get(seat) ?? [];
    const events = all.slice(Math.max(0, all.length - (fresh ? RECENT_EVENTS : count)));
    this.#undrawn.clear();
    this.#fresh = false;
    return { events, fresh };
  }

  close() {
    this.#connection.close();
  }

  /** @param {any} frame */
  #receive(frame) {
    if (frame.type === "welcome") this.note({ code: frame.code, token: frame.token });
    else if (frame.type === "table") this.#takeTable(frame);
    else if (frame.type === "game") this.#takeGame(frame);
    else if (frame.type === "hint") this.onHint(frame);
    else if (frame.type === "closed") {
      this.closed = frame.code;
      if (GONE_FOR_GOOD.includes(frame.code)) forgetVisit(this.visit.code);
    }
    refresh();
  }

  /** @param {TableFrame} table */
  #takeTable(table) {
    if (table.host && this.table && !this.table.host) notify(t("shell.lobby.now_host"));
    this.table = table;
    const game = table.phase === "playing" ? (table.round?.game ?? null) : null;
    const together = this.visit.together || !this.alone;
    if (game !== this.visit.game || together !== this.visit.together) this.note({ game, together });
  }

  /** @param {GameFrame} frame */
  #takeGame(frame) {
    if (frame.fresh || frame.round !== this.frame?.round) {
      this.#events.clear();
      this.#undrawn.clear();
      this.#fresh = frame.fresh;
    }
    for (const { seat, events } of frame.sides) {
      this.#events.set(seat, [...(this.#events.get(seat) ?? []), ...events].slice(-MOST_NEWS));
      this.#undrawn.set(seat, (this.#undrawn.get(seat) ?? 0) + events.length);
    }
    this.frame = frame;
    this.#frameAt = performance.now();
  }
}

/**
 * Whom a sentence speaks of, and to.
 * @param {Round} round
 * @param {number | null} you
 */
export function audience(round, you) {
  return { names: round.seats.map(playerName), you };
}
