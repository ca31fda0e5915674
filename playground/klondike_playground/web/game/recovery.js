// Only the engine's refusal is damage, so a game that is marked Damaged and that it accepts is sound again.

import { factsOf, revised } from "../store/game-record.js";
import { addGames, savedGames } from "../store/saved-games.js";
import { engine } from "../worker/client.js";

/** @typedef {import("../store/game-record.js").SavedGame} SavedGame */

/**
 * @param {SavedGame} game
 * @param {import("../shared/protocol.js").View} view the engine's, of that game
 */
export function recovered(game, { status }) {
  if (game.state !== "damaged") return game;
  const state = status === "won" ? "won" : game.moves || game.undone ? "begun" : "new";
  return revised(game, { state, movedAt: game.movedAt });
}

/** @param {AbortSignal} signal */
export async function recoverGames(signal) {
  for (const game of savedGames().filter(({ state }) => state === "damaged")) {
    const opened = await engine.ask({ do: "resume", game: factsOf(game) }, { signal, idle: true }).catch(() => null);
    if (opened) await addGames([recovered(game, opened.view)]);
  }
}
