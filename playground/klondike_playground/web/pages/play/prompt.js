// What Play says between moves. The words for the last move would read as an order.

import { hasTutorJustLeft, isTutorOn, turnTutorOn } from "../../game/newcomer.js";
import { detail, quietOffer, unseen } from "../../session/status.js";
import { say } from "../../shared/messages.js";

export const howToPlay = () => say("Tap a card or the stock. If in doubt, press Hint.");

/**
 * The first game without the tutor says so, or its silence would pass for approval.
 * @param {import("../../game/whole-game.js").WholeGame} game
 * @param {string} introduction
 */
export function introduceGame({ status }, introduction) {
  if (!hasTutorJustLeft()) return status.tell(introduction);
  const keepOn = quietOffer(say("Keep it on"), () => turnTutorOn(status));
  status.tell(say("From this game on, the tutor will not warn you."), "plain", keepOn, detail(introduction));
}

/**
 * @param {import("../../game/whole-game.js").WholeGame} game
 * @param {number} draw
 * @param {string} told the last move, in words
 */
export function promptPlayer({ session: { moves, view, running }, status }, draw, told) {
  if (running || !view) return status.prompt("", told);
  const { stock, waste } = view.piles;
  const taps = moves.length - 1 - moves.map((move) => move === "draw").lastIndexOf(false);
  const hasGoneRound = (taps - 1) * draw > stock.hidden + waste.hidden + waste.cards.length;
  if (hasGoneRound && isTutorOn()) status.tell(say("You have been through the whole stock. Press Hint for help."), "warn", unseen(told));
  else if (view.stock === "recycle") status.prompt(say("The stock is empty. Tap its place to go through it again."), told);
  else status.prompt(view.stock === "turn" ? howToPlay() : say("Tap a card. If in doubt, press Hint."), told);
}
