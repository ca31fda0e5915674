// The player's most costly habit, and the positions from their own games that show it.

import { drawCards } from "../../board/cards.js";
import { all, one, set } from "../../shared/dom.js";
import { factsOf } from "../../store/game-record.js";
import { keepHabit, keptHabit } from "../../store/habit.js";
import { engine } from "../../worker/client.js";

/** @typedef {import("./trends.js").Reviewed} Reviewed */
/** @typedef {{game: Reviewed["game"], index: number, cost: number, felt: HTMLElement}} Example `felt` has the cards before its move */

const EXAMPLES = 3;
/** Examples come from the latest games that have any. */
const GAMES_SEARCHED = 6;

export class WorkOn {
  /** The last visit's, until the engine has answered. */
  habit;
  /** Its evidence, or why there is no habit. */
  text = "";
  examples = /** @type {Example[]} */ ([]);
  #asked = "";
  #felt;
  #changed;
  #signal;

  /**
   * @param {HTMLElement} board
   * @param {import("../../shared/protocol.js").CoachSettings} coach
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(board, coach, changed, signal) {
    this.habit = keptHabit(coach);
    this.#felt = /** @type {HTMLTemplateElement} */ (one(board, "template")).content.children[0];
    this.#changed = changed;
    this.#signal = signal;
  }

  /** Whether the engine's first answer is on its way. */
  get isAwaited() {
    return this.#asked !== "" && !this.text;
  }

  /** @param {Reviewed[]} reviewed oldest first */
  async follow(reviewed) {
    const asked = JSON.stringify(reviewed.map(({ game, kept }) => [game.key, kept]));
    if (asked === this.#asked) return;
    this.#asked = asked;
    try {
      const reviews = reviewed.map(({ kept }) => kept);
      const { coach, text, habit } = await engine.ask({ do: "work-on", reviews }, { signal: this.#signal });
      const examples = habit ? await Promise.all(costliest(reviewed, habit.cause).map((each) => this.#drawn(each))) : [];
      if (asked !== this.#asked) return;
      keepHabit(coach, habit?.cause);
      Object.assign(this, { habit, text, examples: examples.filter(Boolean) });
    } catch (error) {
      if (this.#signal.aborted) return;
      this.text = Object(error).message;
    }
    this.#changed();
  }

  /**
   * @param {Omit<Example, "felt">} fault
   * @returns {Promise<Example | undefined>}
   */
  async #drawn(fault) {
    const { game, index } = fault;
    const shown = this.examples.find((each) => each.game.key === game.key && each.game.moves === game.moves && each.index === index);
    if (shown) return shown;
    const moves = game.moves.split(" ");
    if (!moves[index]) return undefined;
    const before = { ...factsOf(game), moves: moves.slice(0, index).join(" "), undone: "" };
    const { view } = await engine.ask({ do: "resume", game: before }, { signal: this.#signal });
    const felt = /** @type {HTMLElement} */ (document.importNode(this.#felt, true));
    drawCards(one(felt, ".kd-table"), { ...view, last: "" }, false);
    const [card] = moves[index].split("-");
    for (const piece of all(felt, card === "draw" ? '[data-pile="stock"]' : `[data-card="${card}"]`)) set(piece, { "data-highlight": true });
    return { ...fault, felt };
  }
}

/**
 * The worst moves of a cause, one from a game.
 * @param {Reviewed[]} reviewed
 * @param {string} cause
 */
function costliest(reviewed, cause) {
  /** @type {(a: {cost: number}, b: {cost: number}) => number} */
  const byCost = (a, b) => b.cost - a.cost;
  return reviewed
    .flatMap(({ game, kept }) => {
      const [worst] = kept.faults.filter((fault) => fault.cause === cause).sort(byCost);
      return worst ? { game, index: worst.index, cost: worst.cost } : [];
    })
    .slice(-GAMES_SEARCHED)
    .sort(byCost)
    .slice(0, EXAMPLES);
}
