/** Times the curtain between two secret hands on one device. The room says whose hand is next. */

/** How long a hand with a new card to look at stays, once its turn is over. */
const LINGER_MS = 1500;

export class Curtain {
  /** The seat whose hand is showing. @type {number | null} */
  lifted = null;
  /** The seat that is asked to take the device. @type {number | null} */
  called = null;
  /** The change under way: a seat to call, or null to hide the hand. @type {{seat: number | null} | null} */
  #change = null;
  /** The cards held when it was last this hand's turn. @type {(string | null)[]} */
  #known = [];

  /** @param {() => Promise<void>} settled @param {() => void} onChange */
  constructor(settled, onChange) {
    this.settled = settled;
    this.onChange = onChange;
  }

  /**
   * The others look away from an open hand, so it is hidden before they have something to see.
   * Says whether it was.
   * @param {number | null} wanted The frame's `shown_seat`.
   * @param {(string | null)[]} cards The lifted hand, in that frame.
   * @param {boolean} forAll Whether the frame has something that everyone must see.
   */
  fall(wanted, cards, forAll) {
    const done = wanted !== this.lifted && cards.every((card) => this.#known.includes(card));
    if (this.lifted === null || !(done || forAll)) return false;
    this.lifted = null;
    return true;
  }

  /**
   * Hides a hand that is not the wanted one, then calls that one, each once the animations end.
   * @param {number | null} wanted The frame's `shown_seat`.
   * @param {(string | null)[]} cards The hand that is showing.
   */
  async follow(wanted, cards) {
    if (wanted === this.lifted) {
      this.#known = cards;
      this.#change = this.called = null;
      return;
    }
    const change = { seat: this.lifted === null ? wanted : null };
    if (change.seat === this.#change?.seat) return;
    this.#change = change;
    this.called = null;
    await this.settled();
    if (change.seat === null) await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
    if (change !== this.#change) return;
    this.called = change.seat;
    this.lifted = null;
    this.onChange();
  }

  lift() {
    this.lifted = this.called;
    this.onChange();
  }
}
