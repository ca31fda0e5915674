// The record of a practice course's solved puzzles.

import { sayIn } from "../shared/messages.js";
import { Store } from "./storage.js";

/** @typedef {"solved" | "par"} Result */
/**
 * @typedef {object} Progress
 * @property {Record<string, Result>} results the best so far, by the puzzle's anchor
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
