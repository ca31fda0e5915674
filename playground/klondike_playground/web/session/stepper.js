// Stepping forwards and back through a line.

import { pause } from "../shared/dom.js";

/** @typedef {import("../shared/types.js").Step} Step */

const MOVE_MS = 380;

export class Stepper {
  /** How many steps have been asked for. Quick clicks may run ahead of the board. */
  index = 0;
  #playing = /** @type {AbortController | null} */ (null);
  #session;

  /**
   * @param {import("./session.js").Session} session
   * @param {Step[]} steps
   * @param {boolean} jumps whether the steps are moments that no move leads to, as in a deal
   */
  constructor(session, steps, jumps) {
    this.#session = session;
    this.steps = steps;
    this.jumps = jumps;
  }

  get playing() {
    return this.#playing !== null;
  }

  get atEnd() {
    return this.index === this.steps.length;
  }

  /** Whether the board shows the step that was last asked for. */
  get hasArrived() {
    return this.#session.moves.length === this.#moves(this.index).length;
  }

  /** The note on the step just reached. */
  get note() {
    return (this.hasArrived && this.steps[this.index - 1]?.[1]) || "";
  }

  /** A step could not be shown, so count only those that the board has reached. */
  fallBack() {
    this.stop();
    while (this.#moves(this.index).length > this.#session.moves.length) this.index--;
  }

  back() {
    this.stop();
    return this.jump(Math.max(0, this.index - 1));
  }

  next() {
    this.stop();
    return this.#advance();
  }

  restart() {
    this.stop();
    return this.jump(0);
  }

  /** Play the remaining steps, or all of them again, leaving time to read each note. */
  async play() {
    this.stop();
    const playing = (this.#playing = new AbortController());
    if (this.atEnd || !this.hasArrived) {
      await this.jump(this.atEnd ? 0 : this.index);
      await pause(MOVE_MS, playing.signal);
    }
    while (!playing.signal.aborted) {
      if (this.index === this.steps.length - 1) this.#playing = null;
      await this.#advance();
      if (this.atEnd) break;
      const reading = this.jumps ? 0 : this.note.length * 45;
      await pause(Math.max(reading, this.steps.length > 12 ? MOVE_MS : 800), playing.signal);
    }
  }

  stop() {
    this.#playing?.abort();
    this.#playing = null;
  }

  async #advance() {
    if (this.atEnd) return;
    if (this.jumps) return this.jump(this.index + 1);
    const before = this.#moves(this.index);
    const [moves] = this.steps[this.index++];
    if (this.#session.moves.join() !== before.join()) void this.#session.goTo(before);
    await this.#session.run(moves, MOVE_MS);
  }

  /** @param {number} index */
  jump(index) {
    this.index = index;
    return this.#session.goTo(this.#moves(index));
  }

  /** @param {number} count of steps */
  #moves(count) {
    return this.steps.slice(0, count).flatMap(([moves]) => moves);
  }
}
