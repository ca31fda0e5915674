// Today's puzzle on a table that does not move, and how the player has done at it.

import { html } from "lit-html";

import { drawCards } from "../../../board/cards.js";
import { one, set } from "../../../shared/dom.js";
import { say } from "../../../shared/messages.js";
import { draw } from "../../../shared/view.js";
import { today, watchDate } from "../../../store/days.js";
import { attempts, loadAttempts, watchAttempts } from "../../../store/puzzles.js";
import { Collection } from "../collection.js";
import { sketchedView } from "../sketch.js";

/**
 * @param {HTMLElement} board
 * @param {AbortSignal} signal
 */
export async function showDay(board, signal) {
  /** @type {import("../../../shared/protocol.js").CollectionSettings} */
  const settings = JSON.parse(board.dataset.settings ?? "");
  const collection = new Collection(settings);
  const show = async () => {
    const puzzle = await collection.ofDay(today());
    if (!puzzle) return;
    const view = sketchedView(puzzle.sketch);
    drawCards(one(board, ".kd-table"), view, false);
    const tries = attempts().filter(({ id }) => id === puzzle.id);
    const isSolved = tries.some(({ result }) => result === "solved");
    const facts = [
      say("Draw {draw}", { draw: view.fan }),
      say("Par {par}", { par: puzzle.par }),
      isSolved ? say("You solved it") : tries.length ? say("You have tried it") : "",
    ];
    draw(one(board, ".kd-about"), facts.map((text) => html`<span data-fact>${text}</span>`));
    one(board, '[data-fact="task"]').textContent = settings.tasks[puzzle.goal];
    set(board, { "data-id": puzzle.id, "data-solved": isSolved });
  };
  const redraw = () => void show().catch(() => {});
  await loadAttempts();
  if (signal.aborted) return;
  watchAttempts(redraw, signal);
  watchDate(redraw, signal);
  await show();
}
