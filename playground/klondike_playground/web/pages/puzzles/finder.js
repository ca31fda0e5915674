// From a query to the puzzle that meets it, or to the reason why none does.

import { say, sentences } from "../../shared/messages.js";
import { today } from "../../store/days.js";
import { FIVE, streakRecord, todaysFive } from "../../store/puzzle-sets.js";
import { attempts } from "../../store/puzzles.js";
import { keptPuzzle } from "./bookmark.js";
import { Chooser } from "./choosing.js";
import { Collection } from "./collection.js";
import { nextMistake } from "./mistakes.js";

/** @typedef {import("../../shared/protocol.js").ListedPuzzle} Listed */
/** @typedef {import("../../shared/protocol.js").OwnPuzzle} Own */
/** @typedef {import("../../shared/protocol.js").PuzzleRecord & Partial<Listed & Own & {key: string}>} Puzzle */
/** @typedef {import("./address.js").Query} Query */
/** @typedef {{day?: string, place: number}} Entry a puzzle's place in a date's five, or else in a streak */
/** @typedef {{puzzle: Puzzle, query: Query, entry?: Entry, note?: string}} FoundPuzzle `note` says why it is another */

/** @param {string} text from a link */
const shortened = (text) => (text.length > 24 ? `${text.slice(0, 24)}…` : text);

export class Finder {
  #settings;
  #collection;

  /** @param {import("../../shared/protocol.js").PuzzleSettings} settings */
  constructor(settings) {
    this.#settings = settings;
    this.#collection = new Collection(settings);
    this.chooser = new Chooser(this.#collection, settings);
  }

  /**
   * The puzzle that is asked for or, with a note, one at the player's level.
   * @param {Query} query
   * @param {AbortSignal} signal
   * @param {boolean} [isOnward] whether the puzzle on the table is being left for the next
   * @returns {Promise<FoundPuzzle>}
   */
  async find(query, signal, isOnward = false) {
    const entered = query.set === "today" ? await this.#ofToday(query.id) : query.set === "streak" && (await this.#ofStreak(query.id));
    if (entered) return { ...entered, query };
    const found = await this.#lookFor(query, signal, isOnward);
    if (typeof found === "object") return { puzzle: found, query };
    const puzzle = (await this.#atLevel("")) ?? this.#settings.starters[0][0];
    return { puzzle, query: {}, note: sentences(found, say("Here is a puzzle at your level.")) };
  }

  /**
   * The one that is named, or the next that has no result, or else the last.
   * @param {string} [id]
   */
  async #ofToday(id) {
    const day = today();
    const ids = await this.#collection.fiveOf(day);
    const open = todaysFive(attempts(), day).results.flatMap((result, place) => (result ? [] : place));
    const onTable = ids.findIndex((each) => this.chooser.isLast(each));
    const place = id ? ids.indexOf(id) : (open.find((each) => each > onTable) ?? open[0] ?? FIVE - 1);
    const puzzle = await this.chooser.find(ids[place]);
    return puzzle && { puzzle, entry: { day, place } };
  }

  /** @param {string} [id] of a puzzle that Back has returned to, which is no part of the streak */
  async #ofStreak(id) {
    const puzzle = await this.chooser.nextInStreak();
    return puzzle && (!id || id === puzzle.id) && { puzzle, entry: { place: streakRecord(attempts()).length } };
  }

  /**
   * @param {Query} query
   * @param {AbortSignal} signal
   * @param {boolean} isOnward
   * @returns {Promise<Puzzle | string | undefined>} a puzzle, or why there is none
   */
  async #lookFor({ id, day, theme = "", set, game }, signal, isOnward) {
    const { chooser } = this;
    const text = shortened(id ?? day ?? set ?? theme);
    if (set === "mistakes") return nextMistake({ id, key: game, shown: [...chooser.shown], isOnward }, signal);
    if (id === "") return say("This link has no puzzle’s id in it.");
    if (id) return (await chooser.find(id)) ?? say("No puzzle has the id “{text}”. Check the link.", { text });
    if (day !== undefined) {
      const puzzle = await this.#collection.ofDay(day === "today" ? today() : day);
      return puzzle ?? say("“{text}” is not a date such as 2026-01-31.", { text });
    }
    if (set === "missed") return (await chooser.nextMissed(isOnward)) ?? say("No other missed puzzle is waiting.");
    if (set) return say("There is no set of puzzles called “{text}”.", { text });
    if (theme && !this.#settings.themes.some((each) => each.id === theme)) {
      return say("There is no theme called “{text}”.", { text });
    }
    return (await this.#atLevel(theme)) ?? (theme && say("No other puzzle has that theme."));
  }

  /** @param {string} theme */
  async #atLevel(theme) {
    const { chooser } = this;
    const id = keptPuzzle();
    const kept = id && !chooser.isLast(id) ? await chooser.find(id) : undefined;
    if (kept && chooser.suits(kept, theme)) return kept;
    // The page came with a newcomer's puzzle on its table.
    const [[drawn]] = this.#settings.starters;
    const isDrawn = !chooser.shown.size && !theme && !id && !attempts().length && chooser.suits(drawn, "");
    return isDrawn ? drawn : (chooser.starter(theme) ?? chooser.next(theme));
  }
}
