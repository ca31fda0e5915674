// What the solver has found, in words.

import { say } from "../shared/messages.js";
import { label } from "../board/names.js";

/** @param {"loss" | "unknown"} verdict */
export function noWinInWords(verdict) {
  return verdict === "loss"
    ? say("No. The solver looked at the hidden cards, and no line wins from here.")
    : say("Could not tell. The solver looked at the hidden cards, but found neither a win nor proof that there is none.");
}

/** @param {string} move */
export function moveInWords(move) {
  const [card, to] = move.split("-");
  if (!to) return say("The solver taps the stock.");
  return to === "F"
    ? say("The solver moves the {card} to its foundation.", { card: label(card) })
    : say("The solver moves the {card} to column {column}.", { card: label(card), column: to });
}
