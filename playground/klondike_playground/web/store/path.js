// The learner's path, from the first moves to Draw 3. Every screen that offers a next step asks here.

import { say, sentences } from "../shared/messages.js";
import { hasFinished, solvedPuzzles } from "./practice.js";
import { attempts, loadAttempts } from "./puzzles.js";
import { winOf } from "./result.js";
import { currentGame, isGameInProgress, savedGames } from "./saved-games.js";

/**
 * @typedef {object} Step
 * @property {"start" | "games" | "practice" | "planning" | "puzzles" | "draw3"} id
 * @property {string} label for a button
 * @property {string} text what it asks, and how far the player has got
 * @property {string} address
 * @property {boolean} isDone
 * @property {number} [count] of the wins or puzzles that it asks for
 * @property {number} [draw] if it asks for wins. On a table with this draw, New game takes the step
 */

/** Practice's share is its stages between the first and Draw 3. */
export const NEEDED = { wins: 3, practice: 18, puzzles: 5 };
/** The stage of Practice that teaches the moves, as the first step does. */
export const FIRST_STAGE = ["red-on-black", "aces-first", "all-aboard", "missing-step", "fit-for-a-king", "just-underneath"];

/** @type {(game: import("./game-record.js").SavedGame | undefined, draw: number) => boolean} */
const hasDraw = (game, draw) => Boolean(game?.countsAs.startsWith(`draw${draw}`));

/** One game for each deal that the player has won. */
export function wonDeals() {
  const won = savedGames().filter(winOf);
  return [...new Map(won.map((game) => [game.start || game.countsAs, game])).values()];
}

/** Call `loadGames` first. */
export function knowsTheMoves() {
  return hasFinished("start") || hasFinished("rules") || wonDeals().length > 0 || solvedPuzzles().length >= FIRST_STAGE.length;
}

/**
 * @param {string} task
 * @param {number} count
 * @param {number} needed
 */
function counted(task, count, needed) {
  // A line that ended after the count would read as another number.
  const soFar = count > 0 && say("{count} of {needed} so far.", { count, needed }).replaceAll(" ", "\u00a0");
  return { text: sentences(task, soFar), count, isDone: count >= needed };
}

/**
 * Every step whose page the site has, in order. Call `loadGames` first.
 * @param {Record<string, string>} links the site's pages. Without `start`, it has no path
 * @returns {Promise<Step[]>}
 */
export async function pathSteps(links) {
  if (!links.start) return [];
  await loadAttempts();
  const wins = wonDeals();
  const practised = solvedPuzzles().filter((puzzle) => !FIRST_STAGE.includes(puzzle)).length;
  const solved = new Set(attempts().flatMap(({ id, result }) => (result === "solved" ? id : [])));
  const isInDraw3 = isGameInProgress() && hasDraw(currentGame(), 3);
  /** @type {Step[]} */
  const steps = [
    {
      id: "start",
      address: links.start,
      label: say("Learn the moves"),
      text: say("Seven small boards, then a whole game."),
      isDone: knowsTheMoves(),
    },
    {
      id: "games",
      address: links.play,
      draw: 1,
      label: say("Play a game"),
      ...counted(say("Win three games."), wins.length, NEEDED.wins),
    },
    {
      id: "practice",
      address: links.practice,
      label: say("Go to Practice"),
      ...counted(say("Solve {needed} of the short puzzles in Practice.", { needed: NEEDED.practice }), practised, NEEDED.practice),
    },
    {
      id: "planning",
      address: links.planning,
      label: say("Learn to plan"),
      text: say("Work out which moves will turn a card."),
      isDone: hasFinished("planning"),
    },
    {
      id: "puzzles",
      address: links.puzzles,
      label: say("Solve puzzles"),
      ...counted(say("Solve five puzzles from real games."), solved.size, NEEDED.puzzles),
    },
    {
      id: "draw3",
      address: links.play && links.play + (isInDraw3 ? "" : "?draw=3"),
      draw: 3,
      label: say("Play Draw 3"),
      ...counted(say("Win three games of Draw 3."), wins.filter((game) => hasDraw(game, 3)).length, NEEDED.wins),
    },
  ];
  return steps.filter((step) => step.address);
}

/**
 * The first step still to take. Whoever has taken the last needs none of the others.
 * @param {Record<string, string>} links
 */
export async function nextStep(links) {
  const steps = await pathSteps(links);
  return steps.at(-1)?.isDone ? undefined : steps.find((step) => !step.isDone);
}
