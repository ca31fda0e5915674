// One puzzle on the table: its moves, the verdict on them, and help in stages.

import { pause } from "../../shared/dom.js";
import { say, sentences } from "../../shared/messages.js";
import { Session } from "../../session/session.js";
import { offer, reporting, unseen } from "../../session/status.js";
import { PuzzleReplies } from "./puzzle-replies.js";
import { drawAttempt, praise } from "./view.js";

/** @typedef {import("../../store/puzzles.js").Attempt["result"]} Result */

/**
 * @typedef {object} PuzzleBoard
 * @property {HTMLElement} board
 * @property {import("./puzzle-table.js").PuzzleTable} table
 * @property {import("../../session/status.js").Status} status
 * @property {import("../../board/buttons.js").Buttons} buttons
 * @property {import("../../shared/protocol.js").PuzzleSettings} settings
 * @property {(result: Result) => string} decided called once. It answers with news of the rating
 * @property {() => void} ended called when the goal is first met
 */

const MOVE_MS = 650;

export class Solving {
  /** Whether the goal has been met, by the player or by the solution. */
  isOver = false;
  /** @type {Result | undefined} */
  #result;
  /** @type {import("../../shared/protocol.js").Brief | undefined} */
  #brief;
  /** How many of the stages before the move have been given. */
  #stage = 0;
  /** The message that gave the move. @type {import("../../session/status.js").Message | undefined} */
  #moveHint;
  #isWatching = false;
  /** Aborted by any gesture. */
  #watching = new AbortController();
  #page;
  #opening;
  #signal;

  /**
   * @param {PuzzleBoard} page
   * @param {import("../../shared/protocol.js").PuzzleRecord} puzzle
   * @param {{replies?: string, opening: () => void}} options `opening` says the first words
   * @param {AbortSignal} signal aborted when the puzzle leaves the table
   */
  constructor(page, puzzle, { replies, opening }, signal) {
    const { table, status } = (this.#page = page);
    this.puzzle = puzzle;
    this.#opening = opening;
    this.#signal = signal;
    this.session = new Session(
      new PuzzleReplies(puzzle, replies, (card) => table.askWhere(card)),
      { ...reporting(table, status, (waiting) => this.#redraw(waiting)), changed: (change) => this.#changed(change) },
      signal,
    );
    this.#redraw();
    this.#begin().catch((error) => signal.aborted || status.tell(error.message, "warn"));
  }

  /**
   * The player takes over from the solution, if that is being played.
   * @param {(session: Session) => unknown} act
   */
  gesture(act) {
    this.#watching.abort();
    return act(this.session);
  }

  /** The theme, then the aim, then a move each time, and the solution if that is not enough. */
  async hint() {
    const { table, status } = this.#page;
    const theme = this.#theme;
    if (this.#isSolved) return;
    if (!this.#stage && theme) {
      this.#stage = 1;
      const text = sentences(say("Theme: {theme}.", { theme: theme.label }), theme.summary);
      const more = offer(say("Show aim"), () => this.hint());
      return status.tell(text, "plain", more, this.decide("helped"));
    }
    if (this.#moveHint && this.#moveHint === status.message) return this.#showSolution();
    await this.session.settled;
    const { verdict } = this.session.view ?? {};
    if (this.#signal.aborted || this.#isSolved) return;
    if (!verdict || !this.#brief) {
      return status.tell(say("The game is still loading. Ask again in a moment."), "wait");
    }
    const news = this.decide("helped");
    if (this.#stage < 2) {
      this.#stage = 2;
      const more = offer(say("Show move"), () => this.hint());
      // The aim may be out of reach from here.
      return status.tell(sentences(verdict.undo > 0 && verdict.advice, this.#brief.aim), "plain", more, news);
    }
    if (!verdict.undo) table.suggest(verdict.move);
    status.tell(verdict.advice, "plain", offer(say("Show solution"), () => this.#showSolution()), news);
    this.#moveHint = status.message;
  }

  /**
   * The first of a solve, a wrong turn and help is the try's result.
   * @param {Result} result
   * @returns {unknown} what a screen reader should hear of it
   */
  decide(result) {
    if (this.#result) return "";
    return unseen(this.#page.decided((this.#result = result)));
  }

  get #theme() {
    return this.#page.settings.themes.find(({ id }) => id === this.puzzle.themes[0]);
  }

  get #isSolved() {
    return this.session.view?.verdict?.standing === "solved";
  }

  /** The first view is asked for outside the queue, since a wait for it is nobody's move. */
  async #begin() {
    const { view } = await this.session.replies.ask([], "show", this.#signal);
    this.#signal.throwIfAborted();
    this.#brief = view?.brief;
    if (view && !this.session.view) this.session.resume([], [], view);
  }

  async #showSolution() {
    const { session } = this;
    this.#watching.abort();
    const { signal } = (this.#watching = new AbortController());
    const hasMoved = session.moves.length > 0;
    this.#isWatching = true;
    await session.goTo([]);
    if (hasMoved) await pause(MOVE_MS, signal);
    if (signal.aborted || this.#signal.aborted) return;
    await session.run(this.#brief?.solution ?? [], MOVE_MS);
  }

  /** @param {import("../../session/session.js").Change} change */
  #changed({ kind, view, action }) {
    const { table, status } = this.#page;
    const { verdict } = view;
    table.draw(view, { action, motion: kind === "resume" ? "none" : "move" });
    // A first move by hand starts a try of the player's own.
    if (kind === "move" && this.session.moves.length === 1 && this.#watching.signal.aborted) {
      this.#isWatching = false;
    }
    if (verdict?.standing === "solved") this.#praise(verdict.used);
    else if (verdict?.standing === "wrong") {
      const { moves } = this.session;
      const goBack = () => this.gesture((session) => session.goTo(moves.slice(0, -verdict.undo)));
      const text = sentences(say("Wrong turn."), verdict.reason, verdict.undo > 1 && verdict.advice);
      status.tell(text, "warn", offer(say("Go back"), goBack), this.decide("wrong"));
    } else if (kind === "undo") status.tell(say("Move undone."));
    else if (kind === "jump" && this.session.moves.length) {
      status.tell(say("From here the goal can still be met."));
    } else if (view.told) status.tell(view.told);
    else if (kind !== "resume" || status.isWaiting) this.#opening();
    this.#redraw();
  }

  /** @param {number} used */
  #praise(used) {
    const { status } = this.#page;
    const theme = this.#theme;
    const lesson = theme && status.link("strategy", theme.lesson, theme.label);
    const { idea, steps = "" } = this.#brief ?? {};
    // Moves that were queued behind the last must not go on.
    this.session.stop();
    const opinion = this.#isWatching ? say("That is the solution.") : praise(this.#result, used, this.puzzle.par);
    status.tell(sentences(opinion, idea), "good", lesson, this.#isWatching && unseen(steps), this.decide("solved"));
    if (!this.isOver) {
      this.isOver = true;
      this.#page.ended();
    }
  }

  /** @param {boolean} [waiting] whether a move is waiting, which Undo would take back */
  #redraw(waiting = false) {
    this.#page.table.enabled = !this.#isSolved;
    drawAttempt(this.#page, this.session, waiting);
  }
}
