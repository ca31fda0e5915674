// Statistics, worked out from the saved games. A deal counts once, however many tries it has had.

import { firstOf } from "./game-record.js";
import { entryOf, withWinKept } from "./result.js";
import { addGames, savedGames } from "./saved-games.js";
import { settleTotal } from "./vegas.js";
import { oldStatistics } from "./version-1.js";

/** @typedef {import("./game-record.js").SavedGame} SavedGame */
/**
 * @typedef {object} Deal
 * @property {import("./game-record.js").Entry} entry its first win, or else its first move
 * @property {SavedGame} game the try that gave that
 * @property {SavedGame[]} tries in the order last played
 */

/**
 * The deals that count, by name, in the order of their entries.
 * @returns {Map<string, Deal>}
 */
export function countedDeals() {
  /** @type {Map<string, SavedGame[]>} */
  const byName = new Map();
  for (const game of savedGames().sort((a, b) => a.movedAt - b.movedAt)) {
    if (game.countsAs) byName.set(game.countsAs, [...(byName.get(game.countsAs) ?? []), game]);
  }
  /** @type {[string, Deal][]} */
  const deals = [];
  for (const [name, tries] of byName) {
    const entries = tries.map(entryOf);
    const entry = entries.reduce(firstOf);
    if (entry) deals.push([name, { entry, game: tries[entries.indexOf(entry)], tries }]);
  }
  return new Map(deals.sort(([a, x], [b, y]) => x.entry.at - y.entry.at || (a < b ? -1 : 1)));
}

export function playedNames() {
  return [...new Set(savedGames().flatMap((game) => (game.countsAs && entryOf(game) ? game.countsAs : [])))];
}

/**
 * A try at a deal that the solver has played. It counts no more, unless it is won already.
 * @param {SavedGame} game
 * @returns {SavedGame}
 */
export const discounted = (game) => ({ ...withWinKept(game), solver: true });

/** @param {string} variant its id, such as `draw1` */
export function summary(variant, all = [...countedDeals().values()]) {
  const deals = all.filter(({ game }) => game.countsAs.startsWith(`${variant}:`));
  let streak = 0;
  let longest = 0;
  for (const deal of deals) {
    if (deal.entry.win) longest = Math.max(longest, ++streak);
    // The game begun last may yet be won, so it has broken no streak.
    else if (deal !== all.at(-1)) streak = 0;
  }
  const wins = deals.flatMap(({ entry }) => entry.win ?? []);
  const scores = deals.flatMap(({ entry, game }) => (game.scoring ? [] : (entry.win?.score ?? [])));
  const best = wins.length
    ? {
        seconds: wins.reduce((least, { seconds }) => Math.min(least, seconds), Infinity),
        moves: wins.reduce((least, { moves }) => Math.min(least, moves), Infinity),
        score: scores.length ? scores.reduce((a, b) => Math.max(a, b)) : undefined,
      }
    : undefined;
  return { played: deals.length, won: wins.length, streak, longest, best };
}

/** The games and their results stay, and one that is played on counts again. */
export function resetStatistics() {
  oldStatistics.erase();
  void settleTotal();
  const counted = savedGames().filter((game) => game.counted);
  return addGames(
    counted.map((game) => ({ ...(game.counted?.win ? withWinKept(game) : game), counted: null, resets: game.resets + 1 })),
  );
}
