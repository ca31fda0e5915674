// The player's rating, by Glicko-2, with each first try as a game against the puzzle.

import rate from "glicko2-lite";
import { firstTries } from "./puzzles.js";

/** @typedef {import("./puzzles.js").Attempt} Attempt */

const NEWCOMER = { rating: 900, rd: 350, vol: 0.06 };
/** How far a puzzle's computed rating may be out. */
const PUZZLE_DEVIATION = 100;
/** How far a player's strength in one theme may lie from their rating. */
const THEME_DEVIATION = 200;
const PROVISIONAL_DEVIATION = 110;

/** @type {(attempt: Attempt) => [number, number, number]} */
const asGame = ({ rating = 0, result }) => [rating, PUZZLE_DEVIATION, Number(result === "solved")];

/** @param {Attempt[]} attempts */
export function ratingOf(attempts) {
  const { rating, rd } = firstTries(attempts).reduce(
    (player, attempt) => rate(player.rating, player.rd, player.vol, [asGame(attempt)]),
    NEWCOMER,
  );
  return { rating: Math.round(rating), isProvisional: rd > PROVISIONAL_DEVIATION };
}

/**
 * Each theme's rating: the player's own, moved by that theme's first tries as one rating period.
 * @param {Attempt[]} attempts
 * @param {string[]} themes
 */
export function themeRatings(attempts, themes) {
  const own = ratingOf(attempts).rating;
  const rated = firstTries(attempts);
  return themes.map((theme) => {
    const tries = rated.filter((attempt) => attempt.themes.includes(theme));
    const moved = tries.length && rate(own, THEME_DEVIATION, NEWCOMER.vol, tries.map(asGame));
    const solved = tries.filter(({ result }) => result === "solved").length;
    return { tried: tries.length, solved, rating: moved ? Math.round(moved.rating) : own };
  });
}
