/** The games of one seed. It asks for them a batch at a time, and lets them be seen at a pace. */

/** @typedef {{games: unknown[], values: number[][]}} Batch */

/** Games that are played at once are still shown over this time, so that the chart can be watched. */
export const SHOW_MS = 3000;
const TICK_MS = 80;
const BUSY_MS = 1000;

export class Run {
  /** As the host gave them, to send back for a workbook. @type {unknown[]} */
  games = [];
  /** By game, then by variant. @type {number[][]} */
  values = [];
  /** Only the first `shown` games count. */
  shown = 0;
  target = 0;
  /** Why it stopped short of its target, if not by a tap. @type {Error | "time" | null} */
  problem = null;
  #ticker = 0;
  #fetching = false;
  #play;
  #limitMs;
  #onChange;

  /**
   * @param {(start: number, stop: number) => Promise<Batch>} play It may give fewer than asked.
   * @param {number} limitMs
   * @param {() => void} onChange
   */
  constructor(play, limitMs, onChange) {
    this.#play = play;
    this.#limitMs = limitMs;
    this.#onChange = onChange;
  }

  get running() {
    return this.#ticker !== 0;
  }

  /** A target that has been passed looks back, and loses nothing. @param {number} target @param {number} showMs */
  playTo(target, showMs) {
    clearInterval(this.#ticker);
    const [from, began] = [Math.min(this.shown, target), Date.now()];
    this.target = target;
    this.problem = null;
    const tick = () => {
      const elapsed = Date.now() - began;
      const due = elapsed >= showMs ? target : from + ((target - from) * elapsed) / showMs;
      const before = this.shown;
      this.shown = Math.min(Math.floor(due), this.games.length);
      if (this.shown === target) this.stop();
      else if (elapsed >= this.#limitMs) this.stop("time");
      else if (this.shown !== before) this.#onChange();
    };
    this.#ticker = setInterval(tick, TICK_MS);
    tick();
    this.#onChange();
    this.#fetch();
  }

  /** @param {Run["problem"]} problem */
  stop(problem = null) {
    clearInterval(this.#ticker);
    this.#ticker = 0;
    this.problem = problem;
    this.#onChange();
  }

  async #fetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    while (this.running && this.games.length < this.target) {
      try {
        const { games, values } = await this.#play(this.games.length, this.target);
        this.games = this.games.concat(games);
        this.values = this.values.concat(values);
      } catch (/** @type {any} */ problem) {
        if (problem.busy) await new Promise((then) => setTimeout(then, BUSY_MS));
        else if (this.running) {
          this.shown = this.games.length;
          this.stop(problem);
        }
      }
    }
    this.#fetching = false;
  }
}
