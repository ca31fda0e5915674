// Games on their way to the database. A tab that closes abandons its transactions, but a write to
// localStorage is done at once. Each note has a key of its own and never changes, so tabs cannot clash.

import { sayIn } from "../shared/messages.js";
import { isSavedGame, randomKey, VERSION } from "./game-record.js";
import { namesFrom, Store } from "./storage.js";

/** @typedef {import("./game-record.js").SavedGame} SavedGame */
/** @typedef {Store<Partial<SavedGame>>} Note */

const STEM = "journal:";

/**
 * @param {string} name
 * @returns {Note}
 */
function noteNamed(name) {
  const title = sayIn("saved data", "game");
  return new Store({ name, title, version: VERSION, empty: () => ({}), isValid: isSavedGame });
}

/** Every tab's notes. A damaged one reads as empty. */
export function journal() {
  return namesFrom(STEM).map(noteNamed);
}

/**
 * The note's `trouble` says whether it could be written.
 * @param {SavedGame} game
 */
export function writeNote(game) {
  const note = noteNamed(STEM + randomKey());
  note.update((data) => Object.assign(data, game));
  return note;
}
