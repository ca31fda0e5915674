// The figures that show learning, over the deals that count.

import { reviewOf } from "../../store/game-record.js";

/** @typedef {import("../../store/game-record.js").SavedGame} SavedGame */
/** @typedef {import("../../store/statistics.js").Deal} Deal */
/**
 * Some deals in a row. A figure is missing until the engine has found it.
 * @typedef {{from: number, to: number, count: number, won: number, hints?: number, mistakes?: number}} Stretch
 */

const MOST_STRETCHES = 10;
const FEWEST_DEALS = 5;
export const DEALS_FOR_A_TREND = 2 * FEWEST_DEALS;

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
 * Of the first try alone, since a second may repeat its moves.
 * @param {Deal} deal
 */
function mistakesIn({ tries }) {
  const first = tries.find(hasMoves);
  return first && reviewOf(first)?.mistakes.length;
}

/** @param {(number | boolean | undefined)[]} values */
function mean(values) {
  const known = values.filter((value) => value !== undefined).map(Number);
  return known.length ? known.reduce((sum, value) => sum + value) / known.length : undefined;
}

/**
 * @param {Deal[]} deals at least one
 * @returns {Stretch}
 */
export function stretchOf(deals) {
  // A share of some of the deals would not compare with the player's share of them all.
  const isJudged = deals.every((deal) => hintsWon(deal) !== undefined || !withCards(deal));
  return {
    from: deals[0].entry.at,
    to: deals[deals.length - 1].entry.at,
    count: deals.length,
    won: deals.filter(({ entry }) => entry.win).length / deals.length,
    hints: isJudged ? mean(deals.map(hintsWon)) : undefined,
    mistakes: mean(deals.map(mistakesIn)),
  };
}

/**
 * Stretches of much the same length.
 * @param {Deal[]} deals
 */
export function stretchesOf(deals) {
  const length = Math.min(MOST_STRETCHES, Math.floor(deals.length / FEWEST_DEALS));
  const edge = (/** @type {number} */ place) => Math.round((place * deals.length) / length);
  return Array.from({ length }, (_, place) => stretchOf(deals.slice(edge(place), edge(place + 1))));
}
