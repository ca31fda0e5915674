// A hint, shown on the felt and explained on the status line.

import { say } from "../board/messages.js";
import { engine } from "../worker/client.js";

/** An answer slower than this is a wait that the player is told of. */
const PATIENCE_MS = 350;

/**
 * @param {{table: import("../board/table.js").Table, status: import("./status.js").Status,
 *   session: import("./session.js").Session}} board
 * @param {AbortSignal} signal abort it when the position changes, and the answer is dropped
 * @returns {Promise<boolean | undefined>} whether a move is worth playing, if an answer came
 */
export async function showHint({ table, status, session }, signal) {
  const { start } = session.replies.lesson;
  const moves = session.moves.join(" ");
  const timer = setTimeout(() => {
    const loading = say("The coach is still loading. Your hint will follow.");
    if (!signal.aborted) status.tell(engine.state === "ready" ? say("Thinking…") : loading, "wait");
  }, PATIENCE_MS);
  try {
    const { move, reason, topic } = await engine.ask({ do: "hint", start, moves }, { signal });
    signal.throwIfAborted();
    if (move) table.suggest(move);
    status.tell(
      reason,
      move ? "plain" : "warn",
      move ? status.link("strategy", `#${topic}`, say("Why?")) : "",
    );
    return Boolean(move);
  } catch (error) {
    if (!signal.aborted) status.tell(Object(error).message, "warn");
  } finally {
    clearTimeout(timer);
  }
}
