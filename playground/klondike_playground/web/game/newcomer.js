// A player's first few games have more help, unless they have chosen otherwise. Load the games first.

import { say } from "../shared/messages.js";
import { currentGame, savedGames } from "../store/saved-games.js";
import { prefer, preferences, settingsStore } from "../store/settings.js";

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

/** @param {import("./whole-game.js").WholeGame["status"]} status */
export function turnTutorOn(status) {
  prefer("tutor", "on");
  status.tell(say("The tutor is on. You can turn it off under Settings."), "good");
}

/** An aim is a riddle to someone who cannot yet see a move. */
export function firstHintStage() {
  return settingsStore.read().hints ?? (isNewcomer() ? "move" : preferences().hints);
}
