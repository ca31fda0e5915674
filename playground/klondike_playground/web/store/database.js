// The games in IndexedDB: one row each, merged with what is there whenever it is written.

import { isSavedGame, merged, randomKey } from "./game-record.js";
import { openDB } from "idb";

/** @typedef {import("./game-record.js").SavedGame} SavedGame */
/** @typedef {import("idb").IDBPDatabase} Database */

const GAMES = "games";
const ASIDE = "set-aside";
/** An opening that waits on another tab neither succeeds nor fails. */
const PATIENCE_MS = 5000;

/** @type {Promise<Database> | undefined} */
let connection;

async function open() {
  const database = await openDB("klondike", 1, {
    upgrade(empty) {
      empty.createObjectStore(GAMES, { keyPath: "key" });
      empty.createObjectStore(ASIDE, { keyPath: "key" });
    },
    blocking() {
      database.close();
      connection = undefined;
    },
    terminated: () => (connection = undefined),
  });
  return database;
}

/**
 * @template Result
 * @param {(database: Database) => Promise<Result>} work
 */
async function using(work) {
  const opening = (connection ??= open());
  let timer = 0;
  /** @type {Promise<never>} */
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new DOMException("", "TimeoutError")), PATIENCE_MS);
  });
  try {
    return await work(await Promise.race([opening, late]));
  } catch (error) {
    // The connection may be what failed, so the next use makes another.
    if (connection === opening) connection = undefined;
    opening.then((database) => database.close()).catch(() => {});
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {{key: unknown}} row */
function asText(row) {
  return { key: `${GAMES}:${row.key}:${randomKey()}`, text: JSON.stringify(row) };
}

/**
 * Every row, sound or not.
 * @returns {Promise<any[]>}
 */
export function readRows() {
  return using((database) => database.getAll(GAMES));
}

/**
 * Store all of these games, or none. An unusable row in the way of one is set aside.
 * @param {SavedGame[]} games
 * @returns {Promise<SavedGame[]>} each as it is now stored
 */
export function writeGames(games) {
  return using(async (database) => {
    const transaction = database.transaction([GAMES, ASIDE], "readwrite");
    const rows = transaction.objectStore(GAMES);
    const writes = games.map(async (game) => {
      const row = await rows.get(game.key);
      const isSound = row === undefined || isSavedGame(row);
      if (!isSound) await transaction.objectStore(ASIDE).add(asText(row));
      const stored = isSound ? merged(row, game) : game;
      await rows.put(stored);
      return stored;
    });
    return (await Promise.all([Promise.all(writes), transaction.done]))[0];
  });
}

/** @param {IDBValidKey} key of a row that was found unusable */
export function setRowAside(key) {
  return using(async (database) => {
    const transaction = database.transaction([GAMES, ASIDE], "readwrite");
    const move = async () => {
      const row = await transaction.objectStore(GAMES).get(key);
      if (row === undefined || isSavedGame(row)) return;
      await transaction.objectStore(ASIDE).add(asText(row));
      await transaction.objectStore(GAMES).delete(key);
    };
    await Promise.all([move(), transaction.done]);
  });
}

/** @returns {Promise<{key: string, text: string}[]>} */
export function rowsSetAside() {
  return using((database) => database.getAll(ASIDE)).catch(() => []);
}
