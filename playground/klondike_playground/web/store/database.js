// The games and the tries at puzzles in IndexedDB, one row each. A game is merged with what is there.

import { isSavedGame, merged, randomKey } from "./game-record.js";
import { openDB } from "idb";

/** @typedef {import("./game-record.js").SavedGame} SavedGame */
/** @typedef {import("idb").IDBPDatabase} Database */

const GAMES = "games";
const ATTEMPTS = "attempts";
const ASIDE = "set-aside";
/** An opening that waits on another tab neither succeeds nor fails. */
const PATIENCE_MS = 5000;
/** The errors that a new connection would only meet again. */
const LASTING = ["TimeoutError", "QuotaExceededError", "SecurityError"];

/** @type {Promise<Database> | undefined} */
let connection;

async function open() {
  const database = await openDB("klondike", 2, {
    upgrade(old, version) {
      if (version < 1) for (const name of [GAMES, ASIDE]) old.createObjectStore(name, { keyPath: "key" });
      old.createObjectStore(ATTEMPTS, { keyPath: ["at", "id", "result"] });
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
 * iOS closes a connection in the background, with no event, so work that fails is done again on a new one.
 * @template Result
 * @param {(database: Database) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
async function using(work, mayRetry = true) {
  const opening = (connection ??= open());
  let timer = 0;
  /** @type {Promise<never>} */
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new DOMException("", "TimeoutError")), PATIENCE_MS);
  });
  try {
    return await work(await Promise.race([opening, late]).finally(() => clearTimeout(timer)));
  } catch (error) {
    if (connection === opening) connection = undefined;
    opening.then((database) => database.close()).catch(() => {});
    if (!mayRetry || LASTING.includes(Object(error).name)) throw error;
    return using(work, false);
  }
}

/** @param {{key: unknown}} row */
function asText(row) {
  return { key: `${GAMES}:${row.key}:${randomKey()}`, text: JSON.stringify(row) };
}

/**
 * Every row, sound or not, or nothing if they cannot be read.
 * @param {typeof GAMES | typeof ATTEMPTS | typeof ASIDE} store
 * @returns {Promise<any[] | undefined>}
 */
export function readRows(store) {
  // A browser that forbids the database has never had a row in it.
  return using((database) => database.getAll(store)).catch(({ name }) => (name === "SecurityError" ? [] : undefined));
}

/**
 * Store all of these, or none. An unusable row in the way of a game is set aside.
 * @param {{games?: SavedGame[], attempts?: import("./puzzles.js").Attempt[]}} rows
 * @returns {Promise<SavedGame[]>} each game as it is now stored
 */
export function writeRows({ games = [], attempts = [] }) {
  return using(async (database) => {
    const transaction = database.transaction([GAMES, ATTEMPTS, ASIDE], "readwrite");
    const rows = transaction.objectStore(GAMES);
    const written = Promise.all([
      Promise.all(
        games.map(async (game) => {
          const row = await rows.get(game.key);
          const isSound = row === undefined || isSavedGame(row);
          if (!isSound) await transaction.objectStore(ASIDE).add(asText(row));
          const stored = isSound ? merged(row, game) : game;
          await rows.put(stored);
          return stored;
        }),
      ),
      Promise.all(attempts.map(async (attempt) => transaction.objectStore(ATTEMPTS).put({ version: 1, ...attempt }))),
    ]);
    // A request that fails aborts its transaction, but one that cannot even be made does not.
    written.catch(() => transaction.abort()).catch(() => {});
    const [[stored]] = await Promise.all([written, transaction.done]).catch((error) => {
      throw transaction.error ?? error;
    });
    return stored;
  });
}

/** @param {IDBValidKey} key of a game's row that was found unusable */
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
