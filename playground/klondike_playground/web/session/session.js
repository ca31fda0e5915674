// A game as a list of moves, and the queue that answers gestures in the order they were made.

import { paced } from "../board/motion.js";
import { pause } from "../shared/dom.js";

/** @typedef {import("../shared/protocol.js").View} View */

/**
 * @typedef {object} Change
 * @property {"move" | "undo" | "redo" | "jump" | "resume"} kind
 * @property {View} view
 * @property {string} [action] the gesture that it answers
 */

/**
 * @typedef {object} Listener
 * @property {(change: Change) => void} changed
 * @property {(action: string, view: View) => string} [meant] what to ask in an action's place
 * @property {(action: string, refusal: import("../shared/protocol.js").Refusal) => void} refused
 * @property {(waiting: boolean) => void} waiting a reply is slow to come, or has come
 * @property {(message: string, action?: string) => void} failed
 */

/** A reply slower than this is a wait that the reader is told of. */
const PATIENCE_MS = 300;
const FINISH_MS = 70;

export class Session {
  /** @type {string[]} */
  moves = [];
  /** The moves that Redo would play, next first. */
  undone = /** @type {string[]} */ ([]);
  /** @type {View | undefined} */
  view;
  /** Whether a line is being played out. */
  running = false;
  #queue = Promise.resolve();
  #pending = /** @type {string[]} */ ([]);
  #epoch = new AbortController();
  #line = new AbortController();
  #waiting = false;
  #listener;

  /**
   * @param {import("./replies.js").Replies} replies replace it, and `goTo`, for another game
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(replies, listener, signal) {
    this.replies = replies;
    this.#listener = listener;
    signal.addEventListener("abort", () => this.#abandon());
  }

  /** Resolves when every gesture so far has been answered. */
  get settled() {
    return this.#queue;
  }

  /** @param {string} action a move, or `tap 9H` */
  act(action) {
    this.stop();
    // An impatient second tap on a card that is still waiting is the same move.
    if (action !== "draw" && this.#pending.includes(action)) return this.#queue;
    return this.#play(action);
  }

  /** Take back the last move or, while the engine loads, the moves that wait for it. */
  undo() {
    this.stop();
    if (this.#waiting && this.#pending.length) return this.goTo(this.moves, this.undone);
    return this.#enqueue(async (signal) => {
      if (!this.moves.length) return;
      const undone = [...this.moves.slice(-1), ...this.undone];
      await this.#show("undo", this.moves.slice(0, -1), undone, signal);
    });
  }

  redo() {
    this.stop();
    return this.#enqueue(async (signal) => {
      const [next, ...undone] = this.undone;
      if (next) await this.#show("redo", [...this.moves, next], undone, signal);
    });
  }

  /**
   * Drop whatever is queued, and show the game after `moves`.
   * @param {string[]} moves
   * @param {string[]} [undone]
   */
  goTo(moves, undone = []) {
    this.#abandon();
    return this.#enqueue((signal) => this.#show("jump", moves, undone, signal));
  }

  /**
   * Carry on from a moment whose view is known already.
   * @param {string[]} moves
   * @param {string[]} undone
   * @param {View} view
   */
  resume(moves, undone, view) {
    this.#update({ kind: "resume", view }, moves, undone);
  }

  /**
   * Play moves one after another, until they end or `stop` or any gesture interrupts them.
   * @param {string[]} line
   * @param {number} ms between moves
   */
  async run(line, ms) {
    this.stop();
    const { signal } = (this.#line = new AbortController());
    this.running = true;
    for (const [index, move] of line.entries()) {
      if (index) await pause(paced(ms), signal);
      if (signal.aborted) return;
      this.running = index < line.length - 1;
      await this.#play(move);
    }
  }

  /** Play Finish game, if it is on offer. */
  async finish() {
    await (this.view ? this.#queue : this.goTo(this.moves, this.undone));
    await this.run(this.view?.finish ?? [], FINISH_MS);
  }

  stop() {
    this.#line.abort();
    this.running = false;
  }

  /** @param {string} action */
  #play(action) {
    const pending = this.#pending;
    pending.push(action);
    return this.#enqueue(async (signal) => {
      const meant = (this.view && this.#listener.meant?.(action, this.view)) ?? action;
      const { move, view, refusal } = await this.#ask(this.moves, meant, signal).finally(() =>
        pending.shift(),
      );
      if (move && view) {
        this.#update({ kind: "move", view, action }, [...this.moves, move], []);
      } else if (refusal) {
        this.stop();
        this.#listener.refused(action, refusal);
      }
    }, action);
  }

  /**
   * @param {Change["kind"]} kind
   * @param {string[]} moves
   * @param {string[]} undone
   * @param {AbortSignal} signal
   */
  async #show(kind, moves, undone, signal) {
    const { view } = await this.#ask(moves, "show", signal);
    if (view) this.#update({ kind, view }, moves, undone);
  }

  /**
   * @param {Change} change
   * @param {string[]} moves
   * @param {string[]} undone
   */
  #update(change, moves, undone) {
    this.moves = moves;
    this.undone = undone;
    this.view = change.view;
    this.#listener.changed(change);
  }

  /**
   * @param {string[]} moves
   * @param {string} action
   * @param {AbortSignal} signal
   */
  async #ask(moves, action, signal) {
    const timer = setTimeout(() => signal.aborted || this.#setWaiting(true), PATIENCE_MS);
    try {
      const reply = await this.replies.ask(moves, action, signal);
      signal.throwIfAborted();
      return reply;
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.#setWaiting(false);
    }
  }

  /** @param {boolean} waiting */
  #setWaiting(waiting) {
    if (waiting !== this.#waiting) this.#listener.waiting((this.#waiting = waiting));
  }

  /**
   * @param {(signal: AbortSignal) => Promise<void>} task
   * @param {string} [action]
   */
  #enqueue(task, action) {
    const { signal } = this.#epoch;
    return (this.#queue = this.#queue
      .then(() => (signal.aborted ? undefined : task(signal)))
      .catch((error) => {
        if (signal.aborted) return;
        this.stop();
        this.#listener.failed(error instanceof Error ? error.message : String(error), action);
      }));
  }

  #abandon() {
    this.stop();
    this.#epoch.abort();
    this.#epoch = new AbortController();
    this.#queue = Promise.resolve();
    this.#pending = [];
    this.#setWaiting(false);
  }
}
