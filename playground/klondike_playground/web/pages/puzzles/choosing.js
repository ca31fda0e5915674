// Which puzzle of the collection comes next.

import { ratingOf } from "../../store/puzzle-rating.js";
import { streakRecord } from "../../store/puzzle-sets.js";
import { attempts, firstTries, isDue, missed } from "../../store/puzzles.js";
import { preferences } from "../../store/settings.js";
import { engine } from "../../worker/client.js";

/** @typedef {import("../../shared/protocol.js").ListedPuzzle} Listed */

/** A little below the player's rating, so that about three puzzles in five are solved. */
const BELOW = 75;
const SPREAD = 150;
/** How far from the player's level a starter may be. */
const NEAR = 200;
/** New puzzles between two that were missed. */
const BETWEEN = 2;
/** How many missed puzzles are looked up for one that suits, since each may cost a download. */
const MOST_LOOKED_UP = 8;
/** A streak's first level, and how much each solve adds. */
const STREAK = { start: 650, step: 70 };
/** The draws of each setting, as a piece's marks give them. */
const DRAWS = /** @type {Record<string, number>} */ ({ 1: 1, 3: 2, both: 3 });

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
    const hasRested = all.slice(-BETWEEN).every((attempt) => firsts.get(attempt.id) === attempt);
    const again = hasRested && (await this.#firstOf(this.#due(theme), (puzzle) => this.suits(puzzle, theme)));
    if (again) return again;
    const level = ratingOf(all).rating - BELOW + (Math.random() - 0.5) * SPREAD;
    const lastTheme = all.at(-1)?.themes[0];
    const pick = (/** @type {Listed[]} */ fit) => anyOf(fit.filter(({ themes }) => themes[0] !== lastTheme)) ?? anyOf(fit);
    return (
      (await this.#nearest(level, theme, (id) => !firsts.has(id) && !this.shown.has(id), pick)) ??
      (await this.#nearest(level, theme, (id) => !this.isLast(id), pick))
    );
  }

  /** The streak's next puzzle. Nothing is left to chance, so a reload gives no easier one. */
  async nextInStreak() {
    const all = attempts();
    const { length, at } = streakRecord(all);
    const level = STREAK.start + STREAK.step * length;
    const pick = (/** @type {Listed[]} */ fit) => fit[at % fit.length];
    const isNew = (/** @type {string} */ id) => !firstTries(all).has(id);
    return (await this.#nearest(level, "", isNew, pick)) ?? this.#nearest(level, "", () => true, pick);
  }

  /**
   * Whether a puzzle has the theme, and the draw that the player has chosen.
   * @param {Pick<Listed, "themes" | "sketch">} puzzle
   * @param {string} theme
   */
  suits({ themes, sketch }, theme) {
    return (!theme || themes.includes(theme)) && (DRAWS[sketch.rules[0]] & this.#draws(theme)) > 0;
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
      .filter(({ id }) => !this.shown.has(id) && !firstTries(all).has(id))
      .filter((puzzle) => away(puzzle) <= NEAR && this.suits(puzzle, theme))
      .sort((a, b) => away(a) - away(b))[0];
  }

  /**
   * The puzzle that was missed longest ago, due or not. Those already shown come last.
   * @param {boolean} isOnward whether the one on the table is being left
   */
  nextMissed(isOnward) {
    const { shown } = this;
    const misses = missed(attempts());
    function* inOrder() {
      for (const id of misses.keys()) if (!shown.has(id)) yield id;
      for (const id of [...shown].slice(0, isOnward ? -1 : undefined)) if (misses.has(id)) yield id;
    }
    return this.#firstOf(inOrder(), () => true, Infinity);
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

  /** @param {string} theme */
  *#due(theme) {
    const all = attempts();
    for (const miss of missed(all).values()) {
      if (!isDue(all, miss)) return;
      if (!this.isLast(miss.id) && (!theme || miss.themes.includes(theme))) yield miss.id;
    }
  }

  /**
   * @param {Iterable<string>} ids an import may name puzzles that this site lacks
   * @param {(puzzle: Listed) => boolean} isWanted
   */
  async #firstOf(ids, isWanted, most = MOST_LOOKED_UP) {
    for (const id of ids) {
      const puzzle = await this.find(id);
      if (puzzle && isWanted(puzzle)) return puzzle;
      if (!--most) return undefined;
    }
  }

  /**
   * The draws in which a piece has a theme, or any.
   * @param {string} marks
   * @param {string} theme
   */
  #held(marks, theme) {
    const digits = theme ? marks[this.#settings.themes.findIndex(({ id }) => id === theme)] : marks;
    return [...digits].reduce((draws, digit) => draws | Number(digit), 0);
  }

  /** The player's choice, unless the theme has no puzzle in that draw. @param {string} theme */
  #draws(theme) {
    const chosen = DRAWS[preferences().puzzles];
    return this.#settings.pieces.some(([, , marks]) => this.#held(marks, theme) & chosen) ? chosen : DRAWS.both;
  }

  /**
   * @param {number} level
   * @param {string} theme
   * @param {(id: string) => boolean} isWanted
   * @param {(fit: Listed[]) => Listed | undefined} pick
   */
  async #nearest(level, theme, isWanted, pick) {
    const draws = this.#draws(theme);
    const pieces = this.#settings.pieces
      .map(([low, high, marks], number) => ({ number, marks, away: Math.max(low - level, level - high) }))
      .filter(({ marks }) => this.#held(marks, theme) & draws)
      .sort((a, b) => a.away - b.away);
    for (const { number } of pieces) {
      const fit = (await this.#collection.piece(number)).filter(
        ({ id, themes, sketch }) => DRAWS[sketch.rules[0]] & draws && (!theme || themes.includes(theme)) && isWanted(id),
      );
      if (fit.length) return pick(fit);
    }
  }
}
