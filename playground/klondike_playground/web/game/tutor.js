// The tutor: a word on a mistake as it is made, and now and then on a good find. No move waits for it.

import { say, sayCount, sentences } from "../shared/messages.js";
import { ShownLine } from "../session/shown-line.js";
import { detail, offer } from "../session/status.js";
import { engine } from "../worker/client.js";
import { startsWith } from "./arrival.js";
import { isTutorOn } from "./newcomer.js";

/** @typedef {import("../shared/protocol.js").NoteRecord} Note */
/** @typedef {{note: Note, moves: string[], toldAt: number}} Caution `moves` end with the mistake */

/** A caution stays on show for this many more moves, and for as long as it takes to read. */
const STAYS = { moves: 3, ms: 5000 };
/** Each caution that is passed over keeps the tutor quiet for this many more moves than the last. */
const QUIET_MOVES = 15;
/** Credit is given only this many moves after the last, or after any help. */
const BETWEEN_CREDITS = 20;

/** @param {import("../shared/protocol.js").View | undefined} view */
const isDecided = (view) => view?.status === "won" || Boolean(view?.finish.length);

export class Tutor {
  /** @type {Caution | undefined} */
  #caution;
  /** The better line, while the player follows it. @type {ShownLine | undefined} */
  #line;
  /** The mistakes that it has spoken of. To make one again is the player's own choice. */
  #spoken = new Set();
  #passedOver = 0;
  /** Counts every move made, since the game's own count falls at each Undo. */
  #made = 0;
  #quietUntil = 0;
  #creditFrom = 0;
  /** Moves are judged in turn, so that of two quick mistakes the first is told. @type {Promise<unknown>} */
  #lastAnswer = Promise.resolve();
  #game;
  #signal;

  /**
   * @param {import("./whole-game.js").WholeGame} game
   * @param {AbortSignal} signal aborted when this game leaves the table
   */
  constructor(game, signal) {
    this.#game = game;
    this.#signal = signal;
  }

  /** Whether it has the status line and the offers. */
  get isSpeaking() {
    return Boolean(this.#caution ?? this.#line);
  }

  /** The player has turned to other help, so what follows is not their own find. */
  giveWay() {
    if (this.isSpeaking) this.#game.offers.show();
    this.#caution = this.#line = undefined;
    this.#creditFrom = this.#made + BETWEEN_CREDITS;
  }

  /** @param {import("../session/session.js").Change} change */
  changed({ kind, view }) {
    const { session, coach } = this.#game;
    if (kind === "move") this.#made++;
    if (!this.#line?.follow()) this.#line = undefined;
    const caution = this.#caution;
    if (caution && startsWith(session.moves, caution.moves)) {
      const isRead = performance.now() - caution.toldAt > STAYS.ms;
      const isOld = isRead && session.moves.length - caution.moves.length > STAYS.moves;
      if (isOld || view.status !== "playing") this.#passOver();
      else this.#warn(caution);
    } else this.#caution = undefined;
    if (isDecided(view) || coach.isBusy || this.#isQuiet || !isTutorOn()) return;
    if (kind === "move") void this.#judge(session.moves);
  }

  get #isQuiet() {
    return Boolean(this.#caution) || this.#made < this.#quietUntil;
  }

  /** @param {string[]} moves */
  async #judge(moves) {
    const { session, coach, status, options } = this.#game;
    const { record } = coach;
    if (this.#spoken.has(record.moves)) return;
    // Nobody asked, so a failure is not worth a message.
    const ask = () => engine.ask({ do: "tutor", ...record }, { signal: this.#signal }).catch(() => undefined);
    const answer = this.#lastAnswer.then(ask);
    this.#lastAnswer = answer;
    const { caution: note, credit } = (await answer) ?? {};
    if (this.#signal.aborted || this.#isQuiet || coach.isBusy || isDecided(session.view)) return;
    // The notice of a game that has since ended leads to its review.
    if (session.moves.length > moves.length && session.view?.status !== "playing") return;
    if (note && startsWith(session.moves, moves) && !this.#spoken.has(record.moves)) {
      this.#spoken.add(record.moves);
      this.giveWay();
      options.helped?.();
      this.#warn((this.#caution = { note, moves, toldAt: performance.now() }));
    }
    if (!credit || session.moves !== moves || session.view?.status !== "playing" || this.#made < this.#creditFrom) return;
    this.#creditFrom = this.#made + BETWEEN_CREDITS;
    status.tell(credit.remark, "good");
  }

  /** @param {Caution} caution */
  #warn({ note, moves }) {
    const { session, status, offers, table } = this.#game;
    const since = session.moves.length - moves.length;
    const heading = since ? say("An earlier move ({move}) lowered your chances", { move: note.move }) : note.outlook;
    // Words about missing a card read as false once that card has come up, or been played.
    const hasComeUp = !note.harmed && session.view?.piles.waste.cards.at(-1) === note.about;
    const isOutdated = since > 0 && (hasComeUp || session.moves.slice(moves.length).some((move) => move.startsWith(note.about)));
    status.tell(heading, "warn", detail(isOutdated ? say("“Show me” goes back there, and draws a better way.") : note.warning));
    // Its buttons stay through a refused move, and mean nothing without it.
    status.keep(detail(since ? heading : note.warning));
    // A tap has covered the card that it harmed.
    if (note.harmed && !since && moves.at(-1) !== "draw") table.light(note.harmed);
    const playOn = () => {
      this.#passOver();
      table.clearAdvice();
      this.#game.report();
    };
    offers.show([
      [since ? sayCount("Undo {count} move", "Undo {count} moves", since + 1) : say("Take it back"), () => this.#game.gesture(() => this.#tryAgain(note)), true],
      [say("Show me"), () => this.#game.gesture(() => this.#showBetter(note))],
      [say("Play on"), playOn],
    ]);
  }

  #passOver() {
    this.#caution = undefined;
    this.#quietUntil = this.#made + QUIET_MOVES * ++this.#passedOver;
  }

  /** @param {Note} note */
  async #takeBack({ index }) {
    const { session } = this.#game;
    if (session.moves.length > index) await session.goTo(session.moves.slice(0, index), [...session.moves.slice(index), ...session.undone]);
    return !this.#signal.aborted && session.moves.length === index;
  }

  /**
   * Whoever finds no better move can still ask for it.
   * @param {Note} note
   */
  async #tryAgain(note) {
    if (!(await this.#takeBack(note))) return;
    const { status } = this.#game;
    const showMe = offer(say("Show me"), () => this.#game.gesture(() => this.#showBetter(note)));
    status.tell(say("Taken back. Look for a better move."), "plain", showMe);
    status.keep(showMe);
  }

  /** @param {Note} note */
  async #showBetter(note) {
    const count = this.#game.session.moves.length - note.index;
    if (!(await this.#takeBack(note))) return;
    const intro = sentences(count > 0 && sayCount("Move taken back.", "{count} moves taken back.", count), note.intro);
    this.#line = new ShownLine(this.#game, note.steps, { intro });
    this.#line.follow();
  }
}
