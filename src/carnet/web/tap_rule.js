/**
 * The one rule that says whether a tap was meant for what is now under the finger: it was, unless
 * that control has only just come there, or the finger is still tapping where it tapped before.
 * Taps in one place with no pause between them are a *run*. `tap_guard.js` applies this to the page.
 */

/** Taps closer in time than this are one run. A child's double tap takes up to 400 ms. */
const PAUSE_MS = 450;
/** A careful control needs this longer pause after a run that began on something else. */
const CAREFUL_PAUSE_MS = 1000;
/** Nobody sees a control, chooses it and reaches it sooner than this. */
const REACTION_MS = { race: 150, usual: 350, careful: 500 };
/** A finger that has moved less than this has not been aimed anew. */
const JITTER = 10;
/** How far a finger wanders while it means to tap one place. */
const WANDER = 48;

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{left: number, top: number, right: number, bottom: number}} Rect
 * @typedef {{name: string, rect: Rect | null}} Placed With no `rect`, it counts as everywhere.
 *
 * @typedef {object} Target The control under a finger.
 * @property {string} name
 * @property {Rect | null} rect
 * @property {keyof typeof REACTION_MS} pace
 * @property {"once" | "paced" | "always"} repeats How often it acts during a run: once, as often as
 *   separate taps could, or at each tap.
 * @property {string} player Whose it is, where several people tap at once.
 *
 * @typedef {Point & {at: number, target: Target | null}} Tap
 * @typedef {"meant" | "repeat" | "stray"} Verdict A stray tap was aimed at something else.
 *
 * @typedef {object} Run
 * @property {string | undefined} aim The control on which it began.
 * @property {Rect | null | undefined} area Where that control was.
 * @property {number | null} actedAt Null if it began too early to be meant.
 *
 * @typedef {Tap & {run: Run, verdict: Verdict}} PastTap
 */

/** @type {(rect: Rect, point: Point) => boolean} */
export const covers = ({ left, top, right, bottom }, { x, y }) =>
  x >= left - JITTER && x <= right + JITTER && y >= top - JITTER && y <= bottom + JITTER;

export class TapRule {
  /** The controls within reach after each recent change, newest first. @type {{at: number, controls: Placed[]}[]} */
  #screens = [];
  /** Newest first. @type {PastTap[]} */
  #taps = [];

  /** @param {number} at @param {Placed[]} controls */
  noteScreen(at, controls) {
    this.#screens.unshift({ at, controls });
    const oldest = this.#screens.findIndex((screen) => screen.at < at - 2 * CAREFUL_PAUSE_MS);
    if (oldest >= 0) this.#screens.length = oldest + 1;
  }

  /** After a scroll, it is known which controls were there, and no longer where. */
  forgetPlaces() {
    for (const { controls } of this.#screens) for (const control of controls) control.rect = null;
  }

  /** @param {Tap} tap @returns {Verdict} */
  judge(tap) {
    this.#taps = this.#taps.filter(({ at }) => tap.at - at < CAREFUL_PAUSE_MS);
    const known = this.#runOf(tap);
    const run = known ?? {
      aim: tap.target?.name,
      area: tap.target?.rect,
      actedAt: this.isTooNew(tap) ? null : tap.at,
    };
    const verdict = verdictOn(tap, run, !known);
    if (verdict === "meant") run.actedAt = tap.at;
    this.#taps.unshift({ ...tap, run, verdict });
    return verdict;
  }

  /** @param {Tap} tap */
  isTooNew(tap) {
    return !!tap.target && !this.#wasThere(tap, tap.at - REACTION_MS[tap.target.pace]);
  }

  /** Whether this tap's control was already under that point. @param {Tap} tap @param {number} at */
  #wasThere(tap, at) {
    const index = this.#screens.findIndex((screen) => screen.at < at);
    // Nothing has changed since. A shift that went unnoticed must never leave a control dead.
    if (index === 0) return true;
    return (this.#screens[index]?.controls ?? []).some(
      ({ name, rect }) => name === tap.target?.name && (!rect || covers(rect, tap)),
    );
  }

  /** The run that this tap carries on, if any. @param {Tap} tap */
  #runOf(tap) {
    const { target } = tap;
    const careful = target?.pace === "careful";
    for (const past of this.#taps) {
      // A tap on nothing keeps a slow run alive, in case a careful control comes under it.
      const slow = !target || (careful && past.run.aim !== target.name);
      if (!slow && tap.at - past.at >= PAUSE_MS) continue;
      if (this.#isSamePlace(tap, past)) return past.run;
      // The player has tapped elsewhere since, so coming back is a choice.
      if (!slow && past.verdict === "meant" && past.target?.player === target.player) break;
    }
    return null;
  }

  /** @param {Tap} tap @param {PastTap} past */
  #isSamePlace(tap, past) {
    const distance = Math.hypot(tap.x - past.x, tap.y - past.y);
    if (distance <= JITTER) return true;
    const areas = [past.target?.rect, past.run.area];
    const near = distance <= WANDER || areas.some((area) => area && covers(area, tap));
    // A neighbour that was there all along may be tapped as fast as one likes.
    const other = tap.target && tap.target.name !== past.target?.name;
    return near && !(other && this.#wasThere(tap, past.at));
  }
}

/** @type {(tap: Tap, run: Run, first: boolean) => Verdict} */
function verdictOn({ at, target }, { aim, actedAt }, first) {
  if (!target || target.name !== aim || actedAt === null) return "stray";
  if (first || target.repeats === "always") return "meant";
  return target.repeats === "paced" && at - actedAt >= PAUSE_MS ? "meant" : "repeat";
}
