// What the Puzzles page shows around its table. The build has drawn it, so nothing here takes or gives room.

import { numberText } from "../../game/formats.js";
import { all, set } from "../../shared/dom.js";
import { say, sayCount, sayIn, sentences } from "../../shared/messages.js";
import { ratingOf } from "../../store/puzzle-rating.js";
import { attempts } from "../../store/puzzles.js";

/** @typedef {Pick<import("./solving.js").PuzzleBoard, "board" | "buttons" | "settings">} PuzzleFrame */
/** @typedef {import("./finder.js").Puzzle} Puzzle */

/** A task of more letters than this is set smaller on a phone. */
const SHORT_TASK = 28;

/** @type {(page: PuzzleFrame, puzzle: Puzzle) => string} */
export const taskOf = ({ settings }, puzzle) => puzzle.task ?? settings.tasks[puzzle.goal];

/**
 * @param {PuzzleFrame} page
 * @param {{puzzle: Puzzle, query: import("./address.js").Query, isOver: boolean}} state
 */
export function drawHeading(page, { puzzle, query, isOver }) {
  const { id, par, rating } = puzzle;
  const task = taskOf(page, puzzle);
  set(page.board, { "data-id": id, "data-long-task": task.length > SHORT_TASK, "data-over": isOver });
  page.buttons.facts({
    task,
    par: par ? say("Par {par}", { par }) : "",
    set: isOver && rating ? say("Rated {rating}", { rating }) : setName(page, query),
    onward: isOver ? say("Next") : sayIn("puzzle", "Skip"),
  });
}

/**
 * @param {PuzzleFrame} page
 * @param {import("./address.js").Query} query
 */
function setName({ settings }, { day, theme, set }) {
  if (day) return say("Puzzle of the day");
  if (set === "missed") return say("Missed puzzles");
  if (set === "mistakes") return say("My mistakes");
  return settings.themes.find(({ id }) => id === theme)?.label ?? "";
}

/**
 * @param {PuzzleFrame} page
 * @param {number} change what the puzzle on the table has done to the player's rating
 */
export function drawRating({ board, buttons }, change) {
  const { rating, isProvisional } = ratingOf(attempts());
  set(board, { "data-change": change !== 0 && (change > 0 ? "up" : "down") });
  buttons.facts({
    // Translators: a rating that is still uncertain.
    rating: isProvisional ? say("{rating}?", { rating }) : String(rating),
    change: change ? numberText(change, { signDisplay: "always" }) : "",
  });
}

/**
 * @param {PuzzleFrame} page
 * @param {import("../../shared/protocol.js").View} [view] without one, the cards are still to come
 */
export function drawRules({ board, buttons }, view) {
  set(board, { "data-awaiting": !view, "data-fan": view?.fan ?? 1 });
  buttons.facts({ rules: view ? say("Draw {draw}", { draw: view.fan }) : "", passes: view?.passes ?? "" });
}

/**
 * @param {PuzzleFrame} page
 * @param {import("../../session/session.js").Session} session
 * @param {boolean} waiting whether a move is waiting, which Undo would take back
 */
export function drawAttempt(page, { moves, view }, waiting) {
  const { standing, undo } = view?.verdict ?? {};
  if (view) drawRules(page, view);
  page.buttons.update("undo", { usable: moves.length > 0 || waiting });
  page.buttons.update("reset", { usable: moves.length > 0 });
  page.buttons.update("hint", { usable: standing !== "solved" });
  set(page.board, { "data-last-wrong": standing === "wrong" && undo === 1, "data-solved": standing === "solved" });
}

/**
 * @param {PuzzleFrame} page
 * @param {string} game a link's query
 * @param {boolean} isLeaving a game without a number spells out its cards, so its link waits for this
 */
export function drawLinks({ board, settings }, game, isLeaving) {
  const { analyse, editor } = settings.links;
  const search = isLeaving || game.startsWith("deal=") ? `?${game}` : "";
  for (const link of all(board, ".kd-whole-game")) {
    set(link, { href: "editor" in link.dataset ? editor + (search && `${search}&seen=all`) : analyse + search });
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} wasTried
 */
export function introduction({ par, played }, wasTried) {
  if (played) return played;
  const length = sayCount(
    "It can be done in {count} move, not counting taps on the stock.",
    "It can be done in {count} moves, not counting taps on the stock.",
    par,
  );
  if (wasTried) return sentences(say("You have tried this one, so it is not rated."), length);
  const isNew = attempts().length < 2;
  return sentences(length, isNew && say("The strip shows the waste, then the stock, in order."));
}

/**
 * @param {import("./solving.js").Result | undefined} result
 * @param {number} used
 * @param {number} par
 */
export function praise(result, used, par) {
  if (result === "helped") return say("Solved, with help.");
  if (result === "wrong") return say("Solved, after a wrong turn.");
  if (!par) return say("Well done!");
  if (used <= par) return say("Solved at par!");
  return sayCount("Solved, in {count} move; par is {par}.", "Solved, in {count} moves; par is {par}.", used, { par });
}
