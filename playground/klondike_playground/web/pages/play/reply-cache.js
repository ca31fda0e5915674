// A few values that the engine can make again, in a database of their own. Any fault is a miss.
// A row has `version`, `key`, `at`, `text`, and a `check` that ties it to its build and language.
// Its key is a game's start, or the request for a game that was dealt ahead.

import { openDB } from "idb";
import { savingTrouble } from "../../store/saved-games.js";
import { checksum } from "./checksum.js";

const VERSION = 1;
const ROWS = "rows";
const MOST_ROWS = 6;
/** With less room than this, all of it is left to the games. */
const SPARE_BYTES = 10_000_000;
/** A database that hangs must not hold up a move that the engine could answer. */
const PATIENCE_MS = 2000;

/**
 * @template Result
 * @param {(database: import("idb").IDBPDatabase) => Promise<Result>} work
 */
async function using(work) {
  try {
    const database = await openDB("klondike-replies", 1, {
      upgrade: (empty) => empty.createObjectStore(ROWS, { keyPath: "key" }).createIndex("at", "at"),
    });
    return await work(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {Promise<any>} nothing, unless this very build stored it and it is whole
 */
export function readCached(key) {
  const reading = using(async (database) => {
    const { version, check, text } = await database.get(ROWS, key);
    return version === VERSION && check === checksum(key + text) ? JSON.parse(text) : undefined;
  });
  return Promise.race([reading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** @param {string} key */
export function dropCached(key) {
  return using((database) => database.delete(ROWS, key));
}

/** Whether anything should be cached. If the games need the room, the cache is emptied. */
export function mayCache() {
  return using(async (database) => {
    // A page that is not served securely has no `storage`.
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    const hasRoom = !savingTrouble() && quota - usage >= SPARE_BYTES;
    if (!hasRoom) await database.clear(ROWS);
    return hasRoom;
  });
}

/**
 * @param {string} key
 * @param {object} value
 */
export function cache(key, value) {
  return using(async (database) => {
    const text = JSON.stringify(value);
    const row = { version: VERSION, key, at: Date.now(), check: checksum(key + text), text };
    await database.put(ROWS, row).catch(() => database.clear(ROWS));
    const others = (await database.getAllKeysFromIndex(ROWS, "at")).filter((each) => each !== key);
    for (const old of others.slice(0, 1 - MOST_ROWS)) await database.delete(ROWS, old);
  });
}
