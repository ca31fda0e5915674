// The saved games, last played first. Each tab writes only the game on its own table.

import { Store } from "./storage.js";

/**
 * @typedef {object} SavedGame
 * @property {string} key tells this record from the others
 * @property {string} start a position's text
 * @property {string} moves separated by spaces
 * @property {string} undone the moves that Redo would play
 * @property {number} seconds on its clock
 * @property {"new" | "begun" | "won"} state it is new until the player moves
 * @property {string} deal its number, if it has one
 * @property {string} title such as "Deal 1234"
 * @property {string} rules such as "Draw 3"
 * @property {string} promise such as "Winnable", or nothing
 * @property {string} tally its name in the statistics, or nothing if it does not count
 */

const MOST_GAMES = 12;
const TAB_KEY = "klondike:tab";
const TEXTS = ["key", "start", "moves", "undone", "deal", "title", "rules", "promise", "tally"];

/** @type {Store<{games: SavedGame[]}>} */
export const gameStore = new Store({
  name: "game",
  title: "game",
  version: 1,
  empty: () => ({ games: /** @type {SavedGame[]} */ ([]) }),
  isValid: ({ games }) =>
    games.every(
      (/** @type {any} */ game) =>
        TEXTS.every((field) => typeof game[field] === "string") &&
        Number.isFinite(game.seconds) &&
        game.seconds >= 0 &&
        ["new", "begun", "won"].includes(game.state),
    ),
});

/** @param {string} key */
export function savedGame(key) {
  return gameStore.read().games.find((game) => game.key === key);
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
  return savedGame(key) ?? gameStore.read().games[0];
}

/** Whether the Play page would open on a game that has had a move and is not won. */
export function isGameInProgress() {
  const game = currentGame();
  return game?.state === "begun" || (game?.state === "new" && game.moves !== "");
}

/** @param {SavedGame} game */
export function saveGame(game) {
  gameStore.update((data) => {
    const others = data.games.filter(({ key }) => key !== game.key);
    if (others.length >= MOST_GAMES) others.splice(leastMissed(game, others), 1);
    data.games = [{ ...game }, ...others];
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
  gameStore.update(({ games }) => games.filter(matches).map((game) => Object.assign(game, fields)));
}

/** @param {string} key */
export function forgetGame(key) {
  gameStore.update((data) => (data.games = data.games.filter((game) => game.key !== key)));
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
