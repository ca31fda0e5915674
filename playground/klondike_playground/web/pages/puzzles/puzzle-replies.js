// Where a puzzle's replies come from.

import { Replies } from "../../session/replies.js";

export class PuzzleReplies extends Replies {
  #puzzle;
  #askWhere;

  /**
   * @param {import("../../shared/protocol.js").PuzzleRecord} puzzle
   * @param {string | undefined} url of its prebuilt replies
   * @param {(card: string) => void} askWhere called for a tap that must not guess its place
   */
  constructor(puzzle, url, askWhere) {
    super({ start: puzzle.game }, url);
    this.#puzzle = puzzle;
    this.#askWhere = askWhere;
  }

  /**
   * @override
   * @type {Replies["ask"]}
   */
  async ask(moves, action, signal) {
    const [, card] = action.split("tap ");
    const now = card ? await super.ask(moves, "show", signal) : {};
    signal.throwIfAborted();
    if (!now.view?.verdict?.choices.includes(card)) return super.ask(moves, action, signal);
    this.#askWhere(card);
    return {};
  }

  /**
   * @override
   * @type {Replies["request"]}
   */
  request(moves, action) {
    return { do: "puzzle", game: this.#puzzle.game, goal: this.#puzzle.goal, moves, action };
  }
}
