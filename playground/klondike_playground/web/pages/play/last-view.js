// The last view of the saved game, so that a returning player sees it before the engine has started.
// It is only a cache: one from another build, or of another moment, is ignored.

import { siteSettings, workerUrl } from "../../worker/site.js";

const KEY = "klondike:view";

/** @param {import("../game/arrival.js").Game} game */
function momentOf({ start, deal, moves, undone }) {
  return [workerUrl, siteSettings().files.engine.sha256, start, deal, moves, undone].join("|");
}

/**
 * Tells a damaged view from a sound one, without knowing its shape.
 * @param {string} text
 */
function checksum(text) {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return sum;
}

/** @param {import("../game/arrival.js").Opened} opened */
export function keepView({ game, about, view }) {
  const check = checksum(momentOf(game) + JSON.stringify([about, view]));
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, check, about, view }));
  } catch {
    // The engine will draw it again.
  }
}

/**
 * @param {import("../game/arrival.js").Game} game
 * @returns {import("../../board/protocol.js").Opened | undefined}
 */
export function keptView(game) {
  try {
    const { check, about, view } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return check === checksum(momentOf(game) + JSON.stringify([about, view]))
      ? { game, about, view }
      : undefined;
  } catch {
    return undefined;
  }
}
