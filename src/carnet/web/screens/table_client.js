/** This device at one table: its connection, the latest table frame, and its requests. */

import { Connection, LINK_LOST } from "../connection.js";
import { currentProfile } from "../profiles.js";
import { ShownState } from "../table/shown_state.js";
import { playerName, refusal, t } from "../texts.js";
import { collectStickers } from "./album/collection.js";
import { refresh } from "./app.js";
import { showFace } from "./faces.js";
import { notify } from "./notices.js";
import { forgetTable, savedTables, saveTable } from "./saved_state.js";

/** @import {Request} from "../connection.js" */
/** @import {FaceFrame, Frame, HintFrame, Refusal, MatchInfo, TableFrame} from "../types.js" */

/** After any other refusal the token is kept, and may serve again. */
export const GONE_FOR_GOOD = ["no_table", "removed", "left", "erased"];

export class TableClient {
  /** Why the table turned this device away. @type {string | null} */
  closed = null;
  /** The home page is still setting this table up. */
  preparing = false;
  /** @type {(hint: HintFrame) => void} */
  onHint = () => {};
  /** @type {(face: FaceFrame) => void} */
  onFace = () => {};

  /** Changes that the room has not answered yet, oldest first. @type {Request[]} */
  #unanswered = [];
  /** @type {TableFrame | null} */
  #table = null;
  #match = { number: 0, shown: new ShownState() };
  /** @type {Map<string, Promise<boolean>>} */
  #asking = new Map();
  #connection;

  /**
   * @param {string | null} code Null opens a new table.
   * @param {boolean} together
   * @param {import("./saved_state.js").SavedTable} [known]
   */
  constructor(code, together, known = savedTables().find((saved) => saved.code === code)) {
    const owner = currentProfile().id;
    const blank = { code: code ?? "", token: "", screen: false, game: null, together, at: 0 };
    /** @type {import("./saved_state.js").SavedTable} */
    this.saved = known ?? { ...blank, owner, profiles: {} };
    const greeting = code ? { type: "enter", code, token: known?.token } : { type: "open" };
    this.#connection = new Connection(greeting, {
      frame: (/** @type {Frame} */ frame) => this.#receive(frame),
      lost: refresh,
    });
  }

  get answered() {
    return this.#table !== null;
  }

  get table() {
    if (!this.#table) throw new Error("the table has not answered yet");
    return this.#table;
  }

  /** The match, for screens that are only shown while there is one. */
  get round() {
    return /** @type {MatchInfo} */ (this.table.round);
  }

  get holdsSeat() {
    return this.table.round?.seats.some(({ mine }) => mine) ?? false;
  }

  /** Whom a sentence about the match speaks of, and to. @param {number | null} you */
  audience(you) {
    return { names: this.round.seats.map(playerName), you };
  }

  /** @param {number} number A match's number: its table and game frames come in either order. */
  shownState(number) {
    if (number !== this.#match.number) this.#match = { number, shown: new ShownState(refresh) };
    return this.#match.shown;
  }

  get cutOff() {
    return this.#connection.state === "lost";
  }

  get mine() {
    return this.table.players.filter((player) => player.mine);
  }

  /** Won at this table by this device's players. */
  get stars() {
    return this.mine.reduce((sum, { wins }) => sum + wins, 0);
  }

  /** Neither a player nor a shared screen yet. */
  get undecided() {
    return !this.mine.length && !this.saved.screen;
  }

  /** Nobody is at this table through another device. */
  get alone() {
    const { players, screens } = this.table;
    return players.every(({ mine, bot }) => mine || bot) && screens <= (this.mine.length ? 0 : 1);
  }

  /** @param {Partial<import("./saved_state.js").SavedTable>} change */
  save(change) {
    // Another tab may have seated a child at this table since.
    const stored = savedTables().find(({ token }) => token === this.saved.token);
    const profiles = { ...stored?.profiles, ...this.saved.profiles, ...change.profiles };
    Object.assign(this.saved, change, { at: Date.now() });
    if (this.saved.profiles) this.saved.profiles = profiles;
    saveTable(this.saved);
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
   * Asks for a change of setting, which `unanswered` lets a screen show at once. Every tap is
   * sent, so that a switch turned on, off and on again ends up on.
   * @param {Request} request
   * @returns {Promise<boolean>} Whether it was done.
   */
  async change(request) {
    this.#unanswered.push(request);
    refresh();
    const refused = await this.request(request);
    this.#unanswered = this.#unanswered.filter((each) => each !== request);
    refresh();
    if (refused && !this.closed) notify(this.explain(refused));
    return !refused;
  }

  /** @param {string} type @param {number} [player] */
  unanswered(type, player) {
    return this.#unanswered.filter((each) => each.type === type && each.player === player);
  }

  /** @param {Refusal} refused @param {string} [game] */
  explain({ code, details }, game = this.#table?.next.game ?? "") {
    if (code === LINK_LOST.code) return t("shell.link.try_again");
    return refusal(game, code, details);
  }

  close() {
    this.#connection.close();
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (frame.type === "welcome") this.save({ code: frame.code, token: frame.token });
    else if (frame.type === "table") this.#takeTable(frame);
    else if (frame.type === "game") this.shownState(frame.round).receive(frame);
    else if (frame.type === "hint") this.onHint(frame);
    else if (frame.type === "face") {
      showFace(this, frame);
      this.onFace(frame);
    } else if (frame.type === "closed") {
      this.closed = frame.code;
      if (GONE_FOR_GOOD.includes(frame.code)) forgetTable(this.saved.code);
    }
    refresh();
  }

  /** @param {number[]} wereMine The ids of this device's players before the latest frame. */
  #followProfiles(wereMine) {
    const { profiles, owner = currentProfile().id } = this.saved;
    const mine = this.mine.map(({ id }) => id);
    // A table saved before there were profiles: the device's first player was its child.
    if (!profiles) return this.save({ profiles: mine.length ? { [mine[0]]: owner } : {} });
    // A child who is given their old seat back becomes the player who sat in it.
    const gone = wereMine.find((id) => !mine.includes(id) && profiles[id]);
    const come = mine.find((id) => !wereMine.includes(id));
    if (gone && come) this.save({ profiles: { [come]: profiles[gone] } });
  }

  /** @param {TableFrame} table */
  #takeTable(table) {
    if (table.host && this.#table && !this.#table.host) notify(t("shell.lobby.now_host"));
    const wereMine = this.#table ? this.mine.map(({ id }) => id) : [];
    const moved = table.players.find(({ id, mine }) => !mine && wereMine.includes(id));
    // The screen changes first, and would cut the voice short.
    if (moved)
      queueMicrotask(() =>
        notify(t("shell.give.taken_back", { name: playerName(moved) }), "phone"),
      );
    this.#table = table;
    this.#followProfiles(wereMine);
    collectStickers(table);
    const playing = table.phase === "playing" ? table.round : null;
    const summary = {
      game: playing?.game ?? null,
      number: playing?.number,
      guided: playing?.guided ?? false,
      together: this.saved.together || !this.alone,
      animals: table.players.filter(({ bot }) => !bot).map(({ animal }) => animal),
      stars: this.stars,
    };
    if (JSON.stringify({ ...this.saved, ...summary }) !== JSON.stringify(this.saved))
      this.save(summary);
  }
}
