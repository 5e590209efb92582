/** The table's regions: empty elements that CSS lays out, and whose boxes say where cards go. */

import { el, placeChildren } from "../dom.js";
import { TARGET } from "./boxes.js";
import { position } from "./piece_dom.js";

/** @import {Box, Region, RegionNeeds, Scene} from "./types.js" */

/** The area of an ordinary phone's table, on which `unit` is 1. */
const PHONE_AREA = 390 * 796;

/** @type {(element: HTMLElement, name: string, value: string | number) => void} */
function setProperty(element, name, value) {
  if (element.style.getPropertyValue(name) !== String(value))
    element.style.setProperty(name, String(value));
}

export class Regions {
  /** The part of the table that is in sight. A hidden table keeps its last size. */
  width = 320;
  height = 520;
  /** The whole table, which scrolls if its regions need more than is in sight. */
  extent = { w: 320, h: 520 };
  unit = 1;
  gap = 7;
  wide = false;
  short = false;
  /** 2 when the reader has doubled the size of text. */
  textScale = 1;
  target = TARGET;
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** Null if this drawing has asked for no regions. @type {Box | null} */
  #wordsBox = null;

  /** @param {HTMLElement} table @param {HTMLElement} status The prompt and the narration. */
  constructor(table, status) {
    this.table = table;
    this.words = el("div", { class: "t-region", "data-region": "words" }, status);
    this.#elements.set("words", this.words);
    /** As wide as `--target`, and as high as `--text`. */
    this.ruler = el("div", { class: "t-ruler" });
    this.grid = el("div", { class: "t-regions" }, this.words);
    this.scroller = el("div", { class: "t-scroller" }, table);
    this.scroller.onscroll = () => this.#markHiddenEnds();
    table.prepend(this.ruler, this.grid);
  }

  /** Calls `redraw` when the screen, the size of text or the room for words changes. */
  observe(/** @type {() => void} */ redraw, /** @type {AbortSignal} */ signal) {
    const observer = new ResizeObserver(redraw);
    for (const element of [this.scroller, this.ruler, this.words]) observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Begins a drawing: tells CSS the table's shape, which old browsers cannot query. */
  measure() {
    const { table, scroller } = this;
    const ruler = this.ruler.getBoundingClientRect();
    this.width = scroller.clientWidth || this.width;
    this.height = scroller.clientHeight || this.height;
    this.target = Math.round(ruler.width) || this.target;
    this.textScale = Math.max(1, Math.round(ruler.height) / 16);
    this.unit = ((this.width * this.height) / PHONE_AREA) ** 0.32;
    this.gap = Math.round(7 * this.unit);
    // A scroll bar that comes and goes must not change the arrangement.
    const outer = scroller.offsetWidth || this.width;
    this.wide = outer > this.height * 1.15 && outer >= 10 * this.target;
    this.short = this.wide && this.height < 480;
    this.#wordsBox = null;
    table.toggleAttribute("data-wide", this.wide);
    table.toggleAttribute("data-short", this.short);
    setProperty(table, "--unit", this.unit.toFixed(3));
    setProperty(table, "--gap", `${this.gap}px`);
    setProperty(table, "--height", `${this.height}px`);
  }

  /**
   * @param {string} arrangement
   * @param {Record<string, number>} cellCounts
   * @param {RegionNeeds} needs
   * @returns {Record<string, Region>}
   */
  layOut(arrangement, cellCounts, needs) {
    const counts = Object.entries({ words: 0, ...cellCounts });
    if (this.grid.dataset.arrangement !== arrangement) {
      this.grid.dataset.arrangement = arrangement;
      for (const element of [this.grid, this.words]) element.style.cssText = "";
    }
    const elements = counts.map(([name, count]) => this.#region(name, count));
    placeChildren(this.grid, elements);
    counts.forEach(([name], index) => {
      const lengths = needs[name]?.(elements[index].clientWidth) ?? {};
      for (const [kind, length] of Object.entries(lengths))
        setProperty(this.grid, `--${name}-${kind}`, `${Math.ceil(length)}px`);
    });
    const regions = Object.fromEntries(
      counts.map(([name, count], index) => {
        const cells = [...elements[index].children].slice(0, count);
        return [name, { ...this.#boxOf(elements[index]), cells: cells.map((c) => this.#boxOf(c)) }];
      }),
    );
    this.#wordsBox = regions.words;
    return regions;
  }

  /**
   * Ends a drawing. A layout may have put the words in a box of its own choosing.
   * @param {Scene} scene
   */
  finish(scene) {
    if (!this.#wordsBox) {
      this.grid.dataset.arrangement = "none";
      placeChildren(this.grid, [this.words]);
    }
    const loose = scene.status !== this.#wordsBox;
    this.words.toggleAttribute("data-placed", loose);
    if (loose) position(this.words, scene.status);
    else this.words.style.cssText = "";
    const boxes = this.#wordsBox ? [...this.grid.children].map((each) => this.#boxOf(each)) : [];
    /** @type {(inSight: number, ends: number[]) => number} */
    const reach = (inSight, ends) =>
      ends.some((end) => end > inSight + 1) ? Math.ceil(Math.max(...ends)) + this.gap : inSight;
    this.extent = {
      w: reach(
        this.width,
        boxes.map(({ x, w }) => x + w),
      ),
      h: reach(
        this.height,
        boxes.map(({ y, h }) => y + h),
      ),
    };
    const [wider, taller] = [this.extent.w > this.width, this.extent.h > this.height];
    setProperty(this.table, "width", wider ? `${this.extent.w}px` : "");
    setProperty(this.table, "height", taller ? `${this.extent.h}px` : "");
    this.scroller.toggleAttribute("data-scrolls", wider || taller);
    // A table with no control must still scroll from the keyboard.
    if (wider || taller) this.scroller.tabIndex = 0;
    else this.scroller.removeAttribute("tabindex");
    this.#markHiddenEnds();
  }

  /** The scroller rests at its lower end, so `scrollTop` is 0 there and negative above. */
  #markHiddenEnds() {
    const below = -this.scroller.scrollTop;
    this.scroller.toggleAttribute("data-more-below", below > this.gap);
    this.scroller.toggleAttribute(
      "data-more-above",
      this.extent.h - this.height - below > this.gap,
    );
  }

  /** @param {string} name @param {number} count */
  #region(name, count) {
    const element =
      this.#elements.get(name) ?? el("div", { class: "t-region", "data-region": name });
    this.#elements.set(name, element);
    if (element !== this.words && element.childElementCount !== count) {
      element.dataset.cells = String(count);
      setProperty(element, "--cells", count);
      element.replaceChildren(...Array.from({ length: count }, () => el("div")));
    }
    return element;
  }

  /**
   * Offsets ignore the transforms of a sheet that is sliding in.
   * @param {Element} element @returns {Box}
   */
  #boxOf(element) {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = /** @type {HTMLElement} */ (
      element
    );
    return { x: offsetLeft, y: offsetTop, w: offsetWidth, h: offsetHeight };
  }
}
