// Today's five and Streak, worked out from the attempts alone.

import { sayCount, sentences } from "../shared/messages.js";
import { tallying } from "./puzzles.js";

/** @typedef {import("./puzzles.js").Attempt} Attempt */

export const FIVE = 5;

const fives = tallying(
  () => /** @type {Map<string, Attempt["result"][]>} */ (new Map()),
  (days, { day, place = 0, result }) => {
    if (!day || place >= FIVE) return;
    const results = days.get(day) ?? [];
    results[place] ??= result;
    days.set(day, results);
  },
);

/**
 * How the first try at each of a date's five went.
 * @param {Attempt[]} attempts
 * @param {string} date
 * @returns {{results: (Attempt["result"] | undefined)[], done: number, solved: number}}
 */
export function todaysFive(attempts, date) {
  const results = Array.from({ length: FIVE }, (_, place) => fives(attempts).get(date)?.[place]);
  return { results, done: results.filter(Boolean).length, solved: results.filter((each) => each === "solved").length };
}

/**
 * How a date's five went, in the words that every screen uses.
 * @param {(Attempt["result"] | undefined)[]} results
 */
export function fiveInWords(results) {
  const [solved, helped, wrong] = ["solved", "helped", "wrong"].map((kind) => results.filter((each) => each === kind).length);
  return sentences(
    solved > 0 && sayCount("{count} solved unaided.", "{count} solved unaided.", solved),
    helped > 0 && sayCount("{count} with help.", "{count} with help.", helped),
    wrong > 0 && sayCount("{count} had a wrong turn.", "{count} had a wrong turn.", wrong),
  );
}

/** The `length` of the streak in progress, that of the `last` to end, the `best`, and when it last moved. */
export const streakRecord = tallying(
  () => ({ length: 0, last: 0, best: 0, at: 0 }),
  (streak, { day, place, result, at }) => {
    // Another tab may have gone on with a streak that has ended, or moved on.
    if (day || place !== streak.length) return;
    if (result !== "solved") streak.last = streak.length;
    streak.length = result === "solved" ? place + 1 : 0;
    streak.best = Math.max(streak.best, streak.length);
    streak.at = at;
  },
);
