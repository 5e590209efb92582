/** The screen of one game: a slim bar, the card table, and whatever lies over it. */

import { el } from "../dom.js";
import { remember } from "../storage.js";
import { t } from "../texts.js";
import { gameInfo } from "./app.js";
import { keepAwake } from "./awake.js";
import { banners, pausePanel, reloadPanel } from "./banners.js";
import { iconButton, screenTitle, soundButton } from "./controls.js";
import { Countdown } from "./countdown.js";
import { curtainPanel } from "./curtain.js";
import { announceEnd, endPanel, foldedEnd } from "./end.js";
import { askToLeave, holdGame, openMenu } from "./menu.js";
import { patch } from "./patch.js";
import { openRules } from "./rules.js";
import { Stage } from "./stage.js";
import { gameName } from "./tiles.js";

/** @import {Round} from "../types.js" */
/** @import {Session} from "./session.js" */

const CLOCK_MS = 500;

export class PlayScreen {
  #bar = el("header", { class: "top-bar" });
  #banners = el("div", { class: "strips", "aria-live": "polite" });
  #cloth = el("div", { class: "stage" });
  #overlay = el("div", { class: "overlay" });
  #countdown = new Countdown();
  #announced = false;
  /** The ending is put away, and the last cards show. */
  #folded = false;
  #letSleep = keepAwake();
  /** What had the focus before a panel took it. @type {Element | null} */
  #focusBefore = null;
  #session;
  #stage;
  #clock;

  /**
   * @param {HTMLElement} root
   * @param {Session} session
   */
  constructor(root, session) {
    this.#session = session;
    this.#stage = new Stage(this.#cloth, session, this.#round.game);
    const arena = el("div", { class: "arena" }, this.#cloth, this.#overlay);
    root.append(el("div", { class: "play" }, this.#bar, el("main", null, this.#banners, arena)));
    this.#clock = setInterval(() => this.#round.ends_at && this.#drawBar(), CLOCK_MS);
  }

  get #round() {
    return /** @type {Round} */ (this.#session.seated.round);
  }

  draw() {
    this.#stage.draw(this.#round);
    this.#drawBar();
    patch(this.#banners, banners(this.#session, this.#round));
    this.#drawOverlay();
  }

  destroy() {
    clearInterval(this.#clock);
    this.#letSleep();
    this.#stage.destroy();
  }

  #drawBar() {
    const [session, stage, { game }] = [this.#session, this.#stage, this.#round];
    const playing = session.seated.phase === "playing";
    const holdsSeat = this.#round.seats.some(({ mine }) => mine);
    const hint = playing && stage.acting.length ? () => stage.askForHint() : null;
    const rules = () =>
      openRules(gameInfo(game), session.frame?.sides[0].view.options, holdGame(session));
    patch(
      this.#bar,
      iconButton("home", "home", t("shell.home.title"), () => askToLeave(session)),
      screenTitle(gameName(game)),
      this.#countdown.draw(session),
      holdsSeat && iconButton("hint", "hint", t("shell.play.hint"), hint),
      iconButton("rules", "rules", t("shell.rules.title"), rules),
      soundButton(),
      iconButton("menu", "settings", t("shell.menu.title"), () => openMenu(session)),
    );
  }

  #panel() {
    const [session, round, { finished, curtain }] = [this.#session, this.#round, this.#stage];
    if (this.#stage.unloadable) return reloadPanel();
    const view = session.frame?.sides[0].view;
    if (finished && view?.outcome) {
      if (!this.#announced) {
        announceEnd(round, view);
        remember(`played.${round.game}`, true);
      }
      this.#announced = true;
      const toggle = () => {
        this.#folded = !this.#folded;
        this.#drawOverlay();
      };
      return this.#folded ? foldedEnd(toggle) : endPanel(session, round, view, toggle);
    }
    if (round.paused && session.seated.phase === "playing") return pausePanel(session, round);
    const { called } = curtain;
    return called === null ? null : curtainPanel(round.seats[called], () => curtain.show(called));
  }

  /** A panel takes the focus when it appears, and gives it back when it goes. */
  #drawOverlay() {
    const before = this.#overlay.firstElementChild;
    const focused = document.activeElement;
    patch(this.#overlay, this.#panel());
    const after = this.#overlay.firstElementChild;
    if (after === before) return;
    this.#cloth.toggleAttribute("inert", after !== null);
    if (document.querySelector("dialog[open]")) return;
    if (!before) this.#focusBefore = focused;
    const target = after ? after.querySelector("[data-focus]") : this.#focusBefore;
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }
}
