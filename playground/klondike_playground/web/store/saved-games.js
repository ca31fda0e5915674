// Every saved game, held in memory and kept in step with the database and with other tabs.

import { say, sayIn } from "../shared/messages.js";
import { readRows, setRowAside, writeRows } from "./database.js";
import { stamped } from "./days.js";
import { isSavedGame, merged, VERSION } from "./game-record.js";
import { journal, writeNote } from "./journal.js";
import { winOf } from "./result.js";
import { namesFrom, openChannel, setAsideNews, troubleOf } from "./storage.js";
import { inheritance, oldGames, oldStatistics } from "./version-1.js";

/** @typedef {import("./game-record.js").SavedGame} SavedGame */
/**
 * A game that the database has yet to take.
 * @typedef {object} Unsaved
 * @property {SavedGame} game
 * @property {import("./journal.js").Note[]} notes what the journal holds of it
 * @property {boolean} isNoted whether that is all of it
 */

const TAB_KEY = "klondike:tab";

/** @type {Map<string, SavedGame>} */
const games = new Map();
/** @type {Map<string, Unsaved>} */
const unsaved = new Map();
const otherTabs = openChannel("games");
const changes = new EventTarget();
/** @type {import("./storage.js").Trouble} */
let trouble = "";
/** The rows that the last reading could not use, or nothing if the database gave none at all. */
let unusable = /** @type {{key: IDBValidKey, version?: unknown}[] | undefined} */ ([]);

/** Read the games afresh: the database, what closed tabs left in the journal, and version 1. */
export function loadGames() {
  games.clear();
  remember([...unsaved.values()].map(({ game }) => game));
  return readGames();
}

/** Add what is stored to what is in memory. Resolves to whether the database could be read. */
export async function readGames() {
  // Before the database: a note is erased only once its game is there.
  for (const note of journal()) {
    const game = note.read();
    if (isSavedGame(game)) hold(game).notes.push(note);
  }
  const rows = await readRows("games");
  remember(rows?.filter(isSavedGame) ?? []);
  unusable = rows?.filter((row) => !isSavedGame(row));
  void addGames(inheritance().filter(({ key }) => !games.has(key)));
  return rows !== undefined;
}

/** Set aside whatever `loadGames` could not use. Returns sentences on what was found. */
export async function inspectGames() {
  const news = [oldGames, oldStatistics, ...journal()].map((store) => store.inspect());
  if (!unusable) news.push(say("Your earlier games cannot be read just now. None has been erased."));
  for (const { key, version } of unusable?.splice(0) ?? []) {
    // If it cannot be moved it stays where it is, and is not written over.
    await setRowAside(key).catch(() => {});
    const fault = Number(version) > VERSION ? "newer" : "damaged";
    news.push(setAsideNews(fault, sayIn("saved data", "game")));
  }
  return [...new Set(news)];
}

/** The text of each game that the database or the engine could not use. */
export async function gamesSetAside() {
  const damaged = savedGames()
    .filter(({ state }) => state === "damaged")
    .map((game) => ({ key: `games:${game.key}`, text: JSON.stringify(game) }));
  return [...damaged, ...((await readRows("set-aside")) ?? [])];
}

/**
 * Follow other tabs, and call `listener` whenever a game or `savingTrouble` may have changed.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function watchGames(listener, signal) {
  changes.addEventListener("change", listener, { signal });
  /** @param {MessageEvent<unknown[]>} message */
  const hear = ({ data }) => {
    remember(data.filter(isSavedGame));
    announce();
  };
  otherTabs?.addEventListener("message", hear, { signal });
  // A page in the back-and-forward cache hears nothing.
  addEventListener("pageshow", ({ persisted }) => persisted && readGames(), { signal });
}

/** Whether this browser shows any sign of a saved game, as far as can be told without waiting. */
export function mayHaveGames() {
  return unsaved.size > 0 || ["view", "game", "journal:"].some((stem) => namesFrom(stem).length);
}

/** Why the last change is held only in memory, or nothing if it is saved. */
export function savingTrouble() {
  return trouble;
}

export function savedGames() {
  return [...games.values()];
}

/** @param {string} key */
export function savedGame(key) {
  return games.get(key);
}

/**
 * Save a change so that it survives even if the tab is closed at once.
 * @param {SavedGame} game
 */
export function saveGame(game) {
  const held = hold(stamped(game, games.values()));
  writeDown(held);
  otherTabs?.postMessage([held.game]);
  announce();
  void flush();
}

/**
 * Merge many records with those here. Resolves once they are stored, or cannot be.
 * @param {SavedGame[]} added
 */
export async function addGames(added) {
  for (const game of added) {
    const known = games.get(game.key);
    if (JSON.stringify(merged(known, game)) !== JSON.stringify(known)) hold(game);
  }
  announce();
  if (unsaved.size) await flush();
}

/**
 * Take in games that the database has just stored, and tell the other tabs.
 * @param {SavedGame[]} stored
 */
export function shareGames(stored) {
  remember(stored);
  otherTabs?.postMessage(stored);
  announce();
}

/**
 * Make a game the one that this tab opens on.
 * @param {string} key
 */
export function keepOnTable(key) {
  try {
    sessionStorage.setItem(TAB_KEY, key);
  } catch {
    // A reload then opens the last game played in any tab.
  }
}

/**
 * The game that this tab last had, or else the last one played in any.
 * @returns {SavedGame | undefined}
 */
export function currentGame() {
  let key = "";
  try {
    key = sessionStorage.getItem(TAB_KEY) ?? "";
  } catch {
    // With storage blocked there is only this tab's game.
  }
  const playable = playableGames();
  return playable.find((game) => game.key === key) ?? playable[0];
}

/** Whether the Play page would open on a game that has had a move and is not won. */
export function isGameInProgress() {
  const game = currentGame();
  return !!game && !winOf(game) && (game.state === "begun" || (game.state === "new" && game.moves !== ""));
}

/** The games in progress, last played first, but for the tries at a deal that has been won since. */
export function unfinishedGames() {
  const playable = playableGames();
  /** @type {Map<string, number>} */
  const wonAt = new Map();
  for (const game of playable) {
    const at = winOf(game)?.at ?? (game.state === "won" ? game.movedAt : -1);
    wonAt.set(game.start, Math.max(at, wonAt.get(game.start) ?? -1));
  }
  return playable.filter((game) => game.state === "begun" && !winOf(game) && game.movedAt > Number(wonAt.get(game.start)));
}

function playableGames() {
  return savedGames()
    .filter(({ start, state }) => start && state !== "damaged")
    .sort((a, b) => b.openedAt - a.openedAt);
}

function announce() {
  changes.dispatchEvent(new Event("change"));
}

/** @param {SavedGame[]} copies */
function remember(copies) {
  for (const game of copies) games.set(game.key, merged(games.get(game.key), game));
}

/** @param {SavedGame} change */
function hold(change) {
  const game = merged(games.get(change.key), change);
  /** @type {Unsaved} */
  const held = { game, notes: [...(unsaved.get(game.key)?.notes ?? [])], isNoted: false };
  games.set(game.key, game);
  unsaved.set(game.key, held);
  return held;
}

/** @param {Unsaved} held */
function writeDown(held) {
  const note = writeNote(held.game);
  if (note.trouble) return note.trouble;
  for (const earlier of held.notes) earlier.erase();
  Object.assign(held, { notes: [note], isNoted: true });
  return "";
}

async function flush() {
  const batch = [...unsaved.values()];
  try {
    const stored = await writeRows({ games: batch.map(({ game }) => game) });
    for (const held of batch) {
      if (unsaved.get(held.game.key) === held) unsaved.delete(held.game.key);
      for (const note of held.notes) note.erase();
    }
    trouble = "";
    shareGames(stored);
  } catch (error) {
    // The journal keeps the games for as long as the database will not.
    trouble = "";
    for (const held of unsaved.values()) if (!held.isNoted) trouble ||= writeDown(held);
    if (trouble && troubleOf(error) === "full") trouble = "full";
    announce();
  }
}
