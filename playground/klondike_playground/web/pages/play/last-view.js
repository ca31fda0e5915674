// The last view of the saved game, so that a returning player sees it before the engine has started.
// It is only a cache: one from another build, or of another moment, is ignored.

import { checksum } from "./checksum.js";

const KEY = "klondike:view";

/** @param {import("../../game/arrival.js").Opened} opened */
function checkOf({ game: { start, deal, moves, undone }, about, view }) {
  return checksum([start, deal, moves, undone, JSON.stringify([about, view])].join("|"));
}

/** @param {import("../../game/arrival.js").Opened} opened */
export function keepView({ game, about, view }) {
  const check = checkOf({ game, about, view });
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, check, about, view }));
  } catch {
    // The engine will draw it again.
  }
}

/**
 * @param {import("../../game/arrival.js").Game} game
 * @returns {import("../../shared/protocol.js").Opened | undefined}
 */
export function keptView(game) {
  try {
    const { check, about, view } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return check === checkOf({ game, about, view }) ? { game, about, view } : undefined;
  } catch {
    return undefined;
  }
}
