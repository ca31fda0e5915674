// The collection, in the pieces that `boards/puzzles/pieces.py` writes and explains.

import { say } from "../../shared/messages.js";
import { DAY_MS, isDate } from "../../store/days.js";
import { assetUrl } from "../../worker/site.js";

/** @typedef {import("../../shared/protocol.js").ListedPuzzle} Listed */

export class Collection {
  /** @type {Map<string | number, Promise<any>>} */
  #files = new Map();
  #folder;
  #initials;

  /** @param {{folder: string, initials: string}} settings */
  constructor({ folder, initials }) {
    this.#folder = assetUrl(folder);
    this.#initials = initials;
  }

  /**
   * @param {number} number
   * @returns {Promise<Listed[]>}
   */
  piece(number) {
    return this.#read(number);
  }

  /** @param {string} id */
  async find(id) {
    if (!id || !this.#initials.includes(id[0])) return undefined;
    const places = await this.#read(`ids-${id[0]}`);
    if (!Object.hasOwn(places, id)) return undefined;
    return (await this.piece(places[id])).find((puzzle) => puzzle.id === id);
  }

  /**
   * A date's puzzle, or nothing if that is no date.
   * @param {string} date such as `2026-01-31`
   */
  async ofDay(date) {
    return isDate(date) ? this.find(await this.#turnOf("days", date)) : undefined;
  }

  /**
   * The ids of a date's five.
   * @param {string} date
   * @returns {Promise<string[]>}
   */
  fiveOf(date) {
    return this.#turnOf("fives", date);
  }

  /**
   * @param {string} name of a list that the days take in turn
   * @param {string} date
   */
  async #turnOf(name, date) {
    const turns = await this.#read(name);
    return turns.at((Date.parse(date) / DAY_MS) % turns.length);
  }

  /** @param {string | number} name */
  #read(name) {
    const file =
      this.#files.get(name) ??
      fetch(new URL(`${name}.json`, this.#folder), { priority: "high" })
        .then((response) => (response.ok ? response.json() : Promise.reject()))
        .catch(() => {
          this.#files.delete(name);
          throw new Error(say("The puzzle could not be downloaded. Check your connection."));
        });
    this.#files.set(name, file);
    return file;
  }
}
