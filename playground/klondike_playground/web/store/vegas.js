// The running total of Vegas scores, worked out from the saved games.
// A deal is paid for once, when it is dealt, and the best of its tries stands.

import { resultOf } from "./result.js";
import { addGames, savedGames } from "./saved-games.js";

/** @typedef {import("./game-record.js").SavedGame} SavedGame */

/**
 * A new record, with its part in the total. Cards that are known from a game outside it have none.
 * @param {SavedGame} game
 * @param {import("../shared/protocol.js").View} view
 * @returns {SavedGame}
 */
export function staked(game, { vegas }) {
  if (game.scoring !== "vegas" || !game.countsAs) return game;
  const isKnown = savedGames().some(
    (other) =>
      other.countsAs === game.countsAs &&
      (other.solver || other.settled || (other.vegas === undefined && other.state !== "new")),
  );
  return isKnown ? game : { ...game, vegas };
}

/**
 * What a move changes of a game's part. Once the solver has played, nothing: the deal stays paid for.
 * @param {SavedGame} game
 * @param {import("../shared/protocol.js").View} view
 */
export function winnings(game, { vegas }) {
  return game.vegas === undefined || game.solver ? {} : { vegas };
}

export function runningTotal() {
  const games = savedGames().filter(({ vegas }) => vegas !== undefined);
  /** @type {Map<string, number>} */
  const scores = new Map();
  for (const game of games) {
    const { vegas } = resultOf(game);
    if (vegas !== undefined) scores.set(game.countsAs, Math.max(vegas, scores.get(game.countsAs) ?? vegas));
  }
  // An import may bring another try at a deal that is settled here.
  for (const { countsAs, settled } of games) if (settled) scores.delete(countsAs);
  return { deals: scores.size, total: [...scores.values()].reduce((sum, score) => sum + score, 0) };
}

/** Start afresh. The mark is never taken off, so it survives a merge with any older copy. */
export function settleTotal() {
  const open = savedGames().filter(({ vegas, settled }) => vegas !== undefined && !settled);
  return addGames(open.map((game) => ({ ...game, settled: true })));
}

/**
 * Every win scores alike, so a lost game may hold the best score.
 * @param {string} variant its id
 */
export function bestVegasScore(variant) {
  const scores = savedGames().flatMap((game) =>
    game.counted && game.countsAs.startsWith(`${variant}:`) ? (resultOf(game).vegas ?? []) : [],
  );
  return scores.length ? scores.reduce((a, b) => Math.max(a, b)) : undefined;
}
