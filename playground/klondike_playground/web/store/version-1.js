// Version 1 kept twelve games in one localStorage value, and the statistics in another.
// Both are left in place for any tab that still writes them, and are read again whenever they change.

import { sayIn } from "../shared/messages.js";
import { isEntry, lineOf, newRecord, revised } from "./game-record.js";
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

/**
 * What version 1 holds now, as records to merge with those known.
 * @param {Map<string, SavedGame>} known by key
 */
export function inheritance(known) {
  const entries = oldStatistics.read().games;
  const old = oldGames.read().games;
  // Its games have an order but no times, so they are put in that order, just before its latest entry.
  const latest = Object.values(entries).reduce((most, { at }) => Math.max(most, at), old.length);
  const games = old.map((game, index) => inherit(game, known, latest - index, Date.now() - index));
  // A reset here removes the old statistics, so any that are found have been made since.
  const counted = recordsOf(entries).map((game) => ({
    ...game,
    resets: known.get(game.key)?.resets ?? 0,
  }));
  // When the solver played, version 1 took away the game's name and its entry.
  const solved = old
    .flatMap(({ key, tally }) => (tally ? [] : (known.get(key) ?? [])))
    .flatMap((game) => [game, entries[game.countsAs] ? undefined : known.get(game.countsAs)])
    .flatMap((game) => (game?.countsAs ? { ...game, solver: true } : []));
  return [...games, ...counted, ...solved];
}

/**
 * @param {OldGame} old
 * @param {Map<string, SavedGame>} known
 * @param {number} then its time, if it is met for the first time
 * @param {number} now its time, if it has been played on
 * @returns {SavedGame}
 */
function inherit(old, known, then, now) {
  const { moves, undone, state, seconds } = old;
  const line = { moves, undone, state, seconds, inherited: lineOf(old) };
  // A game that both versions have played on becomes two, so that neither loses its moves.
  for (let key = old.key; ; key += "+") {
    const kept = known.get(key);
    if (!kept) {
      const at = key === old.key ? then : now;
      const record = newRecord({ ...old, countsAs: old.tally }, key);
      return { ...record, ...line, movedAt: at, openedAt: at };
    }
    if (kept.inherited === line.inherited) return { ...kept, seconds };
    if (kept.inherited === lineOf(kept)) {
      return revised(kept, { ...line, finish: null, movedAt: now, openedAt: now });
    }
  }
}
