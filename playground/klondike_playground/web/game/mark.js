// A mark: a win's moves and the help that it had, as a link carries them for a friend to beat.

import { say, sayCount, sentences } from "../shared/messages.js";
import { winOf } from "../store/result.js";
import { savedGames } from "../store/saved-games.js";

/** @typedef {import("../store/game-record.js").SavedGame} SavedGame */
/** @typedef {import("../store/game-record.js").Mark} Mark */

export const MARK_PARAMETERS = ["beat", "hints", "undo", "tries"];
const MOST = 99_999;

/**
 * The mark in a game's link, if it has one. Throws if that cannot be read.
 * @param {string} query
 * @returns {Mark | undefined}
 */
export function readMark(query) {
  const given = new URLSearchParams(query.toLowerCase());
  if (!given.has("beat")) return undefined;
  if (!["deal", "deck", "position", "daily"].some((name) => given.has(name)))
    throw new Error(say("It has a result to beat, but names no deal."));
  /** @type {(name: string, least: number, most?: number) => number | undefined} */
  const read = (name, least, most = MOST) => {
    if (!given.has(name)) return undefined;
    const text = given.getAll(name).join();
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new Error(say("Its “{name}” must be one whole number, from {least} to {most:,}.", { name, least, most }));
  };
  const [moves = 0, hints, undo, tries] = [read("beat", 1), read("hints", 0), read("undo", 0, 1), read("tries", 1)];
  return { moves, ...(hints !== undefined && { hints }), ...(undo !== undefined && { undo: undo === 1 }), ...(tries && { tries }) };
}

/** What `readMark` reads, to follow a game's own parameters. @param {Mark} mark */
export function markQuery({ moves, hints, undo, tries = 1 }) {
  const known = Object.entries({ beat: moves, hints, undo, tries: tries > 1 ? tries : undefined });
  return known.map(([name, value]) => (value === undefined ? "" : `&${name}=${Number(value)}`)).join("");
}

/** @param {SavedGame} game */
const otherTries = ({ key, start, deal }) =>
  savedGames().filter((other) => start && other.start === start && other.deal === deal && other.key !== key);

/**
 * The mark that a won game sets. The help of earlier tries at its deal counts too.
 * @param {SavedGame} game
 * @returns {Mark | undefined}
 */
export function markOf(game) {
  const won = winOf(game);
  if (!won?.win.moves) return undefined;
  const earlier = otherTries(game).filter(({ state, counted, movedAt }) => state !== "new" && (counted?.at ?? movedAt) <= won.at);
  const tries = [...earlier, game];
  const hints = tries.reduce((sum, each) => sum + each.hints + (each.analysed ? 1 : 0), 0);
  // Release 1.0 did not count hints, and a game that does not count may have begun with moves from a link.
  const isAllKnown = tries.every(({ start, inherited, countsAs, solver }) => start && !inherited && countsAs && !solver);
  const undo = tries.some((each) => each.undo);
  return {
    moves: won.win.moves,
    ...((hints > 0 || isAllKnown) && { hints }),
    ...((undo || (isAllKnown && tries.every((each) => each.undo === false))) && { undo }),
    tries: tries.length,
  };
}

/**
 * The friend's mark on a game's deal, which a restart does not lose.
 * @param {SavedGame} game
 */
export function markToBeat(game) {
  const marked = () => otherTries(game).filter(({ beat }) => beat);
  return game.beat ?? marked().sort((a, b) => b.openedAt - a.openedAt)[0]?.beat;
}

/** What help a win had, as far as that is known. @param {Mark} mark */
export function helpText({ hints, undo, tries = 1 }) {
  return sentences(
    hints ? sayCount("Helped once.", "Helped {count} times.", hints) : hints === 0 && say("No hints."),
    undo ? say("Used Undo.") : undo === false && say("No Undo."),
    tries > 1 && say("Attempt {tries} at this deal.", { tries }),
  );
}

/** What a game with a mark asks, as it begins. @param {SavedGame} game @param {Mark} mark */
export function challengeText(game, mark) {
  const [best] = otherTries(game).flatMap((other) => winOf(other)?.win.moves || []).sort((a, b) => a - b);
  return sentences(
    sayCount("Your friend won this deal in {count} move.", "Your friend won this deal in {count} moves.", mark.moves),
    helpText(mark),
    best ? say("Your own best is {moves}.", { moves: best }) : say("Can you win in fewer?"),
  );
}

/**
 * How a win compares with a mark.
 * @param {number} moves
 * @param {Mark} mark
 */
export function outcomeText(moves, mark) {
  const lead = mark.moves - moves;
  if (lead === 0) return say("A tie with your friend");
  return lead > 0
    ? sayCount("You beat your friend by {count} move", "You beat your friend by {count} moves", lead)
    : sayCount("Your friend needed {count} move fewer", "Your friend needed {count} moves fewer", -lead);
}
