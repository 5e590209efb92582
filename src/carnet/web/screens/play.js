/** The screen of one game: a slim bar, the card table, and whatever lies over it. */

import { loadLayout } from "../api.js";
import { el, setChildren, setInert } from "../dom.js";
import { useCardBack } from "../table/card_back.js";
import { CardTable } from "../table/card_table.js";
import { language, t } from "../texts.js";
import { Advisor } from "./advisor.js";
import { backAtTable } from "./album/collection.js";
import { gameInfo, refresh } from "./app.js";
import { homeButton, iconButton, screenTitle, soundButton } from "./controls.js";
import { Countdown } from "./countdown.js";
import { announceEnd, endPanel, foldedEnd } from "./end.js";
import { FACE_MS, facesButton } from "./faces.js";
import { rememberMatch } from "./matches.js";
import { askToLeave, holdGame, openMenu } from "./menu.js";
import {
  banners,
  curtainPanel,
  Departures,
  pausePanel,
  readAloud,
  reloadPanel,
} from "./overlays.js";
import { openRules } from "./rules.js";
import { gameName } from "./tiles.js";
import { keepAwake } from "./wake_lock.js";

/** @import {Layout} from "../table/types.js" */
/** @import {TableClient} from "./table_client.js" */

const CLOCK_MS = 500;

export class PlayScreen {
  #bar = el("header", { class: "top-bar" });
  #banners = el("div", { class: "strips", "aria-live": "polite" });
  #tableBox = el("div", { class: "table-box" });
  #overlay = el("div", { class: "overlay", "data-tap": "careful" });
  #countdown = new Countdown();
  #departures = new Departures();
  #announced = false;
  /** The ending is put away, and the last cards show. */
  #folded = false;
  #letSleep = keepAwake(() => this.#shown.frame);
  /** What had the focus before a panel took it. @type {Element | null} */
  #focusBefore = null;
  /** Null until it has loaded. @type {Layout | "failed" | null} */
  #layout = null;
  /** @type {Advisor | null} */
  #advisor = null;
  /** @type {CardTable | null} */
  #table = null;
  #language = "";
  #client;
  #shown;
  #info;
  #clock;

  /** @param {HTMLElement} root @param {TableClient} client */
  constructor(root, client) {
    this.#client = client;
    this.#shown = client.shownState(client.round.number);
    this.#info = gameInfo(client.round.game);
    const arena = el("div", { class: "arena" }, this.#tableBox, this.#overlay);
    root.append(el("div", { class: "play" }, this.#bar, el("main", null, this.#banners, arena)));
    this.#clock = setInterval(() => client.round.ends_at && this.#drawBar(), CLOCK_MS);
    client.onFace = ({ player, face }) => {
      const seat = client.table.round?.seats.findIndex(({ id }) => id === player) ?? -1;
      if (seat >= 0) this.#table?.effects.pullFace(seat, face, FACE_MS);
    };
    this.#load();
  }

  draw() {
    useCardBack(backAtTable(this.#client.round));
    this.#mountTable();
    this.#shown.played = this.#client.round.played;
    this.#departures.announce(this.#client);
    this.#shown.absences = this.#client.round.absences;
    if (this.#shown.show(this.#client.round.seats, this.#info.secret_hands))
      this.#advisor?.showTutorialStep();
    this.#drawBar();
    setChildren(this.#banners, banners(this.#client));
    this.#drawOverlay();
  }

  destroy() {
    clearInterval(this.#clock);
    this.#letSleep();
    this.#client.onFace = () => {};
    this.#table?.destroy();
  }

  async #load() {
    this.#layout = await loadLayout(this.#info.id).catch((error) => {
      console.error(error);
      return "failed";
    });
    refresh();
  }

  /** The table builds some labels once, so a change of language mounts a new one. */
  #mountTable() {
    const layout = this.#layout;
    if (!layout || layout === "failed" || this.#language === language()) return;
    this.#language = language();
    this.#table?.destroy();
    const setup = { game: this.#info.id, layout, shown: this.#shown, send: this.#send.bind(this) };
    this.#table = new CardTable(this.#tableBox, setup);
    this.#advisor = new Advisor(this.#client, this.#table);
  }

  /** @param {number} seat @param {string} action */
  async #send(seat, action) {
    const { frame, reaction } = this.#shown;
    const { number: round } = this.#client.round;
    const refusal = await this.#client.request({ type: "play", round, seat, action, ...reaction });
    // A tap dropped as a repeat brings no new frame, and the tutorial's hand must come back.
    if (!refusal && frame === this.#shown.frame) this.#advisor?.showTutorialStep();
    return refusal;
  }

  #drawBar() {
    const [client, shown] = [this.#client, this.#shown];
    const mayAsk = client.table.phase === "playing" && shown.actors.length > 0;
    const hint = mayAsk ? () => this.#advisor?.askForHint() : null;
    const rules = () => openRules(this.#info, shown.frame?.sides[0].view.options, holdGame(client));
    const faces = facesButton(client);
    setChildren(
      this.#bar,
      homeButton(() => askToLeave(client)),
      screenTitle(gameName(this.#info.id)),
      shown.frame && this.#countdown.draw(client.table, shown.matchTime),
      faces,
      client.holdsSeat && iconButton("hint", "hint", t("shell.play.hint"), hint),
      iconButton("rules", "rules", t("shell.rules.title"), rules),
      soundButton(),
      iconButton("menu", "settings", t("shell.menu.title"), () => openMenu(client)),
    );
    this.#bar.classList.toggle("with-faces", Boolean(faces));
    this.#bar.classList.toggle("timed", this.#bar.querySelector(".countdown") !== null);
  }

  #panel() {
    const [client, { finished, curtain, frame }] = [this.#client, this.#shown];
    const { round } = client;
    if (this.#layout === "failed") return reloadPanel();
    const view = frame?.sides[0].view;
    if (finished && view?.outcome) {
      if (!this.#announced) {
        announceEnd(client, view);
        rememberMatch(client, view.outcome);
      }
      this.#announced = true;
      const toggle = () => {
        this.#folded = !this.#folded;
        this.#drawOverlay();
      };
      return this.#folded ? foldedEnd(toggle) : endPanel(client, view, this.#layout, toggle);
    }
    if (round.paused && client.table.phase === "playing") return pausePanel(client);
    const { called } = curtain;
    return called === null ? null : curtainPanel(round.seats[called], () => curtain.lift());
  }

  /** A panel takes the focus when it appears, and gives it back when it goes. */
  #drawOverlay() {
    const before = this.#overlay.firstElementChild;
    const focused = document.activeElement;
    setChildren(this.#overlay, this.#panel());
    const after = this.#overlay.firstElementChild;
    if (after === before) return;
    setInert(this.#tableBox, after?.classList.contains("veil") ?? false);
    if (document.querySelector("dialog[open]")) return;
    readAloud(after);
    if (!before) this.#focusBefore = focused;
    const target = after ? after.querySelector("[data-focus]") : this.#focusBefore;
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }
}
