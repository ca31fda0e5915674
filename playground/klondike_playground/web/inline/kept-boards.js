// Where the reader left each inline board, for as long as the tab lives.

import { all } from "../dom.js";
import { settingsOf } from "../board.js";

/**
 * @typedef {object} KeptBoard
 * @property {string[]} moves
 * @property {string[]} undone
 * @property {boolean} shown whether any of the moves were played for the reader
 * @property {{line: number, step: number}} [watching] line -1 is the solution
 * @property {{of?: string, view: import("../types.js").View}} [cache] lets the cards show before
 *   the engine starts; `of` names the build of the board that it came from
 */

const KEY = "klondike:boards";
const VERSION = 1;
const MOST_BOARDS = 100;

/** Holds the boards by itself where storage is blocked. */
const boards = read();

/** @returns {Map<string, KeptBoard>} */
function read() {
  try {
    const data = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return new Map(data.version === VERSION ? Object.entries(data.boards).filter(isValid) : []);
  } catch {
    return new Map();
  }
}

/** @param {[string, any]} entry */
function isValid([, kept]) {
  return Array.isArray(kept?.moves) && Array.isArray(kept.undone);
}

function write() {
  for (const name of [...boards.keys()].slice(0, -MOST_BOARDS)) boards.delete(name);
  try {
    const data = { version: VERSION, boards: Object.fromEntries(boards) };
    sessionStorage.setItem(KEY, JSON.stringify(data));
  } catch {
    // Only a reload will lose them.
  }
}

/** One board's place in the record. */
export class Bookmark {
  #name;

  /** @param {HTMLElement} board */
  constructor(board) {
    const { start } = settingsOf(board).lesson;
    // Named by its cards, so that a board added to the page does not inherit another's moves.
    const alike = all(document, "klondike-board").filter((other) =>
      other.dataset.settings?.includes(JSON.stringify(start)),
    );
    this.#name = `${location.pathname} ${start} ${alike.indexOf(board)}`;
  }

  get kept() {
    return boards.get(this.#name);
  }

  /** @param {KeptBoard} kept */
  keep(kept) {
    boards.delete(this.#name);
    if (kept.moves.length || kept.undone.length || kept.watching) boards.set(this.#name, kept);
    write();
  }
}

/** Let every solved board be met afresh. */
export function forgetSolvedBoards() {
  for (const [name, { cache }] of boards) if (cache?.view.solved) boards.delete(name);
  write();
}

// A page in the back-and-forward cache misses what later pages of this tab have kept.
addEventListener("pageshow", (event) => {
  if (event.persisted) for (const [name, kept] of read()) boards.set(name, kept);
});
