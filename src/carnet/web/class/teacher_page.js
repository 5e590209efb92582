/** The teacher's page: its connection, the latest state of the class, and which screen it shows. */

import { showClassAddress } from "../api.js";
import { refresh } from "../screens/app.js";
import { notify } from "../screens/notices.js";
import { keepAwake } from "../screens/wake_lock.js";
import { t } from "../texts.js";
import { ClassClient } from "./class_client.js";
import { openGameSheet } from "./game_sheet.js";
import { Links } from "./links.js";
import { ListForm, listScreen } from "./list_form.js";
import { saveClass, savedClass } from "./saved_classes.js";
import { teacherScreen } from "./teacher_screen.js";

/** @import {ClassPlace} from "../api.js" */
/** @import {ClassFrame, FrameOfClass} from "./types.js" */

const TICK_MS = 1000;
/** After this long, the tablets are likely to be in other hands. */
const LESSON_MS = 6 * 3600 * 1000;

export class TeacherPage extends ClassClient {
  token = "";
  links = new Links(this);
  /** The pupils' QR code is on show. */
  inviting = false;
  /** Tablets still hold the names of an earlier lesson. */
  stale = false;

  /** @type {ClassFrame | null} */
  #frame = null;
  #receivedAt = 0;
  #firstList = new ListForm([], (names) => this.#create(names));
  #letSleep = keepAwake(() => this.#frame);
  #ticks = setInterval(() => this.#frame?.tables.some((x) => x?.running) && refresh(), TICK_MS);

  /** @param {ClassPlace} place With no code, the class is made once its list is ready. */
  constructor(place) {
    super(place);
    const { code, secret } = place;
    if (!code) return;
    const token = secret || savedClass("teacher", code)?.token;
    this.connect({ type: "enter_class", code, token }, (frame) => this.#receive(frame));
  }

  get frame() {
    if (!this.#frame) throw new Error("the class has not answered yet");
    return this.#frame;
  }

  /** The tables' times were true this long ago. */
  get age() {
    return this.cutOff ? 0 : performance.now() - this.#receivedAt;
  }

  /** @returns {[string, () => HTMLElement]} */
  screen() {
    if (!this.closed && this.#frame?.pupils.length) return ["class", () => teacherScreen(this)];
    const needsList = !this.place.code || (!this.closed && this.#frame);
    if (needsList) return ["class list", () => listScreen(this.#firstList)];
    return ["class waiting", () => this.waitingScreen()];
  }

  /** @param {boolean} shown */
  showInvitation(shown) {
    this.inviting = shown;
    if (shown) this.links.open();
    refresh();
  }

  close() {
    super.close();
    this.#letSleep();
    clearInterval(this.#ticks);
  }

  /** @param {string[]} names */
  async #create(names) {
    if (!this.token) this.connect({ type: "open_class" }, (frame) => this.#receive(frame));
    if (await this.ask({ type: "pupils", names })) openGameSheet(this, null);
    else if (this.closed) notify(t(`closed.${this.closed}`));
  }

  /** @param {FrameOfClass} frame */
  #receive(frame) {
    if (frame.type === "welcome") this.token = frame.token;
    if (frame.type === "welcome" && this.links.wereOpened) this.links.open();
    if (frame.type !== "class") return;
    const { code, pupils } = frame;
    const isFirst = !this.#frame;
    const lastSeen = savedClass("teacher", code)?.at ?? Date.now();
    [this.#frame, this.#receivedAt] = [frame, performance.now()];
    this.stale ||= Date.now() - lastSeen > LESSON_MS;
    this.stale &&= pupils.some(({ claimed, absent }) => claimed || absent);
    const saved = { code, token: this.token, pupils: pupils.length, at: Date.now() };
    const kept = saveClass("teacher", saved);
    if (!isFirst) return;
    // The program may have been restarted in mid-lesson, with the tablets still calling it.
    if (!this.stale && pupils.some(({ claimed }) => claimed)) this.links.open();
    // The page may be projected, so the token leaves the address bar.
    this.place = { ...this.place, code, secret: "" };
    showClassAddress(this.place, "replaceState");
    if (!kept) notify(t("class.second.not_stored"), "key");
  }
}
