// A beginner's first game, in which the coach points at each kind of move as it comes up.

import { hasFinished } from "../../store/practice.js";
import { engine } from "../../worker/client.js";

/** How long the player may look for a kind of move that they know, or read why one was refused. */
const LOOKING_MS = 6000;

export class Guide {
  /** The session that it has pointed in, which counts as one hint. @type {unknown} */
  #helped;
  #game;
  #start;
  #signal;

  /**
   * @param {import("../../game/whole-game.js").WholeGame} game
   * @param {string} start the deal that the first lessons lead to
   * @param {AbortSignal} signal
   */
  constructor(game, start, signal) {
    this.#game = game;
    this.#start = start;
    this.#signal = signal;
    // The reason for a refusal is told just after it.
    const again = () => queueMicrotask(() => this.speak({ wasRefused: true }));
    game.table.element.addEventListener("klondike-refused", again, { signal });
  }

  /** Speak of the position on the table, unless something else is said first. */
  async speak({ wasRefused = false } = {}) {
    const { coach, session, status, table, tutor } = this.#game;
    if (!this.#game.isOpen || coach.isBusy || tutor?.isSpeaking || session.running) return;
    if (this.#game.isOnHint && !wasRefused) return;
    if (coach.record.start !== this.#start || !hasFinished("start")) return;
    const { message } = status;
    const { moves } = session;
    const isWanted = () => !this.#signal.aborted && status.message === message && this.#game.session.moves === moves;
    // This is only a courtesy, so a failure to find out is not worth a message.
    const reply = await engine.ask({ do: "guide", ...coach.record }, { signal: this.#signal }).catch(() => null);
    if (!reply?.text || !isWanted()) return;
    if (reply.isKnown || wasRefused) await new Promise((resolve) => setTimeout(resolve, LOOKING_MS));
    if (!isWanted()) return;
    if (reply.move) {
      table.point(reply.move);
      if (this.#helped !== session) this.#game.options.helped?.();
      this.#helped = session;
    }
    status.tell(reply.text);
  }
}
