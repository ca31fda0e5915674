// Which puzzles of the practice course the reader has solved.

import { progress, solvedPuzzles } from "../../klondike_playground/web/store/practice.js";

export { progress };

/** @typedef {import("../../klondike_playground/web/store/practice.js").Result} Result */
/** @typedef {import("../../klondike_playground/web/store/practice.js").Progress} Progress */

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

/** The lessons that have been finished stay. */
export function clearProgress() {
  progress.update((data) => {
    for (const puzzle of solvedPuzzles()) delete data.results[puzzle];
    data.last = "";
  });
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
