/** This device's connection to a class: what the teacher's page and a pupil's have in common. */

import { Connection, LINK_LOST } from "../connection.js";
import { el } from "../dom.js";
import { face } from "../screens/animals.js";
import { refresh } from "../screens/app.js";
import { button, buttonRow, screenTitle } from "../screens/controls.js";
import { followAddress, goHome } from "../screens/navigation.js";
import { notify } from "../screens/notices.js";
import { has, refusal, t } from "../texts.js";
import { forgetClass } from "./saved_classes.js";

/** @import {ClassPlace} from "../api.js" */
/** @import {Request} from "../connection.js" */
/** @import {Refusal} from "../types.js" */
/** @import {FrameOfClass} from "./types.js" */

/** @param {Refusal} refused */
export function explain({ code, details }) {
  if (code === LINK_LOST.code) return t("class.link_lost");
  return has(`class.refusals.${code}`) ? t(`class.refusals.${code}`) : refusal("", code, details);
}

export class ClassClient {
  /** Why the class turned this device away. @type {string | null} */
  closed = null;
  /** @type {Connection | null} */
  #connection = null;

  /** @param {ClassPlace} place */
  constructor(place) {
    /** @type {ClassPlace} */
    this.place = place;
  }

  get cutOff() {
    return this.#connection?.state === "lost";
  }

  /** @param {Request} greeting @param {(frame: FrameOfClass) => void} receive */
  connect(greeting, receive) {
    this.#connection?.close();
    this.closed = null;
    this.#connection = new Connection(greeting, {
      /** @param {FrameOfClass} frame */
      frame: (frame) => {
        if (frame.type === "closed") this.closed = frame.code;
        if (this.closed === "erased") forgetClass(this.place.role, this.place.code);
        receive(frame);
        refresh();
      },
      lost: refresh,
    });
  }

  /** Explains a refusal. @param {Request} request @returns {Promise<boolean>} Whether it was done. */
  async ask(request) {
    // An order that waited for the link could be obeyed minutes later.
    const sent = this.cutOff ? null : this.#connection?.request(request);
    const refused = await (sent ?? LINK_LOST);
    if (refused && !this.closed) notify(explain(refused));
    return !refused;
  }

  close() {
    this.#connection?.close();
  }

  /** Before the class answers, or after it has turned this device away. */
  waitingScreen() {
    const { closed } = this;
    const own = `class.closed.${this.place.role}.${closed}`;
    const forget = () => {
      forgetClass(this.place.role, this.place.code);
      goHome();
    };
    const title = closed === "erased" ? "class.erased" : "shell.link.oops";
    return el(
      "main",
      { class: "waiting" },
      face("owl", closed && closed !== "erased" ? "lose" : "calm"),
      screenTitle(t(closed ? title : "shell.link.arriving")),
      el("p", { class: "lead", role: "alert" }, closed && t(has(own) ? own : `closed.${closed}`)),
      buttonRow(
        button("home", "home", t("shell.home.title"), goHome, closed ? "main" : "quiet"),
        closed &&
          closed !== "erased" &&
          button("retry", "arrow-clockwise", t("shell.link.retry"), followAddress),
        closed === "no_class" && button("forget", "remove", t("class.forget"), forget, "quiet"),
      ),
    );
  }
}
