// What the Puzzles page shows around its table. The build has drawn it, so nothing here takes or gives room.

import { withNames } from "../../board/names.js";
import { numberText } from "../../game/formats.js";
import { all, one, set } from "../../shared/dom.js";
import { say, sayCount, sayIn, sentences } from "../../shared/messages.js";
import { draw } from "../../shared/view.js";
import { ratingOf } from "../../store/puzzle-rating.js";
import { FIVE, streakRecord } from "../../store/puzzle-sets.js";
import { attempts } from "../../store/puzzles.js";

/** @typedef {Pick<import("./solving.js").PuzzleBoard, "board" | "buttons" | "settings">} PuzzleFrame */
/** @typedef {import("./finder.js").Puzzle} Puzzle */

/** A task of more letters than this is set smaller on a phone. */
const SHORT_TASK = 28;

/** @type {(page: PuzzleFrame, puzzle: Puzzle) => string} */
export const taskOf = ({ settings }, puzzle) => puzzle.task ?? settings.tasks[puzzle.goal];

/**
 * @param {PuzzleFrame} page
 * @param {import("./finder.js").FoundPuzzle} found
 * @param {{isOver: boolean, isDecided: boolean, hasResult: boolean}} state `hasResult`: its set has ended
 */
export function drawHeading(page, { puzzle, query, entry }, { isOver, isDecided, hasResult }) {
  const { board, buttons } = page;
  const { id, par, rating } = puzzle;
  const task = taskOf(page, puzzle);
  set(board, { "data-id": id, "data-long-task": task.length > SHORT_TASK, "data-over": isOver || hasResult });
  draw(one(board, '[data-fact="task"]'), withNames(task));
  const onward = isOver || (entry && isDecided) ? say("Next") : sayIn("puzzle", "Skip");
  buttons.facts({
    par: par ? say("Par {par}", { par }) : "",
    set: entry ? placeName(entry) : isOver && rating ? say("Rated {rating}", { rating }) : setName(page, query),
    onward: hasResult ? say("Result") : onward,
  });
  const isStreak = entry !== undefined && !entry.day;
  buttons.update("onward", { usable: !isStreak || isDecided, whyNot: say("A streak has no skips.") });
  for (const name of ["today", "streak", "mistakes"]) buttons.update(`set ${name}`, { pressed: query.set === name });
  set(one(board, '[data-do="themes"]'), { "data-chosen": Boolean(query.theme) });
}

/** @param {import("./finder.js").Entry} entry */
function placeName({ day, place }) {
  if (day) return say("{number} of {total}", { number: place + 1, total: FIVE });
  const { length, best } = streakRecord(attempts());
  return say("Streak {length}, best {best}", { length: Math.max(length, place), best });
}

/**
 * @param {PuzzleFrame} page
 * @param {import("./address.js").Query} query
 */
function setName({ settings }, { day, theme, set }) {
  if (day) return say("Puzzle of the day");
  if (set === "missed") return say("Missed puzzles");
  return settings.themes.find(({ id }) => id === theme)?.label ?? "";
}

/**
 * @param {PuzzleFrame} page
 * @param {number} change what the puzzle on the table has done to the player's rating
 */
export function drawRating({ board, buttons }, change) {
  const { rating } = ratingOf(attempts());
  set(board, { "data-change": change !== 0 && (change > 0 ? "up" : "down") });
  buttons.facts({
    rating: String(rating),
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
 * @param {Puzzle} puzzle
 * @param {boolean} isLeaving a game without a number spells out its cards, so its link waits for this
 */
export function drawLinks({ board, settings }, { game, key }, isLeaving) {
  const { analyse, editor } = settings.links;
  const search = isLeaving || game.startsWith("deal=") ? `?${game}` : "";
  // Analyse knows a saved game by its key, and so knows that it is the player's own.
  const analysed = key ? `?game=${encodeURIComponent(key)}` : search;
  for (const link of all(board, ".kd-whole-game")) {
    set(link, { href: "editor" in link.dataset ? editor + (search && `${search}&seen=all`) : analyse + analysed });
  }
}

/** What a hint would cost, where the first press gives one. @param {import("./solving.js").Stake} stake */
export function costOfHints(stake) {
  if (stake === "rating") return say("Hints cost rating points.");
  return stake === "today" ? say("A hint will show in today’s result.") : "";
}

/**
 * @param {import("./finder.js").FoundPuzzle} found
 * @param {boolean} wasTried
 * @param {import("./solving.js").Stake} stake
 */
export function introduction({ puzzle: { par, played, sketch }, entry }, wasTried, stake) {
  if (played) return played;
  const [, pass, passes] = sketch?.rules ?? [];
  // A tap is never counted, but in the last pass it may lose the goal.
  const length =
    pass && pass === passes
      ? sayCount("Par {count}: it takes {count} move, and taps. This is the last pass.", "Par {count}: it takes {count} moves, and taps. This is the last pass.", par)
      : sayCount("Par {count}: it takes {count} move. Stock taps are free.", "Par {count}: it takes {count} moves. Stock taps are free.", par);
  const cost = costOfHints(stake);
  if (wasTried) return sentences(say("You have tried this one, so it is not rated."), length, cost);
  if (entry?.place === 0 && !entry.day) return sentences(say("They get harder until your first miss."), length);
  const isNew = attempts().length < 3;
  return sentences(length, cost, isNew && say("Tap a card in the strip to draw it."));
}

/**
 * @param {import("./solving.js").Outcome["result"] | undefined} result
 * @param {{used: number, par: number, lost: number}} solve `lost` is how far the rating fell
 */
export function praise(result, { used, par, lost }) {
  if (result === "wrong") return say("Solved, after a wrong turn.");
  if (result === "helped") {
    if (lost <= 0) return say("Solved, with help.");
    return sayCount("Solved; help cost {count} point.", "Solved; help cost {count} points.", lost);
  }
  if (used <= par) return say("Solved at par!");
  if (lost > 0) return sayCount("Solved; extra moves cost {count} point.", "Solved; extra moves cost {count} points.", lost);
  return sayCount("Solved, in {count} move; par is {par}.", "Solved, in {count} moves; par is {par}.", used, { par });
}
