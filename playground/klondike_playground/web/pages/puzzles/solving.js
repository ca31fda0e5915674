// One puzzle on the table: its moves, the verdict on them, and help in stages.

import { make, pause, set } from "../../shared/dom.js";
import { say, sayCount, sentences } from "../../shared/messages.js";
import { withNames } from "../../board/names.js";
import { Session } from "../../session/session.js";
import { PuzzleReplies } from "./puzzle-replies.js";

/** @typedef {import("../../store/puzzles.js").Attempt["result"]} Result */

/**
 * @typedef {object} Page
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
  /** The end of the last message, if that was the move's hint. */
  #moveHint = make("span");
  #isWatching = false;
  /** Aborted by any gesture. */
  #watching = new AbortController();
  #page;
  #opening;
  #signal;

  /**
   * @param {Page} page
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
      {
        changed: (change) => this.#changed(change),
        refused: (action, refusal) => {
          table.refuse(action);
          status.refuse(refusal);
        },
        waiting: (waiting) => {
          status.waiting(waiting);
          this.#updateButtons(waiting);
        },
        failed: (message, action) => {
          if (action) table.refuse(action);
          status.tell(message, "warn");
        },
      },
      signal,
    );
    this.#updateButtons();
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
    const { table, status, settings } = this.#page;
    const theme = settings.themes.find(({ id }) => id === this.puzzle.themes[0]);
    if (this.#isSolved) return;
    if (!this.#stage && theme) {
      this.#stage = 1;
      const text = sentences(say("Theme: {theme}.", { theme: theme.label }), theme.summary);
      const more = this.#offer(say("Show aim"), () => this.hint());
      return status.tell(text, "plain", more, this.decide("helped"));
    }
    if (this.#moveHint.isConnected) return this.#showSolution();
    await this.session.settled;
    const { verdict } = this.session.view ?? {};
    if (this.#signal.aborted || this.#isSolved) return;
    if (!verdict || !this.#brief) {
      return status.tell(say("The game is still loading. Ask again in a moment."), "wait");
    }
    const news = this.decide("helped");
    if (this.#stage < 2) {
      this.#stage = 2;
      const more = this.#offer(say("Show move"), () => this.hint());
      // The aim may be out of reach from here.
      return status.tell(sentences(verdict.undo > 0 && verdict.advice, this.#brief.aim), "plain", more, news);
    }
    if (!verdict.undo) table.suggest(verdict.move);
    this.#moveHint = this.#offer(say("Show solution"), () => this.#showSolution());
    status.tell(verdict.advice, "plain", this.#moveHint, news);
  }

  /**
   * The first of a solve, a wrong turn and help is the try's result.
   * @param {Result} result
   * @returns {Node | string} what a screen reader should hear of it
   */
  decide(result) {
    if (this.#result) return "";
    const news = this.#page.decided((this.#result = result));
    return news && make("span", { class: "kd-unseen" }, news);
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
    const { table, status, buttons } = this.#page;
    const { verdict } = view;
    table.draw(view, { action, motion: kind === "resume" ? "none" : "move" });
    buttons.facts({ rules: say("Draw {draw}", { draw: view.fan }), passes: view.passes });
    set(this.#page.board, { "data-awaiting": false, "data-fan": view.fan });
    // A first move by hand starts a try of the player's own.
    if (kind === "move" && this.session.moves.length === 1 && this.#watching.signal.aborted) {
      this.#isWatching = false;
    }
    if (verdict?.standing === "solved") this.#praise(verdict.used);
    else if (verdict?.standing === "wrong") {
      const { moves } = this.session;
      const goBack = () => this.gesture((session) => session.goTo(moves.slice(0, -verdict.undo)));
      const text = sentences(say("Wrong turn."), verdict.reason, verdict.undo > 1 && verdict.advice);
      status.tell(text, "warn", this.#offer(say("Go back"), goBack), this.decide("wrong"));
    } else if (kind === "undo") status.tell(say("Move undone."));
    else if (kind === "jump" && this.session.moves.length) {
      status.tell(say("From here the goal can still be met."));
    } else if (view.told) status.tell(view.told);
    else if (kind !== "resume" || status.isWaiting) this.#opening();
    this.#updateButtons();
  }

  /** @param {number} used */
  #praise(used) {
    const { status, settings } = this.#page;
    const { par, themes } = this.puzzle;
    const theme = settings.themes.find(({ id }) => id === themes[0]);
    const lesson = theme && status.link("strategy", theme.lesson, theme.label);
    const { idea, steps = "" } = this.#brief ?? {};
    const overPar = sayCount(
      "Solved, in {count} move; par is {par}.",
      "Solved, in {count} moves; par is {par}.",
      used,
      { par },
    );
    const clean = !par ? say("Well done!") : used > par ? overPar : say("Solved at par!");
    const misses = { helped: say("Solved, with help."), wrong: say("Solved, after a wrong turn.") };
    const own = !this.#result || this.#result === "solved" ? clean : misses[this.#result];
    const heard = this.#isWatching && make("span", { class: "kd-unseen" }, ...withNames(steps));
    // Moves that were queued behind the last must not go on.
    this.session.stop();
    const text = sentences(heard ? say("That is the solution.") : own, idea);
    status.tell(text, "good", lesson ?? "", heard || "", this.decide("solved"));
    if (!this.isOver) {
      this.isOver = true;
      this.#page.ended();
    }
  }

  /**
   * A button in the message's last line. The keyboard's focus passes from one to the next.
   * @param {string} label
   * @param {() => unknown} action
   */
  #offer(label, action) {
    const button = make("button", { type: "button", class: "kd-go-on" }, label);
    button.addEventListener("click", async () => {
      const { board, table } = this.#page;
      const hadFocus = button === document.activeElement;
      if (hadFocus) table.element.focus({ preventScroll: true });
      await action();
      const next = board.querySelector(".kd-go-on");
      if (hadFocus && next instanceof HTMLElement) next.focus({ preventScroll: true });
    });
    return button;
  }

  /** @param {boolean} [waiting] whether a move is waiting, which Undo would take back */
  #updateButtons(waiting = false) {
    const { board, table, buttons } = this.#page;
    const { moves, view } = this.session;
    table.enabled = !this.#isSolved;
    buttons.update("undo", { usable: moves.length > 0 || waiting });
    buttons.update("reset", { usable: moves.length > 0 });
    buttons.update("hint", { usable: !this.#isSolved });
    const isLastWrong = view?.verdict?.standing === "wrong" && view.verdict.undo === 1;
    set(board, { "data-last-wrong": isLastWrong, "data-solved": this.#isSolved });
  }
}
