// A line of moves on show: a few arrows at a time on the felt, with their steps in words.

import { html } from "lit-html";

import { withNames } from "../board/names.js";
import { say, sayCount, sentences } from "../shared/messages.js";
import { offer } from "./status.js";

/** @typedef {import("../shared/protocol.js").StepRecord} Step */

/** More arrows than this hide the table, and more words the cards. */
const FEW = 3;

/** @param {Step[]} steps */
const movesOf = (steps) => steps.flatMap(({ moves }) => moves);

export class ShownLine {
  /** What it said last. @type {import("./status.js").Message | undefined} */
  message;
  #board;
  #steps;
  #from;
  #intro;
  #extra;

  /**
   * @param {{table: import("../board/table.js").Table, status: import("./status.js").Status,
   *   session: {moves: string[]}}} board
   * @param {Step[]} steps
   * @param {{from?: string[], intro?: string, extra?: unknown}} [options] `from` are the moves before
   *   the line, if not those on the table. `intro` and `extra` come before and after the steps
   */
  constructor(board, steps, { from = board.session.moves, intro = "", extra } = {}) {
    this.#board = board;
    this.#steps = steps;
    this.#from = from;
    this.#intro = intro;
    this.#extra = extra;
  }

  /** Show the steps that the player has come to. False if they have left the line, or finished it. */
  follow() {
    const { moves } = this.#board.session;
    const way = [...this.#from, ...movesOf(this.#steps)];
    const isOnWay = moves.length >= this.#from.length && moves.every((move, at) => move === way[at]);
    if (!isOnWay || moves.length === way.length) return false;
    const played = moves.length - this.#from.length;
    const next = this.#steps.findIndex((_, at) => this.#movesBefore(at + 1) > played);
    this.#show(next - (next % FEW), next, played);
    return true;
  }

  /** @param {number} step */
  #movesBefore(step) {
    return movesOf(this.#steps.slice(0, step)).length;
  }

  /**
   * @param {number} first of the steps to show
   * @param {number} next the step that the player has come to
   * @param {number} played how many of the line's moves are on the table
   */
  #show(first, next, played) {
    const { table, status } = this.#board;
    const steps = this.#steps;
    const end = Math.min(first + FEW, steps.length);
    const skipped = Math.max(0, this.#movesBefore(first) - played);
    table.showPlan(movesOf(steps.slice(0, end)).slice(played), { skipped, number: next + 1 });
    if (steps.length === 1) status.tell(sentences(this.#intro, steps[0].text), "plain", this.#extra);
    else {
      const words = steps
        .slice(first, end)
        .map(({ text }, at) => html`<span class="kd-step" ?data-done=${first + at < next}><b>${first + at + 1}</b>&nbsp;${withNames(text)} </span>`);
      const start = next - (next % FEW);
      const more =
        end < steps.length
          ? offer(say("Next steps"), () => this.#show(end, next, played))
          : first > start && offer(say("First steps"), () => this.#show(start, next, played));
      status.tell(this.#intro || sayCount("{count} step:", "{count} steps:", steps.length), "plain", words, this.#extra, more);
    }
    this.message = status.message;
  }
}
