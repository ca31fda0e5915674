// Which puzzles of the practice course the reader has solved.

import { Store } from "../../klondike_playground/web/store/storage.js";

/** @typedef {"solved" | "par"} Result */
/**
 * @typedef {object} Progress
 * @property {Record<string, Result>} results the best so far, by the puzzle's anchor
 * @property {string} last the puzzle solved most recently, or nothing
 */

/** @type {Store<Progress>} */
export const progress = new Store({
  name: "practice",
  title: "practice progress",
  version: 1,
  empty: () => ({ results: {}, last: "" }),
  isValid: ({ results, last }) =>
    typeof last === "string" &&
    results.constructor === Object &&
    Object.values(results).every((result) => result === "solved" || result === "par"),
});

/**
 * @param {string} puzzle
 * @param {Result} result
 */
export function record(puzzle, result) {
  progress.update((data) => {
    if (data.results[puzzle] !== "par") data.results[puzzle] = result;
    data.last = puzzle;
  });
}

export function clearProgress() {
  progress.update((data) => Object.assign(data, progress.format.empty()));
}

/**
 * Where to carry on: the next unsolved puzzle after the last one solved, going round to any that
 * were skipped. Once all are solved, the next that is short of par.
 * @param {string[]} course every puzzle, in order
 * @param {Progress} data
 */
export function nextPuzzle(course, { results, last }) {
  const after = course.indexOf(last) + 1;
  const ahead = [...course.slice(after), ...course.slice(0, after)];
  return ahead.find((puzzle) => !results[puzzle]) ?? ahead.find((puzzle) => results[puzzle] !== "par");
}
