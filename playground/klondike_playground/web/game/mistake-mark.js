// The badge on the card of a move that is in question.

import { all, set } from "../shared/dom.js";

/**
 * @param {import("../board/table.js").Table} table
 * @param {string | null} move
 */
export function markMistake({ element }, move) {
  for (const old of all(element, "[data-blunder]")) set(old, { "data-blunder": false });
  if (!move) return;
  const piece = move === "draw" ? '[data-pile="stock"]' : `[data-card="${move.slice(0, 2)}"]`;
  for (const found of all(element, piece)) set(found, { "data-blunder": true });
}
