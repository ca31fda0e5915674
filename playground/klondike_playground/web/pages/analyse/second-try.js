// A second try at a move that the review has marked. The engine judges it afresh at every move.

import { say, sentences } from "../../shared/messages.js";
import { ShownLine } from "../../session/shown-line.js";
import { detail } from "../../session/status.js";

/** @typedef {import("../../shared/protocol.js").RetryReply} Judgement */

export class SecondTry {
  /** Of the moves on the table, if there are any. @type {Judgement | undefined} */
  judgement;
  /** The way that the player was shown, until they leave it. @type {ShownLine | undefined} */
  #line;
  #wasShown = false;
  #game;
  #moves;
  #redraw;

  /**
   * @param {import("../../game/whole-game.js").WholeGame} game
   * @param {string[]} moves of the game that was reviewed
   * @param {import("../../shared/protocol.js").NoteRecord} note
   * @param {() => void} redraw
   */
  constructor(game, moves, note, redraw) {
    this.#game = game;
    this.#moves = moves.slice(0, note.index + 1);
    this.#redraw = redraw;
    this.note = note;
    this.from = moves.slice(0, note.index);
  }

  /** The moves made in place of the marked one. */
  get tried() {
    return this.#game.session.moves.slice(this.from.length);
  }

  /** Whether the better line is on show. */
  get isShown() {
    return Boolean(this.#line);
  }

  /** Say how the try stands, with the moves that are now on the table. */
  async judge() {
    const { coach, session, status, table } = this.#game;
    const { note, tried } = this;
    const wasMended = this.judgement?.standing === "mended";
    if (this.#line?.follow()) return this.#settle(undefined);
    this.#line = undefined;
    if (!tried.length) {
      const mayTap = note.steps[0]?.moves[0] === "draw" && say("You may tap the stock.");
      status.tell(sentences(say("Your move: find something better than {move}.", { move: note.move }), mayTap, note.remark));
      status.keep(detail(note.warning));
      if (note.harmed) table.light(note.harmed);
      return this.#settle(undefined);
    }
    const marked = { start: coach.record.start, moves: this.#moves.join(" "), index: note.index };
    const judgement = await coach.ask({ do: "retry", ...marked, tried: tried.join(" "), wasShown: this.#wasShown }, say("Checking that move…"));
    if (!judgement) return;
    const { standing, text, takeBack } = judgement;
    if (standing !== "mended") status.tell(text, takeBack ? "warn" : "plain");
    else if (wasMended) status.tell(session.view?.told ?? "");
    else status.tell(text, "good");
    this.#settle(judgement);
  }

  /** Go back to before the move that went wrong or, if none has, by one move. */
  takeBack() {
    const { takeBack, keep = 0 } = this.judgement ?? {};
    return this.#game.session.goTo([...this.from, ...this.tried.slice(0, takeBack ? keep : -1)]);
  }

  async showWay() {
    const { session } = this.#game;
    const { keep = 0, steps = this.note.steps } = this.judgement ?? {};
    const moves = [...this.from, ...this.tried.slice(0, keep)];
    this.#line = new ShownLine(this.#game, steps, { from: moves, intro: keep ? "" : this.note.intro });
    this.#wasShown = true;
    await session.goTo(moves);
  }

  /** @param {Judgement | undefined} judgement */
  #settle(judgement) {
    this.judgement = judgement;
    this.#redraw();
  }
}
