// The collection, in the pieces that `boards/puzzles/pieces.py` writes and explains.

import { say } from "../../board/messages.js";

/** @typedef {import("../../board/protocol.js").ListedPuzzle} Listed */

const DAY_MS = 86_400_000;

/** The player's own date, as `2026-01-31`. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export class Collection {
  /** @type {Map<string | number, Promise<any>>} */
  #files = new Map();
  #folder;
  #initials;

  /** @param {{folder: string, initials: string}} settings */
  constructor({ folder, initials }) {
    this.#folder = new URL(folder, location.href);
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
   * The id of a date's puzzle, or nothing if that is no date.
   * @param {string} date such as `2026-01-31`
   * @returns {Promise<string | undefined>}
   */
  async idOfDay(date) {
    const time = /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date);
    // Some browsers take 30 February for a day in March.
    if (!time || !time.toJSON()?.startsWith(date)) return undefined;
    const days = await this.#read("days");
    return days.at((time.getTime() / DAY_MS) % days.length);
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
