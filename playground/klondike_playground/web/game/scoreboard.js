// The facts above the felt. A view holds each of its scores, and the game says which is shown.

import { set } from "../shared/dom.js";
import { say } from "../shared/messages.js";

/** @typedef {import("./arrival.js").Opened} Opened */

/**
 * A game's score now, and the one that Finish game would end on, if that is on offer.
 * @param {Opened["game"]} game
 * @param {Opened["view"]} view
 */
export function scoresOf({ scoring }, view) {
  if (scoring === "vegas") return { score: view.vegas ?? 0, atFinish: view.finishVegas };
  if (scoring === "none") return { score: 0, atFinish: view.finish.length ? 0 : undefined };
  return { score: view.score, atFinish: view.finishScore };
}

/**
 * @param {HTMLElement} board
 * @param {import("./whole-game.js").WholeGame} table
 * @param {Omit<Opened, "view">} opened
 */
export function showScoreboard(board, { buttons, session }, { game, about }) {
  const { view, moves } = session;
  if (!view) return;
  const { title, winnable, rules } = about;
  set(board, { "data-scoring": game.scoring ?? false });
  buttons.facts({
    title,
    winnable,
    rules,
    // The name of the rules has said it.
    passes: about.passes === "1" ? "" : view.passes,
    "score-label": game.scoring === "vegas" ? say("Vegas") : say("Score"),
    score: String(scoresOf(game, view).score),
    moves: String(moves.length),
  });
}
