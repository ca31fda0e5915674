// The player's rating, by Glicko-2, with each first try as a game against the puzzle.

import rate from "glicko2-lite";
import { firstTries, tallying } from "./puzzles.js";

/** @typedef {import("./puzzles.js").Attempt} Attempt */
/** @typedef {{attempt: Attempt, expected: number}} RatedTry `expected` is by the rating held at the time */

const NEWCOMER = { rating: 900, rd: 350, vol: 0.06 };
/** How far a puzzle's computed rating may be out. */
const PUZZLE_DEVIATION = 100;
const PROVISIONAL_DEVIATION = 110;
/** What a solve is worth with no help, after the theme, and after the aim. */
const CREDIT = [1, 0.75, 0.5];
const OVER_PAR = 0.75;
/** A theme is judged on the latest tries, and labelled only if luck would seldom put it so far out. */
const THEME = { window: 600, tries: 5, deviations: 2 };

/** From 0 to 1. @param {Attempt} attempt */
export function creditOf({ result, help, over }) {
  return result === "solved" || help ? CREDIT[help ?? 0] * (over ? OVER_PAR : 1) : 0;
}

const history = tallying(
  () => ({ player: NEWCOMER, met: new Set(), solved: 0, tries: /** @type {RatedTry[]} */ ([]) }),
  (tally, attempt) => {
    const { player, met, tries } = tally;
    if (attempt.rating === undefined || met.has(attempt.id)) return;
    met.add(attempt.id);
    tries.push({ attempt, expected: 1 / (1 + 10 ** ((attempt.rating - player.rating) / 400)) });
    tally.solved += Number(attempt.result === "solved");
    tally.player = rate(player.rating, player.rd, player.vol, [[attempt.rating, PUZZLE_DEVIATION, creditOf(attempt)]]);
  },
);

/** @param {Attempt[]} attempts */
export function ratingOf(attempts) {
  const { player, tries, solved } = history(attempts);
  return { rating: Math.round(player.rating), isProvisional: player.rd > PROVISIONAL_DEVIATION, tried: tries.length, solved };
}

/** @type {(attempts: Attempt[], puzzle: {id: string, rating?: number}) => boolean} */
export const wouldBeRated = (attempts, { id, rating }) => rating !== undefined && !firstTries(attempts).has(id);

/** @type {<Item>(items: Item[], value: (item: Item) => number) => number} */
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

/**
 * How each theme has gone, beside what the player's rating promised at the time of each try.
 * `lead` is in standard deviations. A solve earns nothing for a theme that it did without.
 * @param {Attempt[]} attempts
 * @param {string[]} themes
 */
export function themeResults(attempts, themes) {
  const latest = history(attempts).tries.slice(-THEME.window);
  // The rating of a player who improves lags behind, which flatters every theme alike.
  const lag = sum(latest, ({ attempt, expected }) => creditOf(attempt) - expected) / latest.length;
  return themes.map((theme) => {
    const tries = latest.filter(({ attempt }) => attempt.themes.includes(theme));
    const earned = (/** @type {Attempt} */ attempt) => (attempt.unused?.includes(theme) ? 0 : creditOf(attempt));
    const surplus = sum(tries, ({ attempt, expected }) => earned(attempt) - expected - lag);
    const lead = surplus / Math.sqrt(sum(tries, ({ expected }) => expected * (1 - expected))) || 0;
    const isClear = tries.length >= THEME.tries && Math.abs(lead) >= THEME.deviations;
    const solved = sum(tries, ({ attempt }) => Number(attempt.result === "solved" && earned(attempt) > 0));
    return { tried: tries.length, solved, lead, standing: isClear ? (lead > 0 ? "strong" : "weak") : "" };
  });
}
