// The engine's work behind the trends, newest deal first. Each finding is saved as it comes.

import { make, set } from "../../shared/dom.js";
import { say, sayCount } from "../../shared/messages.js";
import { factsOf, reviewOf } from "../../store/game-record.js";
import { savedGame } from "../../store/saved-games.js";
import { keepHintsResult, keepReview } from "../../store/verdicts.js";
import { engine, Refused } from "../../worker/client.js";
import { button, note } from "../../game/dialog.js";
import { engineName } from "../../game/reviewed.js";
import { hasMoves, hintsWon, withCards } from "./trends.js";

/** @typedef {import("./trends.js").Deal} Deal */
/** @typedef {import("./trends.js").SavedGame} SavedGame */

/** Once stopped, it stays so from page to page. A reader who is saving data starts it by hand. */
let isWanted = !Object(navigator).connection?.saveData;

export class Judge {
  #deals = /** @type {Deal[]} */ ([]);
  #work = /** @type {AbortController | null} */ (null);
  /** The keys of games that the engine has refused. */
  #refused = new Set();
  #words = note();
  #bar = make("progress", { "aria-label": say("Deals reviewed") });
  #toggle = button("", () => this.#want(!isWanted || engine.state === "failed"));
  element = make("div", { class: "kd-judge kd-buttons" }, make("div", {}, this.#words, this.#bar), this.#toggle);

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#work?.abort());
    engine.addEventListener("change", () => this.follow(this.#deals), { signal });
  }

  /** @param {Deal[]} deals those on show, oldest first */
  follow(deals) {
    this.#deals = deals;
    const left = this.#waiting().length;
    const hasFailed = engine.state === "failed";
    const doing = sayCount("Reviewing your games: {count:,} deal to go.", "Reviewing your games: {count:,} deals to go.", left);
    const paused = sayCount("{count:,} deal is not yet reviewed.", "{count:,} deals are not yet reviewed.", left);
    this.element.hidden = !left;
    this.#words.textContent = hasFailed ? engine.problem : isWanted ? doing : paused;
    this.#toggle.textContent = isWanted && !hasFailed ? say("Stop") : say("Review them");
    set(this.#bar, { max: deals.length || 1, value: deals.length - left });
    // The engine starts by itself, once the page has been drawn.
    if (left && isWanted && !this.#work && engine.state === "ready") void this.#run();
  }

  /** @param {boolean} wanted */
  #want(wanted) {
    isWanted = wanted;
    if (wanted) {
      engine.start();
      engine.retry();
    } else this.#work?.abort();
    this.follow(this.#deals);
  }

  /** Each deal's next job. The page's own list may be a frame behind the store. */
  #waiting() {
    return this.#deals.flatMap(({ entry, tries: shown }) => {
      const tries = shown.filter(({ key }) => !this.#refused.has(key)).map((game) => savedGame(game.key) ?? game);
      const deal = { entry, tries };
      const unplayed = hintsWon(deal) === undefined && withCards(deal);
      const game = unplayed || tries.find((each) => hasMoves(each) && !reviewOf(each));
      return game ? { game, job: unplayed ? playByHints : review } : [];
    });
  }

  async #run() {
    const { signal } = (this.#work = new AbortController());
    for (let next; !signal.aborted && (next = this.#waiting().at(-1)); ) {
      try {
        await next.job(next.game, signal);
      } catch (error) {
        if (error instanceof Refused) this.#refused.add(next.game.key);
        else if (!signal.aborted) throw error;
      }
    }
    this.#work = null;
    if (this.element.isConnected) this.follow(this.#deals);
  }
}

/** @type {(game: SavedGame, signal: AbortSignal) => Promise<void>} */
async function playByHints(game, signal) {
  const { won } = await engine.ask({ do: "hinted", game: factsOf(game) }, { signal });
  await keepHintsResult(game, won, engineName());
}

/** @type {(game: SavedGame, signal: AbortSignal) => Promise<void>} */
async function review(game, signal) {
  const { notes } = await engine.ask({ do: "annotate", start: game.start, moves: game.moves }, { signal });
  await keepReview(game, notes, engineName());
}
