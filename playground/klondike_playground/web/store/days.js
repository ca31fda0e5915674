// The player's own calendar, and the stamps that say when a daily deal was begun and won.

import { winOf } from "./result.js";

/**
 * A moment, as the player's clock gave it.
 * @typedef {object} Stamp
 * @property {string} on the local date, as `2026-01-31`
 * @property {number} zone minutes ahead of UTC
 * @property {number} at the time, but later than any stamp before it, whatever the clock says
 */
/** @typedef {import("./game-record.js").SavedGame} SavedGame */

export const DAY_MS = 86_400_000;
/** How often to look whether the date has changed. A timer for midnight would miss a change of clock. */
const LOOK_MS = 5000;

/** @returns {Stamp} */
export function stampAt(at = Date.now()) {
  const zone = 0 - new Date(at).getTimezoneOffset();
  return { on: dateAt(at + zone * 60_000), zone, at };
}

/** The date where the player is. */
export function today() {
  return stampAt().on;
}

/**
 * Call `listener` whenever the player's date has changed.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function watchDate(listener, signal) {
  let date = today();
  const look = () => {
    if (date === today()) return;
    date = today();
    listener();
  };
  const timer = setInterval(look, LOOK_MS);
  document.addEventListener("visibilitychange", look, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** @param {number} time read as UTC */
export function dateAt(time) {
  return new Date(time).toISOString().slice(0, 10);
}

/** Monday is 0. @param {string} date */
export const weekday = (date) => (new Date(date).getUTCDay() + 6) % 7;

/** @param {any} text */
export function isDate(text) {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;
}

/** @param {any} stamp */
export function isStamp(stamp) {
  return isDate(stamp?.on) && Number.isFinite(stamp.zone) && Number.isSafeInteger(stamp.at);
}

/**
 * A daily game with any stamp that is now due.
 * @param {SavedGame} game
 * @param {Iterable<SavedGame>} others
 * @returns {SavedGame}
 */
export function stamped(game, others) {
  const isWon = game.countsAs && winOf(game);
  if (!game.daily || (game.dailyBegun && (game.dailyWon || !isWon))) return game;
  const now = stampAt();
  for (const { dailyBegun, dailyWon } of others) {
    now.at = Math.max(now.at, ((dailyWon ?? dailyBegun)?.at ?? 0) + 1);
  }
  return { dailyBegun: now, ...(isWon && { dailyWon: now }), ...game };
}
