// Links to what only this browser has: one of its saved games, or a daily deal by its own calendar.

import { say } from "../../shared/messages.js";
import { isDate, today } from "../../store/days.js";
import { factsOf } from "../../store/game-record.js";
import { savedGame, savedGames, unfinishedGames } from "../../store/saved-games.js";
import { preferences } from "../../store/settings.js";

/**
 * The key of the game to resume, or the request for a new one. Throws if there is neither.
 * @param {URLSearchParams} query
 * @param {import("../../shared/protocol.js").VariantRecord[]} variants
 * @returns {string | import("../../shared/protocol.js").OpenRequest}
 */
export function followOwnLink(query, variants) {
  const date = query.get("daily");
  if (date === null) {
    const saved = savedGame(query.get("game") ?? query.get("again") ?? "");
    if (!saved?.start) throw new Error(say("That game is not saved in this browser."));
    if (query.has("game")) return saved.key;
    return { do: "resume", game: { ...factsOf(saved), moves: "", undone: "" } };
  }
  if (!isDate(date)) throw new Error(say("A daily deal’s date must be written like 2026-01-31."));
  const draw = query.get("draw") || "1";
  const mode = variants.find((each) => each.isMode && String(each.draw) === draw);
  if (!mode) throw new Error(say("Only Draw 1 and Draw 3 have daily deals."));
  const isTry = (/** @type {import("../../store/game-record.js").SavedGame} */ game) =>
    game.daily === date && game.countsAs.startsWith(`${mode.id}:`) && !game.solver;
  // After a flight west, a day that has been begun may be tomorrow again.
  if (date > today() && !savedGames().some(isTry)) throw new Error(say("That day has not come yet."));
  const scoring = preferences().scoring === "none" ? "none" : "standard";
  return unfinishedGames().find(isTry)?.key ?? { do: "deal", pick: "today", value: date, draw, scoring };
}
