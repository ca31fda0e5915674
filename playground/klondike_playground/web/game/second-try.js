// A second try at a lost game, from just before the move that lost it. It lasts until that choice
// has been made rightly.

import { say, sentences } from "../shared/messages.js";
import { markMistake } from "./mistake-mark.js";

export class SecondTry {
  /** Whether the choice has been made rightly. */
  isOver = false;
  #isLost = false;
  /** The moves after which the hint was found to be sound, so that its stages can go on. */
  #cleared = /** @type {string[] | null} */ (null);
  #game;
  #losing;

  /**
   * @param {import("./whole-game.js").WholeGame} game
   * @param {string[]} from the moves before the one that lost
   * @param {string | null} losing that move, if it is known
   */
  constructor(game, from, losing) {
    this.#game = game;
    this.from = from;
    this.#losing = losing;
  }

  /** @param {string} text */
  invite(text) {
    this.#isLost = false;
    this.#game.status.tell(text);
    markMistake(this.#game.table, this.#losing);
    this.#offer();
  }

  /** Judge the position on the table. */
  async judge() {
    const { session, status } = this.#game;
    const told = session.view?.told ?? "";
    status.tell(told);
    this.#offer();
    const reply = await this.#ask("judge", say("Checking that move…"));
    if (!reply) return;
    const { standing } = reply;
    this.#isLost = standing === "lost" || standing === "unknown";
    this.isOver = standing === "right";
    if (standing === "right") {
      status.tell(sentences(told, say("Well found: that keeps the game winnable.")), "good");
    } else if (standing === "ahead") {
      status.tell(sentences(told, say("It can still be won, but the real choice is still ahead.")));
    } else if (standing === "lost") {
      status.tell(say("That loses the game too."), "warn");
    } else {
      status.tell(say("The solver could not tell if that wins."), "warn");
    }
    this.#offer();
  }

  /** Say so if the hint would lose the game again. Resolves to whether that is the whole answer. */
  async warnOfHint() {
    const { moves } = this.#game.session;
    if (this.#isLost || this.#cleared === moves) return false;
    const reply = await this.#ask("forewarn", say("Thinking…"));
    if (reply?.told) this.#game.status.tell(reply.told, "warn");
    else if (reply) this.#cleared = moves;
    if (reply) this.#offer();
    return !reply || Boolean(reply.told);
  }

  async #showWay() {
    const { session, status, table } = this.#game;
    if (this.#isLost) await session.goTo(this.from);
    const way = await this.#ask("way", say("Looking for a win…"));
    if (!way) return;
    status.tell(way.told);
    table.showPlan(way.line);
    this.#offer();
  }

  #offer() {
    const { session, offers } = this.#game;
    /** @type {import("./offers.js").Offer[]} */
    const ways = [[say("Show a way"), () => this.#showWay()]];
    if (this.#isLost) ways.unshift([say("Try again"), () => session.goTo(this.from)]);
    offers.show(this.isOver ? [] : ways);
  }

  /**
   * @template {"judge" | "forewarn" | "way"} Question
   * @param {Question} question
   * @param {string} doing
   */
  #ask(question, doing) {
    const { coach } = this.#game;
    return coach.ask({ do: question, ...coach.record, losing: this.#losing ?? "" }, doing);
  }
}
