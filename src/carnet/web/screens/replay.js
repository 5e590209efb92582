/** A finished game, step by step, with every hand open. */

import { downloadRecord, fetchReplay, loadLayout } from "../api.js";
import { el, setChildren } from "../dom.js";
import { CardTable } from "../table/card_table.js";
import { ShownState } from "../table/shown_state.js";
import { ending, playerName, t } from "../texts.js";
import { iconButton, tapped } from "./controls.js";
import { notify } from "./notices.js";
import { podium, reasonIcon } from "./result.js";
import { openSheet } from "./sheets.js";

/** @import {GameEvent, View} from "../types.js" */
/** @import {Match} from "./result.js" */
/** @import {Layout} from "../table/types.js" */

/** @typedef {Match & {steps: {view: View, events: GameEvent[]}[]}} Replay */

const STEP_MS = 1100;
let loading = false;

/** @param {string} code @param {number} number @param {string} game */
export async function openReplay(code, number, game) {
  if (loading) return;
  loading = true;
  const download = () =>
    downloadRecord(code, number).catch(() => notify(t("shell.link.try_again")));
  try {
    await new ReplayViewer(await fetchReplay(code, number), download).open(game);
  } catch {
    notify(t("shell.replay.failed"));
  } finally {
    loading = false;
  }
}

class ReplayViewer {
  #step = 0;
  #timer = 0;
  #controls = el("div", { class: "seeker" });
  #result = el("div", { class: "replay-result", role: "status" });
  #shown = new ShownState();
  /** @type {Layout | null} */
  #layout = null;

  /**
   * @param {Replay} replay
   * @param {() => unknown} download
   */
  constructor(replay, download) {
    this.replay = replay;
    this.download = download;
    this.#shown.played = replay.played;
  }

  /** @param {string} game */
  async open(game) {
    const box = el("div", { class: "table-box" });
    /** @type {CardTable | undefined} */
    let table;
    const dialog = openSheet({
      name: "replay",
      title: () => t("shell.replay.title"),
      body: () => [],
      onClose: () => {
        clearInterval(this.#timer);
        table?.destroy();
      },
    });
    dialog.append(box, this.#result, this.#controls);
    dialog.onkeydown = (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by && !(event.target instanceof HTMLInputElement)) this.#seek(this.#step + by);
    };
    const layout = await loadLayout(game);
    if (!dialog.open) return;
    this.#layout = layout;
    table = new CardTable(box, { game, layout, shown: this.#shown, send: async () => null });
    this.#show(0);
  }

  get #last() {
    return this.replay.steps.length - 1;
  }

  /** @param {number} step */
  #seek(step) {
    this.#stop();
    this.#show(Math.max(0, Math.min(this.#last, step)));
  }

  #stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  #run() {
    this.#timer = setInterval(() => this.#show(this.#step + 1), STEP_MS);
    this.#show(this.#step === this.#last ? 0 : this.#step + 1);
  }

  /** @param {number} step */
  #show(step) {
    const fresh = step !== this.#step + 1;
    this.#step = step;
    if (step === this.#last) this.#stop();
    const { steps } = this.replay;
    const sides = [{ ...steps[step], seat: null }];
    if (sides[0].view !== this.#shown.side?.view)
      this.#shown.receive({ stamp: [step, 0], fresh, speed: 1, sides, shown_seat: null });
    this.#shown.show(this.#playersAt(steps[step].view.now));
    this.#drawResult(steps[step].view);
    this.#drawControls();
  }

  /** The players as they were at a match time. @param {number} now */
  #playersAt(now) {
    const { seats, absences } = this.replay;
    return seats.map((player, seat) => {
      const absence = absences.find((each) => each.seat === seat);
      if (!absence) return { ...player, away: false };
      const absent = now >= absence.since && now <= (absence.until ?? now);
      const left = player.left && absent;
      // A watcher who took the seat over is a person, and wears no bot's mark.
      const standIn = absent && (player.stand_in || player.left || absence.until !== null);
      const bot = player.left ? null : player.bot;
      return { ...player, away: false, left, bot, stand_in: standIn };
    });
  }

  /** @param {View} view */
  #drawResult(view) {
    const { replay } = this;
    if (!view.outcome) return setChildren(this.#result);
    const who = { names: replay.seats.map(playerName), you: null };
    const { title, why } = ending(view.game, view, who, replay);
    setChildren(
      this.#result,
      podium(replay, view, this.#layout),
      el("p", { class: "reason" }, reasonIcon(replay, view), el("strong", null, title), " ", why),
    );
  }

  #drawControls() {
    const [step, last] = [this.#step, this.#last];
    /** @type {(key: string, to: number) => HTMLElement} */
    const jump = (key, to) =>
      iconButton(
        key,
        key,
        t(`shell.${key}`),
        to < 0 || to > last || to === step ? null : () => this.#seek(to),
      );
    setChildren(
      this.#controls,
      el("input", {
        type: "range",
        max: last,
        "aria-label": t("shell.replay.step"),
        oninput: (event) => this.#seek(event.target.valueAsNumber),
      }),
      el("span", { class: "seeker-count" }, `${step} / ${last}`),
      jump("first", 0),
      tapped("steps", jump("previous", step - 1)),
      this.#timer
        ? iconButton("run", "pause", t("shell.play.pause"), () => this.#seek(step))
        : iconButton("run", "play", t("shell.replay.run"), () => this.#run()),
      tapped("steps", jump("next", step + 1)),
      jump("last", last),
      iconButton("record", "download", t("shell.replay.download"), this.download),
    );
    const slider = this.#controls.querySelector("input");
    if (slider) slider.valueAsNumber = step;
  }
}
