// One puzzle on the table: its moves, the verdict on them, and how the try ends.

import { label } from "../../board/names.js";
import { pause } from "../../shared/dom.js";
import { say, sentences } from "../../shared/messages.js";
import { Session } from "../../session/session.js";
import { offer, reporting, unseen } from "../../session/status.js";
import { keepHelp } from "./bookmark.js";
import { Hints } from "./hints.js";
import { PuzzleReplies } from "./puzzle-replies.js";
import { drawAttempt, praise } from "./view.js";

/** @typedef {Pick<import("../../store/puzzles.js").Attempt, "result" | "help" | "over" | "unused">} Outcome */
/** @typedef {"streak" | "rating" | "today" | ""} Stake the most that help would cost */

/**
 * @typedef {object} PuzzleBoard
 * @property {HTMLElement} board
 * @property {import("./puzzle-table.js").PuzzleTable} table
 * @property {import("../../session/status.js").Status} status
 * @property {import("../../board/buttons.js").Buttons} buttons
 * @property {import("../../shared/protocol.js").PuzzleSettings} settings
 * @property {() => Stake} stake
 * @property {() => number} ratingChange what this puzzle has done to the rating
 * @property {(outcome: Outcome) => string} decided called once. It answers with news of the rating
 * @property {() => void} ended called when the goal is first met
 */

const MOVE_MS = 650;

export class Solving {
  /** Whether the goal has been met, by the player or by the solution. */
  isOver = false;
  /** @type {Outcome | undefined} */
  outcome;
  /** @type {import("../../shared/protocol.js").Brief | undefined} */
  brief;
  #isWatching = false;
  /** Aborted by any gesture. */
  #watching = new AbortController();
  #page;
  #opening;
  #trained;
  #begun;
  /** The moves that a tap in the strip last asked for. @type {string[] | undefined} */
  #tappedTo;

  /**
   * @param {PuzzleBoard} page
   * @param {import("../../shared/protocol.js").PuzzleRecord} puzzle
   * @param {{replies?: string, trained?: string, opening: () => void}} options `opening` says the first words
   * @param {AbortSignal} signal aborted when the puzzle leaves the table
   */
  constructor(page, puzzle, { replies, trained = "", opening }, signal) {
    const { table, status } = (this.#page = page);
    this.puzzle = puzzle;
    this.#opening = opening;
    this.#trained = trained;
    this.signal = signal;
    this.hints = new Hints(page, this);
    this.session = new Session(
      new PuzzleReplies(puzzle, replies, (card) => table.askWhere(card)),
      { ...reporting(table, status, (waiting) => this.#redraw(waiting)), changed: (change) => this.#changed(change) },
      signal,
    );
    this.#redraw();
    this.#begun = this.#begin().catch((error) => signal.aborted || status.tell(error.message, "warn"));
  }

  /**
   * The player takes over from the solution, if that is being played.
   * @param {(session: Session) => unknown} act
   */
  gesture(act) {
    this.#watching.abort();
    return act(this.session);
  }

  /**
   * Tap the stock until a card of the strip is on top of the waste.
   * @param {string} code
   */
  async tapTo(code) {
    const { session } = this;
    const { status } = this.#page;
    this.#watching.abort();
    session.stop();
    if (!session.view) status.waiting(true);
    await Promise.all([session.settled, this.#begun]);
    status.waiting(false);
    const { verdict } = session.view ?? {};
    if (this.signal.aborted || !verdict || this.isSolved) return;
    const [taps, card] = [verdict.taps[code], label(code)];
    if (taps === undefined) return status.tell(say("Taps alone do not bring the {card} to the top.", { card }), "warn");
    if (!taps) return status.tell(say("The {card} is on top of the waste.", { card }));
    this.#isWatching &&= session.moves.length > 0;
    this.#tappedTo = [...session.moves, ...Array(taps).fill("draw")];
    await session.goTo(this.#tappedTo);
  }

  /**
   * The first of a solve, a wrong turn and help that gives a move is how the try went.
   * @param {Outcome} outcome
   * @returns {unknown} what a screen reader should hear of it
   */
  decide(outcome) {
    if (this.outcome) return "";
    keepHelp(this.puzzle.id, 0);
    return unseen(this.#page.decided((this.outcome = outcome)));
  }

  /** @returns {Stake} */
  get stake() {
    return this.outcome ? "" : this.#page.stake();
  }

  /** The one that is being trained, or else the leading one. */
  get theme() {
    const wanted = this.isTraining ? this.#trained : this.puzzle.themes[0];
    return this.#page.settings.themes.find(({ id }) => id === wanted);
  }

  get isTraining() {
    return this.puzzle.themes.includes(this.#trained);
  }

  get isSolved() {
    return this.session.view?.verdict?.standing === "solved";
  }

  /** The first view is asked for outside the queue, since a wait for it is nobody's move. */
  async #begin() {
    const { view } = await this.session.replies.ask([], "show", this.signal);
    this.signal.throwIfAborted();
    this.brief = view?.brief;
    if (view && !this.session.view) this.session.resume([], [], view);
  }

  async showSolution() {
    const { session } = this;
    this.#watching.abort();
    const { signal } = (this.#watching = new AbortController());
    const hasMoved = session.moves.length > 0;
    this.#isWatching = true;
    await session.goTo([]);
    if (hasMoved) await pause(MOVE_MS, signal);
    if (signal.aborted || this.signal.aborted) return;
    await session.run(this.brief?.solution ?? [], MOVE_MS);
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
    if (verdict?.standing === "solved") this.#praise(verdict);
    else if (verdict?.standing === "wrong") {
      const { moves } = this.session;
      const goBack = () => this.gesture((session) => session.goTo(moves.slice(0, -verdict.undo)));
      const text = sentences(say("Not that way."), verdict.reason, verdict.undo > 1 && verdict.advice);
      status.tell(text, "warn", offer(say("Go back"), goBack), this.decide({ result: "wrong" }));
    } else if (kind === "undo") status.tell(say("Move undone."));
    else if (kind === "jump" && this.session.moves.length && this.session.moves !== this.#tappedTo) {
      status.tell(say("From here the goal can still be met."));
    } else if (view.told) status.tell(view.told);
    else if (kind !== "resume" || status.isWaiting) this.#opening();
    this.#redraw();
  }

  /** @param {import("../../shared/protocol.js").VerdictRecord} verdict */
  #praise({ used, unused, reason }) {
    const { status } = this.#page;
    const { theme, puzzle } = this;
    const lesson = theme && status.link("strategy", theme.lesson, theme.label);
    const { idea, ideas = {}, steps = "" } = this.brief ?? {};
    // Moves that were queued behind the last must not go on.
    this.session.stop();
    const help = /** @type {0 | 1 | 2} */ (Math.min(this.hints.paid, 2));
    const news = this.decide({
      ...(help ? { result: "helped", help } : { result: "solved" }),
      ...(puzzle.par > 0 && used > puzzle.par && { over: used - puzzle.par }),
      ...(unused.length > 0 && { unused }),
    });
    const solve = { used, par: puzzle.par, lost: -this.#page.ratingChange() };
    // A player's own mistake has no par, and the coach says why the new line works.
    const opinion = this.#isWatching ? say("That is the solution.") : reason || praise(this.outcome?.result, solve);
    status.tell(sentences(opinion, ideas[theme?.id ?? ""] ?? idea), "good", lesson, this.#isWatching && unseen(steps), news);
    if (!this.isOver) {
      this.isOver = true;
      this.#page.ended();
    }
  }

  /** @param {boolean} [waiting] whether a move is waiting, which Undo would take back */
  #redraw(waiting = false) {
    this.#page.table.enabled = !this.isSolved;
    drawAttempt(this.#page, this.session, waiting);
  }
}
