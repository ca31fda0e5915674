// The coach's conversation: hints, "Can I still win?" and "Where did I lose it?".

import { say, sentences } from "../shared/messages.js";
import { Stepper } from "../session/stepper.js";
import { showHint } from "../session/hint.js";
import { askAtLength } from "./long-question.js";
import { markMistake } from "./mistake-mark.js";
import { SecondTry } from "./second-try.js";
import { moveInWords, noWinInWords } from "./solver-words.js";
import { Win } from "./win.js";

/** @typedef {import("./offers.js").Offer} Offer */

export class Coach {
  /** Aborted at each change and each new question, so that a late answer is dropped. */
  #question = new AbortController();
  /** The solver's line, while the player steps through it. Its first step is the game so far. */
  #stepper = /** @type {Stepper | null} */ (null);
  #retry = /** @type {SecondTry | null} */ (null);
  #win = /** @type {Win | undefined} */ (undefined);
  #game;

  /**
   * @param {import("./whole-game.js").WholeGame} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.#game = game;
    signal.addEventListener("abort", () => this.dismiss());
  }

  /** Whether the player is having a second try, of which the coach judges each move. */
  get isJudging() {
    return this.#retry !== null && !this.#retry.isOver;
  }

  /** Whether the coach has the status line, for a second try or for the solver's line. */
  get isBusy() {
    return this.isJudging || this.#stepper !== null;
  }

  /** The game on the table, as a question names it. */
  get record() {
    const { replies, moves } = this.#game.session;
    return { start: replies.lesson.start, moves: moves.join(" ") };
  }

  /** Forget all about the game that was on the table. */
  dismiss() {
    this.#drop();
    this.#stepper?.stop();
    this.#stepper = this.#retry = null;
    markMistake(this.#game.table, null);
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
    markMistake(this.#game.table, null);
    if (view.status === "won") this.dismiss();
    if (this.#stepper) return this.#showStep(view.told);
    const retry = this.isJudging ? this.#retry : null;
    const { moves } = this.#game.session;
    if (!retry?.from.every((move, index) => move === moves[index])) this.#retry = null;
    else if (moves.length === retry.from.length) retry.invite(say("Try another move."));
    else void retry.judge();
    return this.#retry !== null;
  }

  async hint() {
    const signal = await this.begin();
    if ((await showHint(this.#game, signal)) === false) this.#game.offerWaysOut();
  }

  async solve() {
    const { session, status, offers } = this.#game;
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
      if (session.moves.length) offers.show([this.reviewOffer()]);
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
    void win.tell(status, this.#question.signal, options.lineWarning());
    offers.show([
      [say("Show next move"), () => this.#point(win.take()[0])],
      [say("Step through the win"), () => this.#stepThrough(win.take())],
    ]);
  }

  async review() {
    const { session, status, offers, options } = this.#game;
    await this.begin();
    const doing = say("Going back over the game…");
    const review = await this.ask({ do: "review", ...this.record }, doing);
    if (!review) return;
    const { index } = review.verdict;
    const story = sentences(review.summary, review.hindsight?.text);
    if (index === null) {
      const finding = review.hindsight?.finding;
      status.tell(story, finding === "still-winnable" ? "good" : "warn");
      if (finding === "never-winnable" && options.newDeal) {
        offers.show([[say("New deal"), options.newDeal]]);
      }
      return;
    }
    const retry = new SecondTry(this.#game, session.moves, index);
    if (!(await options.rewind(retry.from))) return;
    this.#retry = retry;
    retry.invite(sentences(story, say("Try again from just before it.")));
  }

  /** @returns {Offer} */
  reviewOffer() {
    return [say("Where did I lose it?"), () => this.review()];
  }

  #drop() {
    this.#question.abort();
    this.#question = new AbortController();
  }

  /** A question is about the position that the gestures before it lead to. */
  async begin() {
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
