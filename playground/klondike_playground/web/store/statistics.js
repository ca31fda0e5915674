// Statistics, worked out from the saved games. A deal counts once, however many tries it has had.

import { firstOf } from "./game-record.js";
import { addGames, savedGames } from "./saved-games.js";
import { settleTotal } from "./vegas.js";
import { oldStatistics } from "./version-1.js";

/** @typedef {import("./game-record.js").Win} Win */
/** @typedef {import("./game-record.js").Entry} Entry */

/**
 * A game is as good as won while Finish game is on offer.
 * @param {import("./game-record.js").SavedGame} game
 */
export function entryOf({ counted, solver, finish, movedAt }) {
  if (!counted || counted.win) return counted;
  if (solver) return null;
  return finish ? { at: movedAt, win: finish } : counted;
}

/** The entry of each deal that counts, by its name. */
export function entries() {
  /** @type {Map<string, Entry>} */
  const byName = new Map();
  for (const game of savedGames()) {
    const entry = game.countsAs && firstOf(byName.get(game.countsAs), entryOf(game));
    if (entry) byName.set(game.countsAs, entry);
  }
  return byName;
}

export function playedNames() {
  return [...entries().keys()];
}

/**
 * The solver has played this deal, so no try at it so far counts, unless it is won already.
 * @param {string} name
 */
export function triesDiscounted(name) {
  return savedGames()
    .filter(({ countsAs }) => countsAs === name)
    .map((game) => ({ ...game, solver: true }));
}

/** @param {string} variant its id, such as `draw1` */
export function summary(variant) {
  const all = [...entries()].sort(([a, x], [b, y]) => x.at - y.at || (a < b ? -1 : 1));
  const games = all.filter(([name]) => name.startsWith(`${variant}:`));
  const wins = games.flatMap(([, { win }]) => win ?? []);
  // The game begun last may yet be won, so it has broken no streak.
  const latest = all.at(-1)?.[0];
  let streak = 0;
  let longest = 0;
  for (const [name, { win }] of games) {
    if (win) longest = Math.max(longest, ++streak);
    else if (name !== latest) streak = 0;
  }
  return { played: games.length, won: wins.length, streak, longest, best: bestOf(wins) };
}

/**
 * The best of each figure. Only a game with standard scoring can hold the `score`.
 * @param {Win[]} wins
 */
function bestOf(wins) {
  if (!wins.length) return undefined;
  const scoredOtherwise = new Set(
    savedGames().flatMap((game) => (game.scoring ? [entryOf(game)?.win] : [])),
  );
  const scores = wins.filter((win) => !scoredOtherwise.has(win)).map(({ score }) => score);
  return {
    seconds: wins.reduce((least, { seconds }) => Math.min(least, seconds), Infinity),
    moves: wins.reduce((least, { moves }) => Math.min(least, moves), Infinity),
    score: scores.length ? scores.reduce((a, b) => Math.max(a, b)) : undefined,
  };
}

/** The games themselves stay, and one that is played on counts again. */
export function resetStatistics() {
  oldStatistics.erase();
  void settleTotal();
  const counted = savedGames().filter((game) => game.counted);
  return addGames(counted.map((game) => ({ ...game, counted: null, resets: game.resets + 1 })));
}
