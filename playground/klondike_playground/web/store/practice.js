// The record of a practice course's solved puzzles, and of the lessons that have been finished.

import { sayIn } from "../shared/messages.js";
import { Store } from "./storage.js";

/** @typedef {"solved" | "par"} Result */
/**
 * @typedef {object} Progress
 * @property {Record<string, Result>} results the best so far, by the puzzle's anchor or `lesson:NAME`
 * @property {string} last the puzzle solved most recently, or nothing
 */

/** @type {Store<Progress>} */
export const progress = new Store({
  name: "practice",
  title: sayIn("saved data", "practice progress"),
  version: 1,
  empty: () => ({ results: {}, last: "" }),
  isValid: ({ results, last }) =>
    typeof last === "string" &&
    results.constructor === Object &&
    Object.values(results).every((result) => result === "solved" || result === "par"),
});

const LESSON = "lesson:";

export const solvedPuzzles = () => Object.keys(progress.read().results).filter((name) => !name.startsWith(LESSON));

/** @param {string} lesson */
export const hasFinished = (lesson) => LESSON + lesson in progress.read().results;

/** @param {string} lesson */
export function finishLesson(lesson) {
  if (!hasFinished(lesson)) progress.update(({ results }) => (results[LESSON + lesson] = "solved"));
}
