// A marked move on the felt: its arrow in the mark's colour, a badge on its card, and the card that it harmed.

import { drawPlan } from "../../../board/plan.js";
import { all, set } from "../../../shared/dom.js";

/**
 * @param {import("../../../board/table.js").Table} table
 * @param {string} move
 * @param {Partial<import("../../../shared/protocol.js").NoteRecord> | undefined} note without a cause, it has no badge
 * @param {AbortSignal} signal takes the arrow and the badge away
 */
export function markMove(table, move, note, signal) {
  if (note?.harmed && !move.startsWith(note.harmed)) table.light(note.harmed);
  set(drawPlan(table.element, [move], signal), { "data-mark": note?.mark ?? "slip" });
  if (!note?.cause) return;
  for (const piece of all(table.element, move === "draw" ? '[data-pile="stock"]' : `[data-card="${move.slice(0, 2)}"]`)) {
    set(piece, { "data-blunder": true });
    signal.addEventListener("abort", () => set(piece, { "data-blunder": false }));
  }
}
