// Links to what only this browser has: a saved game, the player's next deal, or a daily deal by its own calendar.

import { say } from "../../shared/messages.js";
import { dayAfter } from "../../store/daily.js";
import { dateAt, isDate, today } from "../../store/days.js";
import { factsOf } from "../../store/game-record.js";
import { savedGame, savedGames, unfinishedGames } from "../../store/saved-games.js";
import { preferences } from "../../store/settings.js";
import { passesOf, usualDeal } from "./dealer.js";

/** @typedef {import("../../shared/protocol.js").VariantRecord} Variant */

/** The furthest that any time zone is ahead of UTC. */
const MOST_AHEAD_MS = 14 * 3_600_000;

/** @type {(date: string, mode: Variant) => (game: import("../../store/game-record.js").SavedGame) => boolean} */
const isTryAt = (date, mode) => (game) => game.daily === date && game.countsAs.startsWith(`${mode.id}:`) && !game.solver;

/**
 * The game in progress at a daily deal.
 * @param {string} date
 * @param {Variant} mode
 */
export function unfinishedDaily(date, mode) {
  return unfinishedGames().find(isTryAt(date, mode));
}

/**
 * The key of the game to resume, or the request for a new one. Throws if there is neither.
 * @param {URLSearchParams} query
 * @param {Variant[]} variants
 * @returns {string | import("../../shared/protocol.js").OpenRequest}
 */
export function followOwnLink(query, variants) {
  if (query.has("next")) {
    const variant = variants.find(({ id }) => id === query.get("next"));
    if (!variant) throw new Error(say("It names rules that this site does not have."));
    return usualDeal({ draw: String(variant.draw), passes: passesOf(variant), scoring: query.get("scoring") ?? "standard" });
  }
  const date = query.get("daily");
  if (date === null) {
    const saved = savedGame(query.get("game") ?? query.get("again") ?? "");
    if (!saved?.start) throw new Error(say("That game is not saved in this browser."));
    if (query.has("game")) return saved.key;
    return { do: "resume", game: { ...factsOf(saved), moves: "", undone: "" } };
  }
  if (!isDate(date)) throw new Error(say("A daily deal’s date must be written like 2026-01-31."));
  const draw = query.get("draw") || "1";
  const passes = query.get("passes")?.toLowerCase();
  const mode = variants.find((each) => String(each.draw) === draw && (passes ? passesOf(each) === passes : each.isMode));
  if (!mode?.hasDaily) throw new Error(say("Only Draw 1 and Draw 3 have daily deals, with their usual passes or no limit."));
  // A friend's link may come from wherever it is tomorrow already.
  const hasCome = date <= dayAfter(today(), 1) || date <= dateAt(Date.now() + MOST_AHEAD_MS);
  if (!hasCome && !savedGames().some(isTryAt(date, mode))) throw new Error(say("That day has not come yet."));
  const scoring = preferences().scoring === "none" ? "none" : "standard";
  const terms = { draw, passes: passesOf(mode), scoring };
  return unfinishedDaily(date, mode)?.key ?? { do: "deal", pick: "today", value: date, ...terms };
}
