// From a query to the puzzle that meets it, or to the reason why none does.

import { say, sentences } from "../../shared/messages.js";
import { today } from "../../store/days.js";
import { attempts } from "../../store/puzzles.js";
import { keptPuzzle } from "./bookmark.js";
import { Chooser } from "./choosing.js";
import { Collection } from "./collection.js";
import { nextMistake } from "./mistakes.js";

/** @typedef {import("../../shared/protocol.js").ListedPuzzle} Listed */
/** @typedef {import("../../shared/protocol.js").OwnPuzzle} Own */
/** @typedef {import("../../shared/protocol.js").PuzzleRecord & Partial<Listed & Own>} Puzzle */
/** @typedef {import("./address.js").Query} Query */
/** @typedef {{puzzle: Puzzle, query: Query, note?: string}} FoundPuzzle `note` says why it is another */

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
   * @returns {Promise<FoundPuzzle>}
   */
  async find(query, signal) {
    const found = await this.#lookFor(query, signal);
    if (typeof found === "object") return { puzzle: found, query };
    const puzzle = (await this.#atLevel("")) ?? this.#settings.starters[0][0];
    return { puzzle, query: {}, note: sentences(found, say("Here is a puzzle at your level.")) };
  }

  /**
   * @param {Query} query
   * @param {AbortSignal} signal
   * @returns {Promise<Puzzle | string | undefined>} a puzzle, or why there is none
   */
  async #lookFor({ id, day, theme = "", set }, signal) {
    const { chooser } = this;
    const text = shortened(id ?? day ?? set ?? theme);
    if (id === "") return say("This link has no puzzle’s id in it.");
    if (id) return (await chooser.find(id)) ?? say("No puzzle has the id “{text}”. Check the link.", { text });
    if (day !== undefined) {
      const puzzle = await this.#collection.ofDay(day === "today" ? today() : day);
      return puzzle ?? say("“{text}” is not a date such as 2026-01-31.", { text });
    }
    if (set === "missed") return (await chooser.nextMissed()) ?? say("No other missed puzzle is waiting.");
    if (set === "mistakes") return nextMistake([...chooser.shown], signal);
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
    if (kept && (!theme || kept.themes.includes(theme))) return kept;
    // The page came with a newcomer's puzzle on its table.
    const isDrawn = !chooser.shown.size && !theme && !id && !attempts().length;
    return isDrawn ? this.#settings.starters[0][0] : (chooser.starter(theme) ?? chooser.next(theme));
  }
}
