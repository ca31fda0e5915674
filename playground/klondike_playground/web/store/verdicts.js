// What the engine has found of a saved game, kept in its record with the name of that engine.

import { reviewOf } from "./game-record.js";
import { addGames } from "./saved-games.js";

/** @typedef {import("./game-record.js").SavedGame} SavedGame */

/**
 * @param {SavedGame} game as it was when the review was asked for
 * @param {import("../shared/protocol.js").MarksReply} reply
 * @param {string} engine
 */
export function keepReview(game, { notes, kept }, engine) {
  const mistakes = notes
    .filter(({ mark }) => mark === "mistake")
    .map(({ index, better }) => ({ index, better: better.join(" ") }));
  const { revision, movedAt } = game;
  const at = Math.max(Date.now(), (reviewOf(game)?.at ?? 0) + 1);
  return addGames([{ ...game, review: { engine, at, revision, movedAt, mistakes, kept } }]);
}

/**
 * @param {SavedGame} game
 * @param {boolean} won whether following every hint wins its deal
 * @param {string} engine
 */
export function keepHintsResult(game, won, engine) {
  return addGames([{ ...game, byHints: { engine, at: Date.now(), won } }]);
}
