// Which puzzle of the collection comes next.

import { ratingOf } from "../../store/puzzle-rating.js";
import { attempts, firstTries, missed } from "../../store/puzzles.js";
import { engine } from "../../worker/client.js";

/** @typedef {import("../../shared/protocol.js").ListedPuzzle} Listed */

/** A little below the player's rating, so that about three puzzles in five are solved. */
const BELOW = 75;
const SPREAD = 150;
/** How far from the player's level a starter may be. */
const NEAR = 200;
/** New puzzles between two that were missed. */
const BETWEEN = 2;

/** @type {<Item>(items: Item[]) => Item | undefined} */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

export class Chooser {
  /** The ids that have been on the table during this visit. */
  shown = /** @type {Set<string>} */ (new Set());
  #collection;
  #settings;

  /**
   * @param {import("./collection.js").Collection} collection
   * @param {import("../../shared/protocol.js").PuzzleSettings} settings
   */
  constructor(collection, settings) {
    this.#collection = collection;
    this.#settings = settings;
  }

  /**
   * A puzzle at the player's level, or one that is due again.
   * @param {string} theme or nothing, for any
   */
  async next(theme) {
    const all = attempts();
    const firsts = firstTries(all);
    const hasRested = all.slice(-BETWEEN).every((attempt) => firsts.includes(attempt));
    const due = missed(all).filter((each) => each.isDue && (!theme || each.themes.includes(theme)));
    const again = hasRested && (await this.#firstOf(due.filter(({ id }) => !this.isLast(id))));
    if (again) return again;
    const level = ratingOf(all).rating - BELOW + (Math.random() - 0.5) * SPREAD;
    const met = new Set([...all.map(({ id }) => id), ...this.shown]);
    return (
      (await this.#nearest(level, theme, (id) => !met.has(id))) ??
      (await this.#nearest(level, theme, (id) => !this.isLast(id)))
    );
  }

  /**
   * While the engine loads, a new puzzle whose replies are built, if one is near enough.
   * @param {string} theme
   */
  starter(theme) {
    if (engine.state === "ready") return undefined;
    const all = attempts();
    const level = ratingOf(all).rating - BELOW;
    const away = (/** @type {Listed} */ { rating }) => Math.abs(rating - level);
    return this.#settings.starters
      .map(([puzzle]) => puzzle)
      .filter(({ id }) => !this.shown.has(id) && all.every((attempt) => attempt.id !== id))
      .filter((puzzle) => away(puzzle) <= NEAR && (!theme || puzzle.themes.includes(theme)))
      .sort((a, b) => away(a) - away(b))[0];
  }

  /** The puzzle that was missed longest ago, due or not, but for the one on the table. */
  nextMissed() {
    const others = missed(attempts()).filter(({ id }) => !this.isLast(id));
    const order = [...this.shown];
    return this.#firstOf(others.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id)));
  }

  /** @param {string} id */
  note(id) {
    this.shown.delete(id);
    this.shown.add(id);
  }

  /** @param {string} id */
  async find(id) {
    const starter = this.#settings.starters.find(([puzzle]) => puzzle.id === id);
    return starter?.[0] ?? this.#collection.find(id);
  }

  /** @param {string} id */
  isLast(id) {
    return id === [...this.shown].at(-1);
  }

  /** @param {{id: string}[]} wanted an import may name puzzles that this site lacks */
  async #firstOf(wanted) {
    for (const { id } of wanted) {
      const puzzle = await this.find(id);
      if (puzzle) return puzzle;
    }
  }

  /**
   * @param {number} level
   * @param {string} theme
   * @param {(id: string) => boolean} isWanted
   */
  async #nearest(level, theme, isWanted) {
    const mark = this.#settings.themes.findIndex(({ id }) => id === theme);
    const pieces = this.#settings.pieces
      .map(([low, high, marks], number) => ({ number, marks, away: Math.max(low - level, level - high) }))
      .filter(({ marks }) => !theme || marks[mark] === "1")
      .sort((a, b) => a.away - b.away);
    const lastTheme = attempts().at(-1)?.themes[0];
    for (const { number } of pieces) {
      const fit = (await this.#collection.piece(number)).filter(
        ({ id, themes }) => isWanted(id) && (!theme || themes.includes(theme)),
      );
      const puzzle = anyOf(fit.filter(({ themes }) => themes[0] !== lastTheme)) ?? anyOf(fit);
      if (puzzle) return puzzle;
    }
  }
}
