// The review of a game: its verdict, then where it was lost and its other marks one at a time, then what to do next.

import { all } from "../../shared/dom.js";
import { say } from "../../shared/messages.js";
import { engine } from "../../worker/client.js";
import { startsWith } from "../../game/arrival.js";
import { noteReview } from "../../game/reviewed.js";
import { ShownLine } from "../../session/shown-line.js";
import { SecondTry } from "./second-try.js";
import { markMove } from "./view/marked-move.js";
import { drawPanel } from "./view/panel.js";
import { offersOf, tellOf, tellPlayed } from "./view/words.js";

/** @typedef {import("../../shared/protocol.js").NoteRecord} Note */
/** @typedef {import("../../shared/protocol.js").ReviewReply} Reply */

/**
 * What a review shows. `count` is of the game's moves on the table: a marked move is seen from before it.
 * `astray` is where the reader has played moves of their own, in place of none that is marked.
 * @typedef {{screen: "verdict" | "move" | "try" | "astray" | "end", count: number}} Place
 */

/**
 * What the page does for its review.
 * @typedef {object} Page
 * @property {HTMLElement} board
 * @property {import("../../game/whole-game.js").WholeGame} game
 * @property {() => void} moved the review is at another place
 * @property {() => void} close
 * @property {() => void} toggleReveal
 * @property {() => Onward} onward
 */

/** @typedef {{puzzles?: string, game?: string, laterGame?: string, nextDeal?: string, here?: () => unknown}} Onward the ways out that this site has.
 * `laterGame` leads to a game that was begun since this one, and is unfinished */

/** Slips are shown one at a time only until there are this many costly moves. The graph has them all. */
const FEW_FAULTS = 3;

export class Review {
  /** @type {Reply | undefined} */
  reply;
  /** @type {Place} */
  place;
  /** @type {SecondTry | undefined} */
  attempt;
  /** @type {ShownLine | undefined} */
  line;
  /** A wide screen has room for the graph and the list from the start. */
  showsMoves = matchMedia("(min-width: 860px) and (min-height: 600px)").matches;
  #life = new AbortController();
  #marking = new AbortController();

  /**
   * @param {Page} page
   * @param {string[]} moves
   */
  constructor(page, moves) {
    this.page = page;
    this.game = page.game;
    this.moves = moves;
    this.place = { screen: "verdict", count: moves.length };
  }

  /**
   * Resolves once the verdict is in, or the review has been closed. Rejects if the engine fails.
   * @param {Partial<Place>} [place] where to open, if not at the verdict
   * @param {string[]} [tried] the moves of a second try there
   */
  async open({ screen, count = 0 } = {}, tried = []) {
    this.game.isUnderReview = true;
    this.game.table.enabled = false;
    this.#draw();
    const request = { ...this.game.coach.record, moves: this.moves.join(" ") };
    const reply = await this.#ask(request);
    await noteReview(request, reply);
    if (this.#life.signal.aborted) return;
    this.reply = reply;
    this.game.table.enabled = true;
    const note = this.noteAt(count);
    if (screen === "try" && note?.cause) await this.tryAgain(note, tried);
    else if (screen === "end") await this.toEnd();
    else if (screen && count <= this.moves.length) await this.toMove(count);
    else await this.toVerdict();
    // The button that opened the review is hidden now.
    all(this.page.board, ".kd-offers .kd-primary")[0]?.focus({ preventScroll: true });
  }

  /** @param {{start: string, moves: string}} request */
  #ask(request) {
    const bar = Object.assign(document.createElement("progress"), { value: 0, ariaHidden: "true" });
    this.game.status.tell(say("Going back over the game…"), "wait", bar);
    this.game.offers.show();
    return engine.ask({ do: "review", ...request }, { signal: this.#life.signal, onProgress: (share) => (bar.value = share) });
  }

  remove() {
    this.#life.abort();
    this.#marking.abort();
    this.game.coach.dismiss();
    this.game.table.clearAdvice();
    this.game.isUnderReview = false;
    this.game.table.enabled = this.game.isOpen;
    drawPanel(this.page.board, undefined);
  }

  /** The marked move that the verdict is about, if it is about one. */
  get featured() {
    return this.reply?.notes.find(({ index, cause }) => cause && index === this.reply?.verdict.index);
  }

  /** The last position that could be won, in a game that was lost on the way. */
  get wayBack() {
    return this.reply?.hindsight.wayBack;
  }

  /** Whether that position is on show, with no mistake or slip to try again. */
  get isAtWayBack() {
    const { screen, count } = this.place;
    return (screen === "move" || screen === "verdict") && count === this.wayBack?.count && !this.note?.cause;
  }

  /** The moves that Next goes through after the verdict. */
  get tour() {
    const { reply, featured, wayBack } = this;
    const marks = reply ? marksWorthSeeing(reply, featured).map(({ index }) => index) : [];
    return [...new Set(wayBack ? [wayBack.count, ...marks] : marks)].filter((index) => index !== reply?.verdict.index);
  }

  /** The marked move on show, if there is one. */
  get note() {
    const { screen, count } = this.place;
    if (screen === "verdict") return this.featured;
    return screen === "end" || screen === "astray" ? undefined : this.noteAt(count);
  }

  /** @param {number} index */
  noteAt(index) {
    return this.reply?.notes.find((note) => note.index === index);
  }

  toVerdict() {
    return this.#go({ screen: "verdict", count: this.reply?.verdict.index ?? this.moves.length });
  }

  /** @param {number} count */
  toMove(count) {
    return this.#go({ screen: "move", count });
  }

  toEnd() {
    return this.#go({ screen: "end", count: this.moves.length });
  }

  /** The tour's next mark or, from anywhere else in the game, the next that was made. */
  next() {
    const { reply, tour } = this;
    const { screen, count } = this.place;
    const at = screen === "verdict" ? -1 : tour.indexOf(count);
    const isOnTour = screen === "verdict" || at >= 0 || count === reply?.verdict.index;
    const next = isOnTour ? tour[at + 1] : reply?.notes.find(({ index }) => index > count)?.index;
    return next === undefined ? this.toEnd() : this.toMove(next);
  }

  /**
   * @param {Note} note
   * @param {string[]} [tried]
   */
  tryAgain(note, tried = []) {
    return this.game.session.goTo([...this.#beginTry(note).from, ...tried]);
  }

  /** @param {Note} note */
  showWay(note) {
    return (this.attempt ?? this.#beginTry(note)).showWay();
  }

  /**
   * Draw a line from the place on show, where there is no marked move to try again.
   * @param {import("../../shared/protocol.js").StepRecord[]} steps
   * @param {string} [intro]
   */
  showLine(steps, intro) {
    const from = this.moves.slice(0, this.place.count);
    this.line = new ShownLine(this.game, steps, { from, intro });
    return this.game.session.goTo(from);
  }

  toggleMoves() {
    this.showsMoves = !this.showsMoves;
    this.#draw();
    this.page.board.scrollIntoView();
  }

  /**
   * Follow the table, on which the reader may also undo, or play moves of their own.
   * @param {import("../../session/session.js").Change} change
   */
  changed({ kind }) {
    if (!this.reply) return;
    const { moves } = this.game.session;
    this.#marking.abort();
    if (this.line?.isPlayed) tellPlayed(this);
    if (this.line?.isPlayed || this.line?.follow()) return this.#draw();
    this.line = undefined;
    if (kind === "move" && !this.attempt && this.note?.cause) this.#beginTry(this.note);
    if (this.attempt && startsWith(moves, this.attempt.from)) {
      this.page.moved();
      return void this.attempt.judge();
    }
    this.attempt = undefined;
    if (!startsWith(this.moves, moves)) this.place = { ...this.place, screen: "astray" };
    else if (kind !== "jump" || moves.length !== this.place.count) this.place = { screen: "move", count: moves.length };
    this.mark();
    tellOf(this, this.reply);
    this.#draw();
    this.page.moved();
  }

  /** Draw the move that is spoken of on the felt, if there is one. */
  mark() {
    const { note, place, reply } = this;
    this.#marking.abort();
    this.#marking = new AbortController();
    const isNamed = this.isAtWayBack ? reply?.hindsight.finding === "lost-at" : place.screen === "verdict" && place.count === reply?.verdict.index;
    const shown = this.isAtWayBack ? this.wayBack : note;
    if ((note || isNamed) && !this.attempt && !this.line) markMove(this.game.table, this.moves[place.count], shown, this.#marking.signal);
  }

  /** @param {Place} place */
  #go(place) {
    this.place = place;
    this.attempt = this.line = undefined;
    this.game.coach.dismiss();
    return this.game.session.goTo(this.moves.slice(0, place.count), this.moves.slice(place.count));
  }

  /** @param {Note} note */
  #beginTry(note) {
    this.place = { screen: "try", count: note.index };
    return (this.attempt = new SecondTry(this.game, this.moves, note, () => this.#draw()));
  }

  #draw() {
    if (this.#life.signal.aborted) return;
    drawPanel(this.page.board, this);
    if (this.reply) this.game.offers.show(offersOf(this, this.reply));
  }
}

/**
 * Every other mistake, then the costliest slips that teach something else, and a good find to end on.
 * @param {Reply} reply
 * @param {Note | undefined} featured
 */
function marksWorthSeeing({ notes, kept, tooLate }, featured) {
  const marked = (/** @type {Note["mark"]} */ mark) => notes.filter((note) => note.mark === mark && note !== featured);
  const cost = (/** @type {Note} */ note) => kept.faults.find(({ index }) => index === note.index)?.cost ?? 0;
  const mistakes = marked("mistake");
  const faults = featured ? [featured, ...mistakes] : mistakes;
  for (const slip of marked("slip").sort((a, b) => cost(b) - cost(a))) {
    const isNew = faults.every(({ cause }) => cause !== slip.cause);
    if (isNew && faults.length < FEW_FAULTS && !tooLate.includes(slip.index)) faults.push(slip);
  }
  return [...faults, ...marked("good").slice(-1)];
}
