// Where the reader left each inline board, for as long as the tab lives.

import { all, settingsOf } from "../shared/dom.js";

/**
 * @typedef {object} KeptBoard
 * @property {string[]} moves
 * @property {string[]} undone
 * @property {boolean} shown whether any of the moves were played for the reader
 * @property {{line: number, step: number}} [watching] line -1 is the solution
 * @property {{of?: string, view: import("../shared/protocol.js").View}} [cache] lets the cards show before
 *   the engine starts; `of` names the build of the board that it came from
 */

const KEY = "klondike:boards";
const VERSION = 1;
const MOST_BOARDS = 100;

/** The record, while storage will not take it. */
let unsaved = "";

/** @returns {Map<string, KeptBoard>} */
function read() {
  try {
    const data = JSON.parse(unsaved || (sessionStorage.getItem(KEY) ?? ""));
    return new Map(data.version === VERSION ? Object.entries(data.boards).filter(isValid) : []);
  } catch {
    return new Map();
  }
}

/** @param {[string, any]} entry */
function isValid([, kept]) {
  return Array.isArray(kept?.moves) && Array.isArray(kept.undone);
}

/** @param {Map<string, KeptBoard>} boards */
function write(boards) {
  const latest = Object.fromEntries([...boards].slice(-MOST_BOARDS));
  unsaved = JSON.stringify({ version: VERSION, boards: latest });
  try {
    sessionStorage.setItem(KEY, unsaved);
    unsaved = "";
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
    // The page's translations share its boards.
    const page = location.pathname.replace(`/${document.documentElement.lang}/`, "/");
    this.#name = `${page} ${start} ${alike.indexOf(board)}`;
  }

  get kept() {
    return read().get(this.#name);
  }

  /** @param {KeptBoard} kept */
  keep(kept) {
    const boards = read();
    boards.delete(this.#name);
    if (kept.moves.length || kept.undone.length || kept.watching) boards.set(this.#name, kept);
    write(boards);
  }
}

/** Let every solved board be met afresh. */
export function forgetSolvedBoards() {
  const boards = read();
  for (const [name, { cache }] of boards) if (cache?.view.solved) boards.delete(name);
  write(boards);
}
