// The coach's conversation: hints, and "Can I still win?".

import { say } from "../shared/messages.js";
import { Stepper } from "../session/stepper.js";
import { showHint } from "../session/hint.js";
import { engine } from "../worker/client.js";
import { askAtLength } from "./long-question.js";
import { moveInWords, noWinInWords } from "./solver-words.js";
import { Win } from "./win.js";

export class Coach {
  /** Aborted at each change and each new question, so that a late answer is dropped. */
  #question = new AbortController();
  /** The solver's line, while the player steps through it. Its first step is the game so far. */
  #stepper = /** @type {Stepper | null} */ (null);
  #ahead = new AbortController();
  #win = /** @type {Win | undefined} */ (undefined);
  #game;

  /**
   * @param {import("./whole-game.js").WholeGame} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.#game = game;
    signal.addEventListener("abort", () => this.dismiss());
    engine.addEventListener("change", () => this.thinkAhead(), { signal });
  }

  /** Whether the coach has the status line, for the solver's line. */
  get isBusy() {
    return this.#stepper !== null;
  }

  /** The game on the table, as a question names it. */
  get record() {
    const { replies, moves } = this.#game.session;
    return { start: replies.lesson.start, moves: moves.join(" ") };
  }

  /** Forget all about the game that was on the table. */
  dismiss() {
    this.#drop();
    this.#ahead.abort();
    this.#stepper?.stop();
    this.#stepper = null;
  }

  /** The player has taken the cards over. */
  interrupt() {
    if (!this.#stepper) return;
    this.#stepper.stop();
    this.#stepper = null;
    this.#game.offers.show();
  }

  /**
   * @param {import("../session/session.js").Change} change
   * @returns {boolean} whether the coach has something to say of it
   */
  changed({ view }) {
    this.#drop();
    if (view.status === "won") this.dismiss();
    return this.#showStep(view.told);
  }

  /**
   * The engine keeps its plans and chances, so the idle time while the player thinks is spent on
   * the hint, which the tutor needs too, or at the game's end on its review.
   */
  thinkAhead() {
    const { isOpen, isUnderReview, options, session } = this.#game;
    this.#ahead.abort();
    const isOver = session.view?.status !== "playing";
    if (engine.state !== "ready" || !isOpen || isUnderReview || this.isBusy) return;
    if (isOver && !options.review) return;
    const { signal } = (this.#ahead = new AbortController());
    /** @type {import("../shared/protocol.js").Request} */
    const request = isOver ? { do: "review", ...this.record } : { do: "hint", ...this.record };
    engine.ask(request, { signal, idle: true }).catch(() => {});
  }

  async hint() {
    const startsWith = this.#game.options.firstHintStage?.();
    const signal = await this.begin();
    const hasMove = await showHint(this.#game, signal, { startsWith });
    if (hasMove === false && !this.#game.isUnderReview) this.#game.offerWaysOut();
  }

  async solve() {
    const { status } = this.#game;
    await this.begin();
    const rest = this.#win?.restFor(this.record);
    if (rest) return this.#offer(rest);
    const solution = await this.ask({ do: "solve", ...this.record }, say("Looking for a win…"));
    if (!solution) return;
    const { verdict, line } = solution;
    if (verdict === "unknown") {
      status.tell(noWinInWords(verdict));
    } else if (verdict === "loss") {
      status.tell(noWinInWords(verdict), "warn");
      this.#game.offerWayBack();
    } else if (!line.length) {
      status.tell(say("This game is won already."), "good");
    } else {
      this.#offer(new Win(this.record, line));
    }
  }

  /** @param {Win} win */
  #offer(win) {
    const { status, offers, options } = this.#game;
    this.#win = win;
    win.tell(status, this.#question.signal, options.lineWarning());
    offers.show([
      [say("Show next move"), () => this.#point(win.take()[0])],
      [say("Step through the win"), () => this.#stepThrough(win.take())],
    ]);
  }

  #drop() {
    this.#question.abort();
    this.#question = new AbortController();
  }

  /** A question is about the position that the gestures before it lead to. */
  async begin() {
    this.#game.tutor?.giveWay();
    this.interrupt();
    this.#game.session.stop();
    await this.#game.session.settled;
    this.#drop();
    return this.#question.signal;
  }

  /**
   * Ask, with progress and a way to cancel. Resolves to nothing if no answer is to be shown.
   * @template {import("../shared/protocol.js").Request} Question
   * @param {Question} request
   * @param {string} doing
   */
  ask(request, doing) {
    const cancel = () => {
      this.#drop();
      this.#game.report();
    };
    return askAtLength(this.#game, request, { doing, signal: this.#question.signal, cancel });
  }

  /** @param {string} move */
  #point(move) {
    this.#game.table.suggest(move);
    this.#game.status.tell(moveInWords(move));
  }

  /** @param {string[]} line */
  #stepThrough(line) {
    const { session, options } = this.#game;
    this.dismiss();
    options.solverPlays();
    /** @type {import("../shared/types.js").Step[]} */
    const steps = [session.moves, ...line.map((move) => [move])].map((moves) => [moves, ""]);
    this.#stepper = new Stepper(session, steps, false);
    this.#stepper.index = 1;
    void this.#stepper.next();
  }

  /** @param {string} told */
  #showStep(told) {
    const { status, offers } = this.#game;
    const stepper = this.#stepper;
    if (!stepper) return false;
    const step = stepper.index - 1;
    const toggle = () => {
      if (stepper.playing) stepper.stop();
      else void stepper.play();
      this.#showStep(told);
    };
    const stop = () => {
      this.interrupt();
      this.#game.report();
    };
    const where = say("Step {step} of {steps}: {told}", {
      step,
      steps: stepper.steps.length - 1,
      told,
    });
    status.tell(step ? where : say("The solver’s line starts here."));
    offers.show([
      [say("Back"), () => stepper.index > 1 && stepper.back()],
      [say("Next"), () => stepper.next()],
      [stepper.playing ? say("Pause") : say("Play all"), toggle],
      [say("Take over"), stop],
    ]);
    return true;
  }
}
