/** Feeds the card table: which side it shows, what it points at, and the moves that it sends. */

import { mountTable } from "../table/index.js";
import { gameText, language, t } from "../texts.js";
import { hush, speak } from "../voice.js";
import { gameInfo, refresh } from "./app.js";
import { Curtain, isAwaited } from "./curtain.js";
import { audience } from "./session.js";

/** @import {GameFrame, HintFrame, Round, Side} from "../types.js" */
/** @import {Session} from "./session.js" */

/**
 * A frame that only ends a wait is nothing to react to. Timing from it would add the link's jitter
 * to the reaction.
 * @param {GameFrame} frame
 * @param {GameFrame} last
 */
function showsSomethingNew(frame, last) {
  if (frame === last) return false;
  const movedOn = frame.stamp[0] !== last.stamp[0] || frame.speed !== last.speed;
  return movedOn || frame.fresh || frame.sides.some(({ events }) => events.length);
}

export class Stage {
  curtain = new Curtain(refresh);
  /** The sides that this device may act for right now. @type {Side[]} */
  acting = [];

  /** The game is over, and its last cards have landed. */
  finished = false;
  /** The game's layout could not be fetched. */
  unloadable = false;

  /** @type {Awaited<ReturnType<typeof mountTable>> | null} */
  #table = null;
  /** @type {{frame: GameFrame, seat: number | null, players: string} | null} */
  #drawn = null;
  /** @type {{stamp: number[], at: number} | null} */
  #painted = null;
  /** @type {(HintFrame & {cards: string}) | null} */
  #hint = null;
  /** The hands that take turns behind the curtain. @type {Side[]} */
  #curtained = [];
  #guided = "";
  #language = "";
  #destroyed = false;
  #element;
  #session;
  #info;

  /**
   * @param {HTMLElement} element
   * @param {Session} session
   * @param {string} game
   */
  constructor(element, session, game) {
    this.#element = element;
    this.#session = session;
    this.#info = gameInfo(game);
    session.onHint = (hint) => this.#showHint(hint);
  }

  /** @param {Round} round */
  draw(round) {
    if (this.#language !== language()) this.#mount();
    const [table, { frame }] = [this.#table, this.#session];
    if (!table || frame?.round !== round.number) return;
    const side = this.#pickSide(frame);
    const players = JSON.stringify(round.seats);
    const before = this.#drawn;
    if (before?.frame === frame && before.seat === side.seat && before.players === players) return;
    this.#drawn = { frame, seat: side.seat, players };

    const anew = before !== null && before.seat !== side.seat;
    table.update({
      view: side.view,
      ...this.#session.takeNews(side.seat, anew),
      speed: frame.speed,
      players: round.seats,
      seats: this.acting.map(({ seat, view }) => ({ seat: Number(seat), view })),
    });
    if (!before || showsSomethingNew(frame, before.frame)) this.#notePaint(frame);
    if (anew || !this.#hintHolds()) this.#dropHint();
    if (round.guided) this.#guide(frame, round, side.seat);
    this.curtain.call(this.#curtained, () => table.settled());
    if (this.curtain.shown !== null) this.curtain.follow(side, () => table.settled());
    if (side.view.outcome) this.#finish(frame.fresh ? Promise.resolve() : table.settled());
  }

  askForHint() {
    if (this.#guided) return speak(this.#guided, { interrupt: true });
    const side = this.acting.find(isAwaited) ?? this.acting[0];
    this.#session.ask({ type: "hint", seat: side.seat });
  }

  destroy() {
    this.#destroyed = true;
    this.#table?.destroy();
    this.#table = null;
  }

  /** Again after a change of language, since the table builds its labels once. */
  async #mount() {
    const mounting = language();
    this.#language = mounting;
    this.#table?.destroy();
    this.#table = this.#drawn = null;
    const place = document.createElement("div");
    this.#element.replaceChildren(place);
    const send = this.#send.bind(this);
    const table = await mountTable(place, { game: this.#info.id, send }).catch((error) => {
      this.unloadable = true;
      refresh();
      throw error;
    });
    if (this.#destroyed || this.#language !== mounting) return table.destroy();
    this.#table = table;
    refresh();
  }

  /**
   * The public side comes first when this device holds no seat, or several.
   * @param {GameFrame} frame
   */
  #pickSide({ sides }) {
    const hands = sides.filter(({ seat }) => seat !== null);
    this.#curtained = hands.length > 1 && this.#info.secret_hands ? hands : [];
    const shown = this.#curtained.find(({ seat }) => seat === this.curtain.shown);
    if (!shown) this.curtain.shown = null;
    if (this.#curtained.length) this.acting = shown ? [shown] : [];
    else this.acting = hands;
    return shown ?? sides[0];
  }

  /**
   * A reaction is timed from when the player could see the change, not from when it arrived.
   * @param {GameFrame} frame
   */
  #notePaint({ stamp }) {
    requestAnimationFrame(() => {
      this.#painted = { stamp, at: performance.now() };
    });
  }

  /**
   * @param {number} seat
   * @param {string} action
   */
  async #send(seat, action) {
    const [painted, before] = [this.#painted, this.#drawn?.frame];
    this.#dropHint();
    const refusal = await this.#session.request({
      type: "play",
      round: before?.round,
      seat,
      action,
      seen: painted?.stamp ?? before?.stamp,
      reaction_ms: painted ? Math.round(performance.now() - painted.at) : 0,
    });
    // A tap taken for a repeat brings no new frame, and the guide's hand must come back.
    const { round } = this.#session.seated;
    if (!refusal && round?.guided && before && before === this.#session.frame) {
      this.#guide(before, round, seat);
    }
    return refusal;
  }

  /** @param {HintFrame} hint */
  #showHint(hint) {
    const { round } = this.#session.seated;
    // The curtain may have come down since it was asked for.
    if (!round || !this.acting.some(({ seat }) => seat === hint.seat)) return;
    const text = gameText(
      round.game,
      `hints.${hint.why}`,
      hint.details,
      audience(round, hint.seat),
    );
    this.#hint = { ...hint, cards: this.#cardsInSight() };
    this.#table?.point(hint.action, text);
    // Said aloud, it would give the hand away to the others in the room.
    const secret = this.#info.secret_hands && round.seats.filter(({ bot }) => !bot).length > 1;
    if (secret) hush();
  }

  #cardsInSight() {
    return JSON.stringify(this.acting.map(({ view }) => view.zones));
  }

  /** A bare call is nearly always legal, but was advised for the cards as they lay. */
  #hintHolds() {
    const { action, cards } = this.#hint ?? {};
    if (!action || (!action.includes(" ") && cards !== this.#cardsInSight())) return false;
    return this.acting.some(({ view }) => view.legal.includes(action));
  }

  #dropHint() {
    if (this.#hint) this.#table?.point(null, null);
    this.#hint = null;
  }

  /**
   * A sentence waits for the story, which it would spoil and whose cries would cut it short.
   * @param {GameFrame} frame
   * @param {Round} round
   * @param {number | null} seat
   */
  async #guide(frame, round, seat) {
    await this.#table?.told();
    if (frame !== this.#drawn?.frame) return;
    const { guide } = frame;
    const text = guide
      ? t(`games.${round.game}.guide.${guide.say}`, {}, audience(round, seat))
      : "";
    this.#table?.point(guide?.action ?? null, text || null);

    this.#guided = text;
  }

  /** @param {Promise<void>} settled */
  async #finish(settled) {
    await settled;
    if (this.finished || this.#destroyed) return;
    this.finished = true;
    refresh();
  }
}
