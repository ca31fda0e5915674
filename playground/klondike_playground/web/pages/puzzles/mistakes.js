// My mistakes: a private puzzle from each mistake that a review has marked in a saved game.

import { say } from "../../shared/messages.js";
import { factsOf, reviewOf } from "../../store/game-record.js";
import { attempts, firstTries, isPutRight } from "../../store/puzzles.js";
import { loadGames, savedGame, savedGames } from "../../store/saved-games.js";
import { keepReview } from "../../store/verdicts.js";
import { engine, Refused } from "../../worker/client.js";
import { engineName } from "../../game/reviewed.js";

/** @typedef {import("../../store/game-record.js").SavedGame} SavedGame */

/** How many games without a review are looked through, latest first, before giving up. */
const LATEST = 10;

/**
 * The latest mistake that has not been put right. Those that were missed or skipped come last.
 * @param {object} wanted
 * @param {string} [wanted.id] of the one to show again
 * @param {string} [wanted.key] of the game whose mistakes come first
 * @param {string[]} wanted.shown the ids that have been on the table, in order
 * @param {boolean} wanted.isOnward whether the one on the table is being left
 * @param {AbortSignal} signal
 * @returns {Promise<import("./finder.js").Puzzle | string>} a puzzle, or why there is none
 */
export async function nextMistake({ id: named, key, shown, isOnward }, signal) {
  await loadGames();
  const games = savedGames()
    .filter((game) => game.start && game.moves && game.state !== "damaged" && !game.solver)
    .sort((a, b) => Number(b.key === key) - Number(a.key === key) || b.movedAt - a.movedAt);
  if (!games.length) return say("Play a game first: its mistakes will become puzzles.");
  /** @param {Mistake} mistake */
  const isNew = ({ id }) => !firstTries(attempts()).has(id) && !shown.includes(id);
  const marked = () => games.flatMap((game) => mistakesIn(savedGame(game.key) ?? game));

  /** A link to one game asks for its mistakes, even those that have been tried. @param {Mistake} mistake */
  const isAskedFor = ({ id, game }) => (named ? id === named : game.key === key && !(isOnward && shown.includes(id)));
  let puzzle = await firstPosed([...marked().filter(isAskedFor), ...marked().filter(isNew)], signal);
  for (const game of games.slice(0, LATEST).filter((each) => !reviewOf(each))) {
    if (puzzle) break;
    const reply = await unlessRefused(engine.ask({ do: "annotate", start: game.start, moves: game.moves }, { signal }));
    if (reply) await keepReview(game, reply, engineName());
    puzzle = await firstPosed(mistakesIn(savedGame(game.key) ?? game).filter(isNew), signal);
  }
  const again = marked()
    .filter(({ id }) => !isPutRight(attempts(), id) && !(isOnward && id === shown.at(-1)))
    .sort((a, b) => shown.indexOf(a.id) - shown.indexOf(b.id));
  puzzle ??= await firstPosed(again, signal);
  if (puzzle) return puzzle;
  return marked().length ? say("No other mistake is waiting.") : say("No mistake is marked in your latest games.");
}

/** @typedef {{id: string, game: SavedGame, index: number}} Mistake */

/**
 * A game may be undone and played otherwise, so an id names the move as well as its place.
 * @param {SavedGame} game
 * @returns {Mistake[]}
 */
function mistakesIn(game) {
  const marks = reviewOf(game)?.mistakes ?? [];
  return marks.map(({ index }) => ({ id: `${game.key}:${index}:${game.moves.split(" ")[index]}`, game, index }));
}

/**
 * A review by an older engine may mark a move that this one does not.
 * @param {Mistake[]} mistakes
 * @param {AbortSignal} signal
 */
async function firstPosed(mistakes, signal) {
  for (const { id, game, index } of mistakes) {
    const puzzle = await unlessRefused(engine.ask({ do: "mistake", game: factsOf(game), index }, { signal }));
    if (puzzle) return { ...puzzle, id, key: game.key };
  }
}

/** @type {<Reply>(asked: Promise<Reply>) => Promise<Reply | undefined>} */
const unlessRefused = (asked) => asked.catch((error) => (error instanceof Refused ? undefined : Promise.reject(error)));
