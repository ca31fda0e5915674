// A player's first few games have more help, unless they have chosen otherwise. Load the games first.

import { currentGame, savedGames } from "../store/saved-games.js";
import { preferences, settingsStore } from "../store/settings.js";

const FIRST_GAMES = 5;

function gamesBefore() {
  const key = currentGame()?.key;
  return savedGames().filter((game) => game.state !== "new" && game.key !== key).length;
}

const isNewcomer = () => gamesBefore() < FIRST_GAMES;

/** Whether this is the first game in which the tutor is off unasked. */
export const hasTutorJustLeft = () => preferences().tutor === "auto" && gamesBefore() === FIRST_GAMES;

export function isTutorOn() {
  const { tutor } = preferences();
  return tutor === "auto" ? isNewcomer() : tutor === "on";
}

/** An aim is a riddle to someone who cannot yet see a move. */
export function firstHintStage() {
  return settingsStore.read().hints ?? (isNewcomer() ? "move" : preferences().hints);
}
