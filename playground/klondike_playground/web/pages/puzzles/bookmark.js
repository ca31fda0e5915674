// The puzzle that the page opens on: the one that was left unfinished, or the one chosen to follow.
// It is only a cache, and may be deleted.

import { attempts } from "../../store/puzzles.js";

const KEY = "klondike:puzzle";

/** @param {string} id */
export function keepPuzzle(id) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, id, after: attempts().length }));
  } catch {
    // Another will be chosen.
  }
}

/**
 * Its id, unless it has been solved, or others tried, since it was kept.
 * @returns {string | undefined}
 */
export function keptPuzzle() {
  try {
    const { version, id, after } = JSON.parse(localStorage.getItem(KEY) ?? "");
    const since = attempts().slice(after);
    const isCurrent = since.every((attempt) => attempt.id === id && attempt.result !== "solved");
    return version === 1 && typeof id === "string" && isCurrent ? id : undefined;
  } catch {
    return undefined;
  }
}
