// A won daily deal in a few lines that give nothing away.

import { say, sayCount, sentences } from "../shared/messages.js";
import { dailyRecord } from "../store/daily.js";
import { stampAt } from "../store/days.js";
import { resultOf } from "../store/result.js";
import { savedGames } from "../store/saved-games.js";
import { preferences } from "../store/settings.js";
import { clockText } from "./clock-text.js";
import { dailyQuery } from "./daily-deal.js";
import { dateText } from "./formats.js";
import { helpText, markOf, markQuery, markToBeat } from "./mark.js";
import { linkTo } from "./records-page.js";
import { showResult } from "./result-sheet.js";

/** @typedef {import("../shared/protocol.js").VariantRecord} Variant */

/**
 * How a day's first win went, if it has one.
 * @param {import("../store/daily.js").Day} day
 */
export function winText({ winner }) {
  if (!winner) return "";
  const { seconds, moves } = resultOf(winner);
  const time = clockText(seconds);
  const timed = sayCount("Won in {count} move and {time}.", "Won in {count} moves and {time}.", moves, { time });
  const untimed = sayCount("Won in {count} move.", "Won in {count} moves.", moves);
  const mark = markOf(winner);
  return mark ? sentences(preferences().clock === "on" ? timed : untimed, helpText(mark)) : say("Won.");
}

/**
 * Returns whether the day had a result to show.
 * @param {string} date
 * @param {Variant} mode
 * @param {Record<string, string | undefined>} links `daily` is left out on that page itself
 * @param {AbortSignal} signal
 * @param {string} [key] of the game that must be the day's first win
 */
export function showDailyResult(date, mode, links, signal, key) {
  const { days, streak } = dailyRecord(savedGames(), mode.id, stampAt());
  const day = days.get(date);
  if (!day?.winner || (key && key !== day.winner.key)) return false;
  const isLatest = [...days.values()].every((other) => other.state !== "won" || other.date <= date);
  const [mark, theirs] = [markOf(day.winner), markToBeat(day.winner)];
  const lines = [
    say("Klondike daily deal, {date}, {rules}", { date: dateText(date), rules: mode.name }),
    winText(day),
    theirs && say("The number to beat was {moves}.", { moves: theirs.moves }),
    isLatest && day.state === "won" && streak > 1 && sayCount("{count} day in a row.", "{count} days in a row.", streak),
    links.play && links.play + dailyQuery(date, mode) + (mark ? markQuery(mark) : ""),
  ];
  const onward = links.daily ? linkTo(say("Daily deals"), links.daily) : linkTo(say("Play again"), links.play, dailyQuery(date, mode));
  showResult(lines, signal, { onward });
  return true;
}
