// Daily deals that were played without being marked as such: in release 1.0, or by their number.

import { dayAfter } from "../store/daily.js";
import { stampAt } from "../store/days.js";
import { entryOf } from "../store/result.js";
import { addGames, savedGames } from "../store/saved-games.js";
import { engine } from "../worker/client.js";

/** @typedef {import("../store/game-record.js").SavedGame} SavedGame */

/** From a game's date to its deal's. It may have been won days later, or in another time zone. */
const NEAR = [0, -1, 1, -2, -3, -4, -5, -6, -7];
/** Later times than this come only from a damaged record, and have no four-digit year. */
const LAST_TIME = Date.UTC(9000, 0);

/**
 * Mark each game whose deal was the daily one when it was played.
 * @param {AbortSignal} signal
 */
export async function recogniseDailies(signal) {
  const unmarked = savedGames().filter((game) => game.deal && !game.daily);
  const played = unmarked.flatMap((game) => {
    const entry = entryOf(game);
    return entry && entry.at < LAST_TIME ? { game, isWon: !!entry.win, stamp: stampAt(entry.at) } : [];
  });
  if (!played.length) return;
  const near = new Map(played.map(({ stamp }) => [stamp.on, /** @type {string[]} */ ([])]));
  for (const on of near.keys()) near.set(on, NEAR.map((days) => dayAfter(on, days)));
  const dates = [...new Set([...near.values()].flat())];
  const places = new Map(dates.map((date, place) => [date, place]));
  const { deals } = await engine.ask({ do: "dailies", dates }, { signal });
  const found = played.flatMap(({ game, isWon, stamp }) => {
    const numbers = deals[game.countsAs.split(":")[0]];
    const daily = near.get(stamp.on)?.find((date) => numbers?.[places.get(date) ?? -1] === game.deal);
    if (!daily) return [];
    // A win's record has lost the time of its first move. Release 1.0 offered only the day's own deal.
    const facts = { daily, dailyBegun: isWon && daily < stamp.on ? { ...stamp, on: daily } : stamp };
    // That release kept a game's cards apart from its result.
    const cards = unmarked.filter((other) => other.inherited && other.countsAs === game.countsAs);
    return [game, ...cards].map((each) => ({ ...each, ...facts, ...(isWon && { dailyWon: stamp }) }));
  });
  if (found.length) await addGames(found);
}
