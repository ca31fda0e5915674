// The engine's work behind the page: the reviews, newest first, and then what the hints win.
// Each finding is saved as it comes.

import { factsOf } from "../../store/game-record.js";
import { savedGame } from "../../store/saved-games.js";
import { keepHintsResult, keepReview } from "../../store/verdicts.js";
import { engine } from "../../worker/client.js";
import { engineName } from "../../game/reviewed.js";
import { hasMoves, hintsWon, keptBy, withCards } from "./trends.js";

/** @typedef {import("./trends.js").Deal} Deal */
/** @typedef {import("./trends.js").SavedGame} SavedGame */

/** Once stopped, it stays so from page to page. A reader who is saving data starts it by hand. */
let isWanted = !Object(navigator).connection?.saveData;

export class Judge {
  /** How many deals are waiting for a review. */
  unreviewed = 0;
  #deals = /** @type {Deal[]} */ ([]);
  #work = /** @type {AbortController | null} */ (null);
  /** The keys of games that the engine has refused, or failed at. */
  #refused = new Set();
  #coach;
  #changed;
  #signal;

  /**
   * @param {number} coach its version. Another's reviews are made again
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(coach, changed, signal) {
    this.#coach = coach;
    this.#changed = changed;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#work?.abort());
    engine.addEventListener("change", () => this.#carryOn(), { signal });
  }

  get isWorking() {
    return isWanted && engine.state !== "failed";
  }

  /** A question starts the engine's download, which a reader who is saving data has not asked for. */
  get mayAsk() {
    return isWanted || engine.state === "ready";
  }

  get problem() {
    return engine.problem;
  }

  /** @param {Deal[]} deals those on show, oldest first */
  follow(deals) {
    this.#deals = deals;
    const waiting = this.#waiting();
    this.unreviewed = waiting.filter(({ job }) => job === review).length;
    // The engine starts by itself, once the page has been drawn.
    if (waiting.length && isWanted && !this.#work && engine.state === "ready") void this.#run();
  }

  toggle() {
    isWanted = !this.isWorking;
    if (isWanted) {
      engine.start();
      engine.retry();
    } else this.#work?.abort();
    this.#carryOn();
  }

  #carryOn() {
    if (this.#signal.aborted) return;
    this.follow(this.#deals);
    this.#changed();
  }

  /** Each deal's next job, the most urgent last. The page's own list may be a frame behind the store. */
  #waiting() {
    const jobs = this.#deals.flatMap(({ tries: shown, ...rest }) => {
      const tries = shown.filter(({ key }) => !this.#refused.has(key)).map((game) => savedGame(game.key) ?? game);
      const deal = { ...rest, tries };
      const unreviewed = tries.find((each) => hasMoves(each) && !keptBy(each, this.#coach));
      const game = unreviewed ?? (hintsWon(deal) === undefined && withCards(deal));
      return game ? { game, job: unreviewed ? review : playByHints } : [];
    });
    return jobs.sort((a, b) => Number(a.job === review) - Number(b.job === review));
  }

  async #run() {
    const { signal } = (this.#work = new AbortController());
    for (let next; !signal.aborted && (next = this.#waiting().at(-1)); ) {
      try {
        await next.job(next.game, signal);
      } catch {
        if (!signal.aborted) this.#refused.add(next.game.key);
      }
    }
    this.#work = null;
    this.#carryOn();
  }
}

/** @type {(game: SavedGame, signal: AbortSignal) => Promise<void>} */
async function playByHints(game, signal) {
  const { won } = await engine.ask({ do: "hinted", game: factsOf(game) }, { signal });
  await keepHintsResult(game, won, engineName());
}

/** @type {(game: SavedGame, signal: AbortSignal) => Promise<void>} */
async function review(game, signal) {
  const reply = await engine.ask({ do: "annotate", start: game.start, moves: game.moves }, { signal });
  await keepReview(game, reply, engineName());
}
