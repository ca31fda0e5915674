// Version 1 kept twelve games in one localStorage value, and the statistics in another.
// Both are left in place and read at each visit, so a migration that is cut short is run again.

import { sayIn } from "../shared/messages.js";
import { isEntry, lineOf, newRecord } from "./game-record.js";
import { Store } from "./storage.js";

/** @typedef {import("./game-record.js").SavedGame} SavedGame */
/** @typedef {Pick<SavedGame, "key" | "start" | "moves" | "undone" | "deal" | "origin" | "seconds" | "state"> & {tally: string}} OldGame */
/** @typedef {Record<string, import("./game-record.js").Entry>} Entries by name, such as `draw1:1234` */

const TEXTS = ["key", "start", "moves", "undone", "deal", "tally"];
const NAME = /^draw[13]:[0-9a-fx.]{1,30}$/;

/** @type {Store<{games: OldGame[]}>} */
export const oldGames = new Store({
  name: "game",
  title: sayIn("saved data", "game"),
  version: 1,
  empty: () => ({ games: /** @type {OldGame[]} */ ([]) }),
  isValid: ({ games }) =>
    games.every(
      (/** @type {any} */ game) =>
        TEXTS.every((field) => typeof game[field] === "string") &&
        Number.isFinite(game.seconds) &&
        game.seconds >= 0 &&
        [undefined, "random", "deck", "position"].includes(game.origin) &&
        ["new", "begun", "won"].includes(game.state),
    ),
});

/** @type {Store<{games: Entries}>} */
export const oldStatistics = new Store({
  name: "statistics",
  title: sayIn("saved data", "statistics"),
  version: 1,
  empty: () => ({ games: {} }),
  isValid: ({ games }) =>
    Object.getPrototypeOf(games) === Object.prototype &&
    Object.entries(games).every(([name, entry]) => NAME.test(name) && isEntry(entry)),
});

/**
 * A record without cards for each entry of the old statistics.
 * @param {Entries} entries
 * @returns {SavedGame[]}
 */
export function recordsOf(entries) {
  return Object.entries(entries).map(([countsAs, { at, win }]) => {
    const deal = /:(\d+)/.exec(countsAs)?.[1] ?? "";
    return {
      ...newRecord({ start: "", moves: "", undone: "", deal, countsAs }, countsAs),
      state: win ? "won" : "begun",
      revision: win ? 1 : 0,
      movedAt: at,
      counted: win ? { at, win } : { at },
    };
  });
}

/** All that version 1 holds, as records. */
export function inheritance() {
  const entries = oldStatistics.read().games;
  const old = oldGames.read().games;
  // Its games have an order but no times, so they are put in that order, just before its latest entry.
  const latest = Object.values(entries).reduce((most, { at }) => Math.max(most, at), old.length);
  const games = old.map((game, index) => ({
    ...newRecord({ ...game, countsAs: game.tally }, game.key),
    state: game.state,
    seconds: game.seconds,
    movedAt: latest - index,
    openedAt: latest - index,
    inherited: lineOf(game),
  }));
  return [...games, ...recordsOf(entries)];
}
