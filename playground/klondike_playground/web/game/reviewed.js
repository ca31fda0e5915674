// A review that is made for the player to read also goes to the saved games that it is about.

import { loadGames, mayHaveGames, savedGames } from "../store/saved-games.js";
import { keepReview } from "../store/verdicts.js";
import { siteSettings } from "../worker/site.js";

/** Tells this build's engine from any other. */
export function engineName() {
  return siteSettings().files.engine.sha256;
}

/**
 * @param {{start: string, moves: string}} reviewed
 * @param {import("../shared/protocol.js").ReviewReply} reply
 */
export async function noteReview({ start, moves }, reply) {
  if (!mayHaveGames()) return;
  await loadGames();
  const same = savedGames().filter((game) => game.start === start && game.moves === moves);
  await Promise.all(same.map((game) => keepReview(game, reply, engineName())));
}
