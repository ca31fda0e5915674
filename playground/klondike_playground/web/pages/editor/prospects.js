// "Can I still win?" in Play along, and the way through a win that is certain.

import { say } from "../../shared/messages.js";
import { splitMoves } from "../../game/arrival.js";
import { askAtLength } from "../../game/long-question.js";
import { moveInWords, noWinInWords } from "../../game/solver-words.js";
import { Win } from "../../game/win.js";

/** @typedef {{start: string, moves: string}} Game */

export class Prospects {
  #question = new AbortController();
  /** While the player follows a certain win: the game so far, and then the moves still to make. */
  #way = /** @type {string[] | null} */ (null);
  #page;
  #table;
  #cancelled;

  /**
   * @param {import("./editor-page.js").EditorPage} page
   * @param {import("../../board/table.js").Table} table
   * @param {() => void} cancelled
   */
  constructor(page, table, cancelled) {
    this.#page = page;
    this.#table = table;
    this.#cancelled = cancelled;
  }

  /** Take the answer's buttons away, and drop an answer that is still to come. */
  pause() {
    this.#question.abort();
    this.#question = new AbortController();
    this.#page.offers.show();
  }

  /** Like `pause`, and show no more of the way. */
  dismiss() {
    this.pause();
    this.#way = null;
  }

  /**
   * @param {Game} game
   * @param {boolean} [isFollowing] whether to go straight on with a win
   */
  async ask({ start, moves }, isFollowing = false) {
    const page = this.#page;
    this.dismiss();
    this.#table.clearAdvice();
    const wait = { doing: say("Looking for a win…"), signal: this.#question.signal, cancel: this.#cancelled };
    const answer = await askAtLength(page, { do: "prospects", start, moves }, wait);
    if (!answer) return;
    const { verdict, line, told } = answer;
    if (verdict !== "win") return page.status.tell(told ?? noWinInWords(verdict), verdict === "loss" ? "warn" : "plain");
    const win = new Win({ start, moves }, line);
    const follow = () => {
      this.#way = [...splitMoves(moves), ...win.take()];
      this.goOn({ start, moves });
    };
    if (isFollowing) return follow();
    if (told) page.status.tell(told, "good");
    else win.tell(page.status, this.#question.signal);
    page.offers.show([[say("Show a way"), follow]]);
  }

  /**
   * If the player has kept to the way, show its next move. A way ends as an unknown card turns,
   * and the next depends on which card that is.
   * @param {Game} game
   */
  goOn(game) {
    const way = this.#way;
    const played = splitMoves(game.moves);
    if (!way || played.some((move, at) => move !== way[at])) return this.dismiss();
    const move = way[played.length];
    if (!move) return void this.ask(game, true);
    this.#table.suggest(move);
    this.#page.status.tell(moveInWords(move));
    this.#page.offers.show();
  }
}
