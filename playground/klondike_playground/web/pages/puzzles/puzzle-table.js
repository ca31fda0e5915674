// A table on which a tap can ask where its card should go, and the next tap answers.

import { moveText, pileOf, runFrom, targetsOf } from "../../board/cards.js";
import { all, one, set } from "../../shared/dom.js";
import { say } from "../../shared/messages.js";
import { label } from "../../board/names.js";
import { Table } from "../../board/table.js";

export class PuzzleTable extends Table {
  /** @type {HTMLElement[]} */
  #asking = [];
  /** The card that the goal names, which is marked wherever it lies. */
  goalCard = "";

  /** @param {string} code */
  askWhere(code) {
    const cards = runFrom(one(this.element, `[data-card="${code}"]`));
    const card = label(code);
    this.lift(cards);
    this.#asking = cards;
    this.tell(
      "keys" in this.element.dataset
        ? say("Where should the {card} go? Press a column’s number, or F.", { card })
        : say("Where should the {card} go? Tap a marked place.", { card }),
    );
  }

  /**
   * @override
   * @param {HTMLElement} piece
   */
  tap(piece) {
    const [cards, pile] = [this.#asking, pileOf(piece)];
    if (cards.length && targetsOf(cards[0]).includes(pile)) {
      this.#asking = [];
      return this.drop(cards, moveText(cards[0], pile));
    }
    this.#stopAsking();
    if (cards.length) this.tell(say("Put back."));
    if (piece !== cards[0]) super.tap(piece);
  }

  /**
   * @override
   * @param {HTMLElement[]} cards
   */
  lift(cards) {
    this.#stopAsking();
    super.lift(cards);
  }

  /**
   * @override
   * @param {Parameters<Table["draw"]>} drawn
   */
  draw(...drawn) {
    this.#stopAsking();
    super.draw(...drawn);
    for (const piece of all(this.board, "[data-card], [data-seen]")) {
      set(piece, { "data-goal": (piece.dataset.card ?? piece.dataset.seen) === this.goalCard });
    }
  }

  #stopAsking() {
    if (this.#asking.length) this.putBack(this.#asking);
    this.#asking = [];
  }
}
