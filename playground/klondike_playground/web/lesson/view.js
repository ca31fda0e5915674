// What an inline board shows around its table. The build has drawn it, so nothing here takes or gives room.

import { all, set } from "../shared/dom.js";
import { say, sayCount, sentences } from "../shared/messages.js";

/** @typedef {import("./inline-board.js").InlineBoard} InlineBoard */
/** @typedef {import("../shared/protocol.js").View} View */

/**
 * @param {InlineBoard} board
 * @param {boolean} [waiting] whether a move is waiting, which Undo would take back
 */
export function drawControls({ element, buttons, session, settings, stepper, isPlayable }, waiting = false) {
  const { moves, view } = session;
  const moved = moves.length > 0 || waiting;
  const stepping = stepper !== null && (!isPlayable || stepper.steps.length > 1);
  const [finish] = all(element, '[data-do="finish"]');
  const canFinish = finish && !stepping && (view ? view.finish.length > 0 : !finish.hidden);
  buttons.update("undo", { usable: moved, shown: !stepping });
  buttons.update("reset", { usable: moved || (isPlayable && stepping) });
  buttons.update("hint", { shown: !stepping && !canFinish });
  buttons.update("solution", { shown: !stepping && !canFinish });
  buttons.update("finish", { shown: Boolean(canFinish) });
  buttons.update("back", { shown: stepping, usable: Boolean(stepper?.index) });
  buttons.update("next", { shown: stepping, usable: !stepper?.atEnd });
  buttons.update("run", { shown: stepping, text: stepper?.playing ? say("Pause") : say("Play all") });
  settings.lines?.forEach((steps, index) => buttons.update(`line ${index}`, { pressed: steps === stepper?.steps }));
  buttons.facts({
    step: stepping ? say("{step} of {steps}", { step: stepper.index, steps: stepper.steps.length }) : "",
    moves: say("Yours: {number}", { number: moves.length }),
    ...(view && { passes: view.passes, score: say("Score {score}", { score: view.score }) }),
  });
}

/**
 * Make the links to the Play page and the editor lead to the moment on show.
 * @param {InlineBoard} board
 */
export function drawLinks({ element, session: { moves } }) {
  // The steps of a deal are no moves.
  if (element.dataset.kind === "dealing") return;
  for (const link of all(element.parentElement ?? element, ".kd-carry-on, .kd-edit")) {
    const [start] = (link.getAttribute("href") ?? "").split("&moves=");
    set(link, { href: moves.length ? `${start}&moves=${moves.join()}` : start });
  }
}

/**
 * @param {InlineBoard} board
 * @param {View} view
 * @param {{isUndo: boolean, isNewlySolved: boolean}} change
 * @returns {boolean} whether it had anything to say beyond the move itself
 */
export function drawMessage(board, view, { isUndo, isNewlySolved }) {
  const { status, stepper, isPlayable } = board;
  const told = isUndo ? say("Move undone.") : view.told;
  if (stepper?.note) status.tell(stepper.note, view.solved ? "good" : view.comment?.[0]);
  else if (isNewlySolved && isPlayable) status.tell(praise(board, view), "good");
  else if (view.comment) status.tell(view.comment[1], view.comment[0]);
  else if (view.status === "won") status.tell(say("All 52 cards are home. The game is won!"), "good");
  else if (view.status === "stuck") {
    const text = sentences(told, say("The game is stuck: no move can make progress."));
    status.tell(text, "warn", status.link("rules", "#stuck", say("See the rule")));
  } else {
    status.tell(told, view.solved && isPlayable ? "good" : "plain");
    return false;
  }
  return true;
}

/**
 * @param {InlineBoard} board
 * @param {View} view
 */
function praise({ settings: { par, success }, session, wasShown }, view) {
  const count = session.moves.length;
  const point = success ?? view.comment?.[1] ?? view.told;
  if (wasShown) return sentences(say("That meets the goal."), point);
  if (!par) return sentences(say("Well done!"), point);
  const overPar = sayCount("That took {count} move. It can be done in {par}.", "That took {count} moves. It can be done in {par}.", count, { par });
  return sentences(say("Well done!"), point, count === par ? say("No way is shorter.") : overPar);
}
