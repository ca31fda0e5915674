// The figures that show learning, over the deals that count.

import { reviewOf } from "../../store/game-record.js";

/** @typedef {import("../../store/game-record.js").SavedGame} SavedGame */
/** @typedef {import("../../store/statistics.js").Deal} Deal */
/** @typedef {{game: SavedGame, kept: import("../../store/game-record.js").Kept}} Reviewed */

/** A game left sooner gave up little, but only because little was played. */
const FEWEST_MOVES = 20;
export const GAMES_FOR_A_TREND = 10;

/** @param {SavedGame} game */
export const hasMoves = (game) => game.moves !== "" && game.state !== "damaged" && !game.solver;

/**
 * The try that tells a deal's cards. Old statistics lack them for a deal without a number.
 * @param {Deal} deal
 */
export const withCards = ({ tries }) => tries.find((game) => (game.start || game.deal) && game.state !== "damaged");

/** @param {Deal} deal */
export const hintsWon = ({ tries }) => tries.find((game) => game.byHints)?.byHints?.won;

/**
 * What a game's moves cost, if this coach has reviewed them.
 * @param {SavedGame} game
 * @param {number} coach
 */
export function keptBy(game, coach) {
  const kept = reviewOf(game)?.kept;
  return kept?.coach === coach ? kept : undefined;
}

/**
 * Each deal's first try, if this coach has reviewed it. A second may repeat its moves, and has seen its cards.
 * @param {Deal[]} deals
 * @param {number} coach
 * @returns {Reviewed[]}
 */
export function firstTries(deals, coach) {
  return deals.flatMap(({ tries }) => {
    const game = tries.find(hasMoves);
    const kept = game && keptBy(game, coach);
    return game && kept ? { game, kept } : [];
  });
}

/** @param {Reviewed} reviewed */
export const isPlayedOut = ({ game }) => game.moves.split(" ", FEWEST_MOVES).length === FEWEST_MOVES;

/**
 * A lucky card restores a chance that can then be given up again, but a game has only one win to lose.
 * @param {import("../../store/game-record.js").Kept} kept
 */
export const givenUp = (kept) => Math.min(1, Math.max(0, kept.givenUp));

/** @param {Reviewed[]} games at least one */
export const meanGivenUp = (games) => games.reduce((sum, { kept }) => sum + givenUp(kept), 0) / games.length;
