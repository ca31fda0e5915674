// A game's clock, which stands still while the page is hidden or the game paused.

import { clockText } from "../../game/clock-text.js";

export class Clock {
  #banked = 0;
  #isWanted = false;
  #isHeld = false;
  /** When it last started, while it is going. */
  #since = /** @type {number | null} */ (null);
  #timer = 0;
  #show;

  /**
   * @param {(text: string) => void} show
   * @param {AbortSignal} signal
   */
  constructor(show, signal) {
    this.#show = show;
    document.addEventListener("visibilitychange", () => this.run(this.#isWanted), { signal });
    signal.addEventListener("abort", () => this.run(false));
  }

  get seconds() {
    const lap = this.#since === null ? 0 : performance.now() - this.#since;
    return Math.round(this.#banked * 1000 + lap) / 1000;
  }

  /**
   * @param {boolean} wanted whether it should go while the page is seen
   * @param {number} [seconds] what it should read
   */
  run(wanted, seconds = this.seconds) {
    this.#banked = seconds;
    this.#isWanted = wanted;
    this.#since = wanted && !document.hidden && !this.#isHeld ? performance.now() : null;
    this.#tick();
  }

  /** @param {boolean} isHeld */
  hold(isHeld) {
    this.#isHeld = isHeld;
    this.run(this.#isWanted);
  }

  #tick() {
    clearTimeout(this.#timer);
    const { seconds } = this;
    this.#show(clockText(seconds));
    if (this.#since !== null)
      this.#timer = setTimeout(() => this.#tick(), 1010 - (seconds % 1) * 1000);
  }
}
