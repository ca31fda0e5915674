// The puzzle that the page opens on: the one that was left unfinished, or the one chosen to follow.
// Also the hints given in tries that are not over. Both are only caches, and may be deleted.

import { attempts } from "../../store/puzzles.js";

const KEY = "klondike:puzzle";
const HELP_KEY = "klondike:puzzle-help";
const MOST_HELPED = 50;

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

/** @returns {[id: string, stage: number][]} */
function helped() {
  try {
    const { version, stages } = JSON.parse(localStorage.getItem(HELP_KEY) ?? "");
    return version === 1 ? Object.entries(stages) : [];
  } catch {
    return [];
  }
}

/** The stage of help that a try has had, even before a reload or in another tab. @param {string} id */
export const keptHelp = (id) => Number(helped().find(([each]) => each === id)?.[1]) || 0;

/**
 * @param {string} id
 * @param {number} stage 0 once the try is over
 */
export function keepHelp(id, stage) {
  if (stage === keptHelp(id)) return;
  const others = helped().filter(([each]) => each !== id).slice(-MOST_HELPED);
  try {
    const stages = Object.fromEntries(stage ? [...others, [id, stage]] : others);
    localStorage.setItem(HELP_KEY, JSON.stringify({ version: 1, stages }));
  } catch {
    // This page still knows.
  }
}
