// Statistics, kept as one entry for each game. So nothing counts twice, and two sets can be merged.

import { say, sayIn } from "../board/messages.js";
import { faultIn, Store } from "./storage.js";

/** @typedef {{seconds: number, moves: number, score: number}} Win */
/** @typedef {{at: number, win?: Win}} Entry `at` is when it was begun or, if it was, won */
/** @typedef {{games: Record<string, Entry>}} Statistics by name, such as `draw1:1234` */

export const MAX_IMPORT_BYTES = 4_000_000;
const NAME = /^draw[13]:[0-9a-fx.]{1,30}$/;

const isCount = (/** @type {unknown} */ value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {Store<Statistics>} */
export const statisticsStore = new Store({
  name: "statistics",
  title: sayIn("saved data", "statistics"),
  version: 1,
  empty: () => ({ games: {} }),
  isValid: ({ games }) =>
    Object.getPrototypeOf(games) === Object.prototype &&
    Object.entries(games).every(
      ([name, { at, win }]) =>
        NAME.test(name) &&
        isCount(at) &&
        (win === undefined || [win.seconds, win.moves, win.score].every(isCount)),
    ),
});

export function playedNames() {
  return Object.keys(statisticsStore.read().games);
}

/** @param {string} name */
export function countGame(name) {
  if (NAME.test(name)) statisticsStore.update(({ games }) => (games[name] ??= { at: Date.now() }));
}

/**
 * @param {string} name
 * @param {Win} win
 * @returns {boolean} whether this is the game's first win
 */
export function countWin(name, win) {
  if (!NAME.test(name) || statisticsStore.read().games[name]?.win) return false;
  statisticsStore.update(({ games }) => (games[name] = { at: Date.now(), win }));
  return true;
}

/**
 * Take a game out of the count, unless the player has won it already.
 * @param {string} name
 */
export function discount(name) {
  statisticsStore.update(({ games }) => games[name]?.win || delete games[name]);
}

/**
 * @param {string} mode `draw1` or `draw3`
 * @param {string} [unfinished] the name of the game on the table, which has broken no streak yet
 */
export function summary(mode, unfinished) {
  const games = Object.entries(statisticsStore.read().games)
    .filter(([name]) => name.startsWith(`${mode}:`))
    .sort(([, a], [, b]) => a.at - b.at);
  const wins = games.flatMap(([, { win }]) => win ?? []);
  let streak = 0;
  let longest = 0;
  for (const [name, { win }] of games) {
    if (win) longest = Math.max(longest, ++streak);
    else if (name !== unfinished) streak = 0;
  }
  /** @type {Win | undefined} */
  const best =
    wins[0] &&
    wins.reduce((a, b) => ({
      seconds: Math.min(a.seconds, b.seconds),
      moves: Math.min(a.moves, b.moves),
      score: Math.max(a.score, b.score),
    }));
  return { played: games.length, won: wins.length, streak, longest, best };
}

export function exportStatistics() {
  return JSON.stringify({ version: statisticsStore.format.version, ...statisticsStore.read() });
}

export function resetStatistics() {
  statisticsStore.update((data) => (data.games = {}));
}

/**
 * Add an exported file's games to those here. Throws, and changes nothing, if it is not one.
 * @param {string} text
 * @returns {number} how many games were new, or newly won
 */
export function importStatistics(text) {
  const fault = faultIn(text, statisticsStore.format);
  if (fault === "damaged")
    throw new Error(say("That file is damaged, or holds no Klondike statistics."));
  if (fault) throw new Error(say("That file is from a newer version of this site."));
  /** @type {Statistics} */
  const other = JSON.parse(text);
  let added = 0;
  statisticsStore.update(({ games }) => {
    for (const [name, { at, win }] of Object.entries(other.games)) {
      if (games[name] && (games[name].win || !win)) continue;
      games[name] = { at, win };
      added++;
    }
  });
  return added;
}
