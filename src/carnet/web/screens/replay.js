/** A finished game, step by step, with every hand open. */

import { downloadRecord, fetchReplay, loadLayout } from "../api.js";
import { el, setChildren } from "../dom.js";
import { CardTable } from "../table/card_table.js";
import { ShownState } from "../table/shown_state.js";
import { t } from "../texts.js";
import { iconButton, tapped } from "./controls.js";
import { notify } from "./notices.js";
import { openSheet } from "./sheets.js";

/** @import {GameEvent, PlayerInfo, View} from "../types.js" */

/** @typedef {{seats: PlayerInfo[], steps: {view: View, events: GameEvent[]}[]}} Replay */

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
  #shown = new ShownState();

  /**
   * @param {Replay} replay
   * @param {() => unknown} download
   */
  constructor(replay, download) {
    this.replay = replay;
    this.download = download;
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
    dialog.append(box, this.#controls);
    dialog.onkeydown = (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by && !(event.target instanceof HTMLInputElement)) this.#seek(this.#step + by);
    };
    const layout = await loadLayout(game);
    if (!dialog.open) return;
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
    const { steps, seats } = this.replay;
    const sides = [{ ...steps[step], seat: null }];
    if (sides[0].view !== this.#shown.side?.view)
      this.#shown.receive({ stamp: [step, 0], fresh, speed: 1, sides, shown_seat: null });
    this.#shown.show(seats.map((player) => ({ ...player, away: false })));
    this.#drawControls();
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
