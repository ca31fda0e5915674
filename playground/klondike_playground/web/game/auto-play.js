// Safe cards go up by themselves, for a player who has asked for that. The view names each move.

import { paced } from "../board/motion.js";
import { pause } from "../shared/dom.js";
import { preferences } from "../store/settings.js";

/** Time to see the last card land. */
const BETWEEN_MS = 300;

/**
 * Play the view's safe move, if it answers a move. Undo, Redo and a jump are left as they are.
 * @param {import("./whole-game.js").WholeGame} game
 * @param {import("../session/session.js").Change} change
 * @param {AbortSignal} signal aborted at the next gesture or change
 */
export async function sendSafeCardUp({ session, table, coach, isUnderReview }, { kind, view }, signal) {
  if (kind !== "move" || !view.safe || preferences().safe !== "up") return;
  if (session.running || coach.isBusy || isUnderReview) return;
  do await pause(paced(BETWEEN_MS), signal);
  while (table.isInHand && !signal.aborted);
  await session.settled;
  if (!signal.aborted) await session.act(view.safe);
}
