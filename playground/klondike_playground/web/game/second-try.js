// A second try at a move that the review has marked. It lasts until that choice has been made well.

import { say, sentences } from "../shared/messages.js";
import { markMistake } from "./mistake-mark.js";

export class SecondTry {
  /** Whether the choice has been made well. */
  isOver = false;
  #game;
  #moves;

  /**
   * @param {import("./whole-game.js").WholeGame} game
   * @param {string[]} moves of the game that was reviewed
   * @param {number} index of the marked move
   */
  constructor(game, moves, index) {
    this.#game = game;
    this.#moves = moves.slice(0, index + 1);
    this.from = moves.slice(0, index);
  }

  /** @param {string} text */
  invite(text) {
    this.#game.status.tell(text);
    markMistake(this.#game.table, this.#moves.at(-1) ?? null);
    this.#offer();
  }

  /** Judge the position on the table. */
  async judge() {
    const { session, status } = this.#game;
    status.tell(session.view?.told ?? "");
    this.#offer();
    const reply = await this.#ask();
    if (!reply) return;
    this.isOver = reply.standing === "mended";
    status.tell(reply.text, this.isOver ? "good" : reply.takeBack ? "warn" : "plain");
    this.#offer(reply.takeBack);
  }

  async #showWay() {
    const { session, status, table } = this.#game;
    if (session.moves.length > this.from.length) await session.goTo(this.from);
    const reply = await this.#ask();
    if (!reply) return;
    status.tell(sentences(...reply.steps.map(({ text }) => text)));
    table.showPlan(reply.better);
    this.#offer();
  }

  #offer(isWrong = false) {
    const { session, offers } = this.#game;
    /** @type {import("./offers.js").Offer[]} */
    const ways = [[say("Show a way"), () => this.#showWay()]];
    if (isWrong) ways.unshift([say("Try again"), () => session.goTo(this.from)]);
    offers.show(this.isOver ? [] : ways);
  }

  #ask() {
    const { coach, session } = this.#game;
    const index = this.from.length;
    const tried = session.moves.slice(index).join(" ");
    const marked = { start: coach.record.start, moves: this.#moves.join(" "), index };
    return coach.ask({ do: "retry", ...marked, tried }, say("Checking that move…"));
  }
}
