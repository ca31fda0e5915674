// The player's attempts at puzzles. They are facts, from which all else is worked out.

import { say, sayIn, sentences } from "../shared/messages.js";
import { readRows, writeRows } from "./database.js";
import { openChannel, Store } from "./storage.js";

/**
 * @typedef {object} Attempt
 * @property {string} id the puzzle's
 * @property {number} at in ms since 1970
 * @property {"solved" | "wrong" | "helped"} result a wrong turn is `wrong` even if the puzzle was then solved
 * @property {string[]} themes
 * @property {number} [rating] the puzzle's. One from the player's own game has none
 * @property {1 | 2} [help] it was solved after the hint's theme, or its aim. Without this, `helped` was not solved
 * @property {number} [over] the moves over par of a solve
 * @property {string[]} [unused] the themes that a solve did without
 * @property {string} [day] with `place`, it was one of that date's five
 * @property {number} [place] from 0. Without `day`, it is the place in a streak
 */
/** @typedef {{attempts: Attempt[]}} Progress */

const HOUR_MS = 3_600_000;
/** A missed puzzle comes round again after so many others, or after so long. */
const REST = { attempts: 10, ms: 20 * HOUR_MS };

/** @param {any} attempt */
const isAttempt = ({ id, at, result, themes, rating = 0, help = 1, over = 0, unused = [], day = "", place = 0 }) =>
  typeof id === "string" &&
  Number.isSafeInteger(at) &&
  ["solved", "wrong", "helped"].includes(result) &&
  [themes, unused].every((list) => Array.isArray(list) && list.every((theme) => typeof theme === "string")) &&
  [1, 2].includes(help) &&
  [over, place].every((count) => Number.isSafeInteger(count) && count >= 0) &&
  typeof day === "string" &&
  Number.isInteger(rating) &&
  Math.abs(rating) < 5000;

/**
 * The attempts on their way to the database: a tab that closes abandons its transactions.
 * @type {Store<Progress>}
 */
export const puzzleStore = new Store({
  name: "puzzles",
  title: sayIn("saved data", "puzzle progress"),
  version: 1,
  empty: () => ({ attempts: [] }),
  isValid: ({ attempts }) => attempts.every(isAttempt),
});

const otherTabs = openChannel("attempts");
const changes = new EventTarget();
/** @type {Attempt[]} */
let known = [];
/** @type {Set<string>} */
const names = new Set();
let isRead = true;
/** @type {import("./storage.js").Trouble} */
let trouble = "";

/** @param {Attempt} attempt */
const nameOf = ({ id, at, result }) => `${id} ${at} ${result}`;

/** @type {(a: Attempt, b: Attempt) => number} */
const byTime = (a, b) => a.at - b.at || (nameOf(a) < nameOf(b) ? -1 : 1);

/** Oldest first, once `loadAttempts` has read them. */
export const attempts = () => known;

/** Why the last attempt is held only in memory, or nothing if it is saved. */
export const attemptsTrouble = () => trouble;

/** Read the attempts afresh. Resolves to whether the database could be read. */
export async function loadAttempts() {
  // Before the database: an attempt leaves this list only once it is there.
  const waiting = puzzleStore.read().attempts;
  const rows = await readRows("attempts");
  // A row that cannot be used stays where it is.
  const sound = rows?.flatMap(({ version, ...row }) => (version === 1 && isAttempt(row) ? row : []));
  if (sound) {
    known = [];
    names.clear();
  }
  remember([...(sound ?? []), ...waiting, ...puzzleStore.read().attempts]);
  void flush();
  return (isRead = rows !== undefined);
}

/** Set aside what `loadAttempts` could not use. Returns sentences on what was found. */
export function inspectAttempts() {
  return sentences(puzzleStore.inspect(), !isRead && say("Your earlier puzzles cannot be read just now. None has been erased."));
}

/**
 * Call `listener` whenever the attempts or `attemptsTrouble` may have changed, here or in another tab.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function watchAttempts(listener, signal) {
  changes.addEventListener("change", listener, { signal });
  otherTabs?.addEventListener("message", ({ data }) => remember(data), { signal });
  // A page in the back-and-forward cache hears nothing.
  addEventListener("pageshow", ({ persisted }) => persisted && loadAttempts(), { signal });
}

/**
 * Those that are not known here, once each.
 * @param {Attempt[]} others
 */
export function newAttempts(others) {
  const byName = new Map(others.map((each) => [nameOf(each), each]));
  return [...byName].flatMap(([name, each]) => (names.has(name) ? [] : each));
}

/**
 * Take in attempts that have been saved, and tell the other tabs.
 * @param {Attempt[]} added
 */
export function shareAttempts(added) {
  remember(added);
  otherTabs?.postMessage(added);
}

/** @param {Attempt[]} added the order in which they arrive makes no difference */
function remember(added) {
  const fresh = newAttempts(added).sort(byTime);
  const last = known.at(-1);
  // `tallying` goes on from where it was in a list that has only grown, so any other change makes a new list.
  if (last && fresh.length && byTime(last, fresh[0]) > 0) known = [...known, ...fresh].sort(byTime);
  else for (const each of fresh) known.push(each);
  for (const each of fresh) names.add(nameOf(each));
  changes.dispatchEvent(new Event("change"));
}

async function flush() {
  const waiting = puzzleStore.read().attempts;
  if (!waiting.length) return;
  try {
    await writeRows({ attempts: waiting });
    const stored = new Set(waiting.map(nameOf));
    const left = puzzleStore.read().attempts.filter((each) => !stored.has(nameOf(each)));
    puzzleStore.update((data) => (data.attempts = left));
    if (!left.length && !puzzleStore.trouble) puzzleStore.erase();
    trouble = "";
  } catch {
    // Room in either place is enough.
    trouble = puzzleStore.trouble;
  }
  changes.dispatchEvent(new Event("change"));
}

/**
 * Note how a try has gone. Going on with a puzzle that was just missed is the same try, even in
 * another tab or after a reload, unless the player has asked for it again.
 * @param {{id: string, themes: string[], rating?: number}} puzzle
 * @param {Omit<Attempt, "id" | "at" | "themes" | "rating">} outcome
 */
export function noteAttempt({ id, themes, rating }, outcome, { isAskedFor = false } = {}) {
  const last = attempts().at(-1);
  const isSameTry = last?.id === id && last.result !== "solved" && Date.now() - last.at < HOUR_MS;
  if (isSameTry && !isAskedFor) return;
  // A clock that is put back must not make a second try the first.
  const at = Math.max(Date.now(), (last?.at ?? 0) + 1);
  const attempt = { id, at, ...outcome, themes, ...(rating !== undefined && { rating }) };
  puzzleStore.update((data) => data.attempts.push(attempt));
  shareAttempts([attempt]);
  void flush();
}

/**
 * A function of a list of attempts that looks at each only once, however often it is called.
 * @template Tally
 * @param {() => Tally} start
 * @param {(tally: Tally, attempt: Attempt, index: number) => void} add
 * @returns {(all: Attempt[]) => Tally} its result is lent, and must not be changed
 */
export function tallying(start, add) {
  /** @type {WeakMap<Attempt[], {tally: Tally, done: number}>} */
  const kept = new WeakMap();
  return (all) => {
    const entry = kept.get(all) ?? { tally: start(), done: 0 };
    kept.set(all, entry);
    for (; entry.done < all.length; entry.done++) add(entry.tally, all[entry.done], entry.done);
    return entry.tally;
  };
}

/** Each puzzle's first try, by id. */
export const firstTries = tallying(
  () => /** @type {Map<string, Attempt>} */ (new Map()),
  (firsts, attempt) => firsts.has(attempt.id) || firsts.set(attempt.id, attempt),
);

/** The puzzles whose latest try was a miss, by id, longest ago first. */
const latestMisses = tallying(
  () => ({ listed: /** @type {Map<string, Miss>} */ (new Map()), own: /** @type {Map<string, Miss>} */ (new Map()) }),
  ({ listed, own }, attempt, index) => {
    const misses = attempt.rating === undefined ? own : listed;
    misses.delete(attempt.id);
    if (attempt.result !== "solved") misses.set(attempt.id, { ...attempt, index });
  },
);
/** @typedef {Attempt & {index: number}} Miss */

/** Those of the collection. @param {Attempt[]} all */
export const missed = (all) => latestMisses(all).listed;

/** @type {(all: Attempt[], id: string) => boolean} whether a puzzle from the player's own game is put right */
export const isPutRight = (all, id) => firstTries(all).has(id) && !latestMisses(all).own.has(id);

/** @type {(all: Attempt[], miss: Miss) => boolean} */
export const isDue = (all, { index, at }) => all.length - 1 - index >= REST.attempts || Date.now() - at >= REST.ms;
