// The player's attempts at puzzles. They are facts, from which all else is worked out.

import { sayIn } from "../shared/messages.js";
import { Store } from "./storage.js";

/**
 * @typedef {object} Attempt
 * @property {string} id the puzzle's
 * @property {number} at in ms since 1970
 * @property {"solved" | "wrong" | "helped"} result whichever came first
 * @property {string[]} themes
 * @property {number} [rating] the puzzle's. One from the player's own game has none
 */
/** @typedef {{attempts: Attempt[]}} Progress */

const HOUR_MS = 3_600_000;
/** A missed puzzle comes round again after so many others, or after so long. */
const REST = { attempts: 10, ms: 20 * HOUR_MS };

/** @param {any} attempt */
const isAttempt = ({ id, at, result, themes, rating = 0 }) =>
  typeof id === "string" &&
  Number.isSafeInteger(at) &&
  ["solved", "wrong", "helped"].includes(result) &&
  themes.every((/** @type {unknown} */ theme) => typeof theme === "string") &&
  Number.isInteger(rating) &&
  Math.abs(rating) < 5000;

/** @type {Store<Progress>} */
export const puzzleStore = new Store({
  name: "puzzles",
  title: sayIn("saved data", "puzzle progress"),
  version: 1,
  empty: () => ({ attempts: [] }),
  isValid: ({ attempts }) => attempts.every(isAttempt),
});

/** Oldest first. */
export const attempts = () => puzzleStore.read().attempts;

/**
 * Add those that are new. The order in which they arrive makes no difference.
 * @param {Attempt[]} added
 */
export function addAttempts(added) {
  puzzleStore.update((data) => {
    const named = [...added, ...data.attempts].map((each) => {
      return /** @type {const} */ ([`${each.id} ${each.at} ${each.result}`, each]);
    });
    data.attempts = [...new Map(named)]
      .sort(([one, a], [other, b]) => a.at - b.at || (one < other ? -1 : 1))
      .map(([, each]) => each);
  });
}

/**
 * Note how a try has gone. Going on with a puzzle that was just missed is the same try, even in
 * another tab or after a reload, unless the player has asked for it again.
 * @param {{id: string, themes: string[], rating?: number}} puzzle
 * @param {Attempt["result"]} result
 */
export function noteAttempt({ id, themes, rating }, result, { isAskedFor = false } = {}) {
  const last = attempts().at(-1);
  const isSameTry = last?.id === id && last.result !== "solved" && Date.now() - last.at < HOUR_MS;
  if (isSameTry && !isAskedFor) return;
  // A clock that is put back must not make a second try the first.
  const at = Math.max(Date.now(), (last?.at ?? 0) + 1);
  addAttempts([{ id, at, result, themes, rating }]);
}

/**
 * The attempts that are rated: the first at each puzzle of the collection.
 * @param {Attempt[]} all
 */
export function firstTries(all) {
  const met = new Set();
  return all.filter(({ id, rating }) => rating !== undefined && !met.has(id) && met.add(id));
}

/**
 * The puzzles of the collection whose latest try was a miss, longest ago first.
 * @param {Attempt[]} all
 */
export function missed(all) {
  const latest = new Map(all.map(({ id }, index) => [id, index]));
  return all.flatMap(({ id, at, result, themes, rating }, index) => {
    if (latest.get(id) !== index || result === "solved" || rating === undefined) return [];
    const isDue = all.length - 1 - index >= REST.attempts || Date.now() - at >= REST.ms;
    return { id, themes, isDue };
  });
}
