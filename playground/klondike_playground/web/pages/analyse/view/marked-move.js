// A marked move on the felt: its arrow in the mark's colour, a badge on its card, and the card that it harmed.

import { drawPlan } from "../../../board/plan.js";
import { all, set } from "../../../shared/dom.js";

/**
 * @param {import("../../../board/table.js").Table} table
 * @param {import("../../../shared/protocol.js").NoteRecord} note
 * @param {string} move
 * @param {AbortSignal} signal takes the arrow and the badge away
 */
export function markMove(table, { mark, harmed }, move, signal) {
  if (harmed && !move.startsWith(harmed)) table.light(harmed);
  set(drawPlan(table.element, [move], signal), { "data-mark": mark });
  if (mark === "good") return;
  for (const piece of all(table.element, move === "draw" ? '[data-pile="stock"]' : `[data-card="${move.slice(0, 2)}"]`)) {
    set(piece, { "data-blunder": true });
    signal.addEventListener("abort", () => set(piece, { "data-blunder": false }));
  }
}
