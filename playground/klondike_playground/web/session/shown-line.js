// A line of moves on show: a few arrows at a time on the felt, with their steps in words.

import { html } from "lit-html";

import { withNames } from "../board/names.js";
import { say, sayCount, sentences } from "../shared/messages.js";
import { quietOffer } from "./status.js";

/** @typedef {import("../shared/protocol.js").StepRecord} Step */

/** More arrows than this hide the table, and more words the cards. */
const FEW = 3;
/** A step with taps takes two lines. */
const FEW_WITH_TAPS = 2;

/** @param {Step[]} steps */
const movesOf = (steps) => steps.flatMap(({ moves }) => moves);

/**
 * Where each part that is shown at once ends. Only one of its steps has taps, so the stock has one tag.
 * @param {Step[]} steps
 */
function partEnds(steps) {
  const ends = [];
  let first = 0;
  for (let at = 1; at < steps.length; at++) {
    const part = steps.slice(first, at + 1);
    const withTaps = part.filter(({ moves }) => moves[0] === "draw").length;
    if (withTaps > 1 || part.length > (withTaps ? FEW_WITH_TAPS : FEW)) ends.push((first = at));
  }
  return [...ends, steps.length];
}

/** Over the steps from `first` up to `end`. @type {(first: number, end: number, count: number) => string} */
function heading(first, end, count) {
  if (end - first === count) return sayCount("{count} step:", "{count} steps:", count);
  if (end - first === 1) return say("Step {step} of {count}:", { step: end, count });
  return say("Steps {first} to {last} of {count}:", { first: first + 1, last: end, count });
}

export class ShownLine {
  /** What it said last. @type {import("./status.js").Message | undefined} */
  message;
  #board;
  #steps;
  #ends;
  #from;
  #intro;
  #extra;

  /**
   * @param {{table: import("../board/table.js").Table, status: import("./status.js").Status,
   *   session: {moves: string[]}}} board
   * @param {Step[]} steps
   * @param {{from?: string[], intro?: string, extra?: unknown}} [options] `from` are the moves before
   *   the line, if not those on the table. `intro` comes before the first steps, and `extra` after any
   */
  constructor(board, steps, { from = board.session.moves, intro = "", extra } = {}) {
    this.#board = board;
    this.#steps = steps;
    this.#ends = partEnds(steps);
    this.#from = from;
    this.#intro = intro;
    this.#extra = extra;
  }

  /** Whether the player tapped to one of its cards, and then once more. */
  get isTappedPast() {
    const { moves } = this.#board.session;
    const way = this.#way;
    const last = moves.length - 1;
    const wasAtCard = last > this.#from.length && way[last - 1] === "draw" && (way[last] ?? "draw") !== "draw";
    return wasAtCard && moves.every((move, at) => move === (at === last ? "draw" : way[at]));
  }

  get #way() {
    return [...this.#from, ...movesOf(this.#steps)];
  }

  /** Show the steps that the player has come to. False if they have left the line, or finished it. */
  follow() {
    const { moves } = this.#board.session;
    const way = this.#way;
    const isOnWay = moves.length >= this.#from.length && moves.every((move, at) => move === way[at]);
    if (!isOnWay || moves.length === way.length) return false;
    const played = moves.length - this.#from.length;
    const next = this.#steps.findIndex((_, at) => this.#movesBefore(at + 1) > played);
    this.#show(this.#partStart(next), next, played);
    return true;
  }

  /** Whether the player has made all of its moves, and no other. */
  get isPlayed() {
    return this.#board.session.moves.join() === this.#way.join();
  }

  /** @param {number} step */
  #partStart(step) {
    return this.#ends.filter((end) => end <= step).at(-1) ?? 0;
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
    const end = this.#ends.find((each) => each > first) ?? steps.length;
    const tapped = played - this.#movesBefore(next);
    const textOf = (/** @type {number} */ at) => (at === next && steps[at].afterTaps?.[tapped - 1]) || steps[at].text;
    const skipped = Math.max(0, this.#movesBefore(first) - played);
    table.showPlan(movesOf(steps.slice(0, end)).slice(played), { skipped, number: next + 1 });
    const intro = played || first ? "" : this.#intro;
    if (steps.length === 1) status.tell(sentences(intro, textOf(0)), "plain", this.#extra);
    else {
      const words = steps
        .slice(first, end)
        .map((_, at) => html`<span class="kd-step" ?data-done=${first + at < next}><b>${first + at + 1}</b> <span>${withNames(textOf(first + at))}</span> </span>`);
      const start = this.#partStart(next);
      const more =
        end < steps.length
          ? quietOffer(say("More steps"), () => this.#show(end, next, played))
          : first > start && quietOffer(say("First steps"), () => this.#show(start, next, played));
      const notYet = first > next && say("These come later.");
      status.tell(sentences(intro, notYet, heading(first, end, steps.length)), "plain", words, this.#extra, more);
    }
    this.message = status.message;
  }
}
