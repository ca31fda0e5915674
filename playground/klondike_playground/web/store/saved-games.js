// The saved games, last played first. Each tab writes only the game on its own table.

import { sayIn } from "../board/messages.js";
import { Store } from "./storage.js";

/**
 * A game's facts, and what only the browser knows of it.
 * @typedef {import("../board/protocol.js").GameRecord & Progress} SavedGame
 * @typedef {object} Progress
 * @property {string} key tells this record from the others
 * @property {number} seconds on its clock
 * @property {"new" | "begun" | "won"} state it is new until the player moves
 */

/** @typedef {Omit<SavedGame, "countsAs"> & {tally: string}} Stored version 1's shape */

const MOST_GAMES = 12;
const TAB_KEY = "klondike:tab";
const TEXTS = ["key", "start", "moves", "undone", "deal", "tally"];
/** Never read. Release 1.0 kept its labels here, and sets aside a record that lacks them. */
const LABELS = { title: "", rules: "", promise: "" };

/** @type {Store<{games: Stored[]}>} */
export const gameStore = new Store({
  name: "game",
  title: sayIn("saved data", "game"),
  version: 1,
  empty: () => ({ games: /** @type {Stored[]} */ ([]) }),
  isValid: ({ games }) =>
    games.every(
      (/** @type {any} */ game) =>
        TEXTS.every((field) => typeof game[field] === "string") &&
        Number.isFinite(game.seconds) &&
        game.seconds >= 0 &&
        ["new", "begun", "won"].includes(game.state),
    ),
});

/** @returns {SavedGame[]} */
export function savedGames() {
  return gameStore.read().games.map(({ tally, ...game }) => ({ ...game, countsAs: tally }));
}

/** @param {(games: SavedGame[]) => SavedGame[]} change */
function changeGames(change) {
  gameStore.update((data) => {
    data.games = change(savedGames()).map(({ countsAs, ...game }) => ({
      ...game,
      ...LABELS,
      tally: countsAs,
    }));
  });
}

/** @param {string} key */
export function savedGame(key) {
  return savedGames().find((game) => game.key === key);
}

/**
 * The game that this tab last had, or else the last one played in any.
 * @returns {SavedGame | undefined}
 */
export function currentGame() {
  let key = "";
  try {
    key = sessionStorage.getItem(TAB_KEY) ?? "";
  } catch {
    // With storage blocked there is only this tab's game.
  }
  return savedGame(key) ?? savedGames()[0];
}

/** Whether the Play page would open on a game that has had a move and is not won. */
export function isGameInProgress() {
  const game = currentGame();
  return game?.state === "begun" || (game?.state === "new" && game.moves !== "");
}

/** @param {SavedGame} game */
export function saveGame(game) {
  changeGames((games) => {
    const others = games.filter(({ key }) => key !== game.key);
    if (others.length >= MOST_GAMES) others.splice(leastMissed(game, others), 1);
    return [game, ...others];
  });
  try {
    sessionStorage.setItem(TAB_KEY, game.key);
  } catch {
    // A reload then opens the last game played in any tab.
  }
}

/**
 * Change saved games where they lie, leaving their order and their other fields alone.
 * @param {(game: SavedGame) => boolean} matches
 * @param {Partial<SavedGame>} fields
 */
export function amendGames(matches, fields) {
  changeGames((games) => games.map((game) => (matches(game) ? { ...game, ...fields } : game)));
}

/** @param {string} key */
export function forgetGame(key) {
  changeGames((games) => games.filter((game) => game.key !== key));
}

/**
 * Which of `others` makes room: one not in progress, an older try at a deal, or else the oldest.
 * @param {SavedGame} game
 * @param {SavedGame[]} others
 */
function leastMissed(game, others) {
  const starts = [game, ...others].map(({ start }) => start);
  // The first of them has only just left the table, and the player has been told that it is kept.
  const choices = [
    others.findLastIndex(({ state }) => state !== "begun"),
    others.findLastIndex(({ start }, index) => index > 0 && starts.indexOf(start) <= index),
  ];
  return choices.find((index) => index >= 0) ?? others.length - 1;
}
