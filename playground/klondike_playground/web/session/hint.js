// A hint, shown on the felt and explained on the status line.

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
  const request = { to: "coach", ask: "hint", start, moves: session.moves.join(" ") };
  const timer = setTimeout(() => {
    const loading = "The coach is still loading. Your hint will follow.";
    if (!signal.aborted) status.say(engine.state === "ready" ? "Thinking…" : loading, "wait");
  }, PATIENCE_MS);
  try {
    const { move, reason, topic } = await engine.ask(request, { signal });
    signal.throwIfAborted();
    if (move) table.suggest(move);
    status.say(
      reason,
      move ? "plain" : "warn",
      move ? status.link("strategy", `#${topic}`, "Why?") : "",
    );
    return Boolean(move);
  } catch (error) {
    if (!signal.aborted) status.say(Object(error).message, "warn");
  } finally {
    clearTimeout(timer);
  }
}
