// A won daily deal in a few lines that give nothing away, and the sheet that shares them.

import { make } from "../shared/dom.js";
import { say, sayCount, sentences } from "../shared/messages.js";
import { dailyRecord } from "../store/daily.js";
import { stampAt } from "../store/days.js";
import { savedGames } from "../store/saved-games.js";
import { preferences } from "../store/settings.js";
import { splitMoves } from "./arrival.js";
import { clockText } from "./clock-text.js";
import { button, note, row, showDialog } from "./dialog.js";
import { dateText } from "./formats.js";
import { linkTo } from "./records-page.js";

/** @typedef {import("../shared/protocol.js").VariantRecord} Variant */
/** @typedef {import("../store/daily.js").Day} Day */

/** @type {(date: string, mode: Variant) => string} */
export const dailyQuery = (date, mode) => `?daily=${date}&draw=${mode.draw}`;

/**
 * How a day's first win went.
 * @param {Day} day
 */
export function resultOf({ tries }) {
  const place = tries.findIndex((game) => game.dailyWon);
  const game = tries[place];
  const { seconds, moves } = game.counted?.win ??
    game.finish ?? { seconds: game.seconds, moves: splitMoves(game.moves).length };
  const hints = tries.slice(0, place + 1).reduce((sum, each) => sum + each.hints, 0);
  const time = clockText(seconds);
  const timed = sayCount("Won in {count} move and {time}.", "Won in {count} moves and {time}.", moves, { time });
  const untimed = sayCount("Won in {count} move.", "Won in {count} moves.", moves);
  // Release 1.0 did not count hints.
  const help = hints ? sayCount("{count} hint.", "{count} hints.", hints) : say("No hints.");
  return sentences(
    moves ? (preferences().clock === "on" ? timed : untimed) : say("Won."),
    game.start && !game.inherited && help,
  );
}

/**
 * @param {string} date
 * @param {Variant} mode
 * @param {Record<string, string | undefined>} links `daily` is left out on that page itself
 * @param {AbortSignal} signal
 */
export function showDailyResult(date, mode, links, signal) {
  const { days, streak } = dailyRecord(savedGames(), mode.id, stampAt());
  const day = days.get(date);
  if (!day?.tries.some((game) => game.dailyWon) || document.querySelector("dialog[open]")) return;
  const isLatest = [...days.values()].every((other) => other.state !== "won" || other.date <= date);
  const when = dateText(date);
  const run = sayCount("{count} day in a row.", "{count} days in a row.", streak);
  const text = [
    say("Klondike daily deal, {date}, {rules}", { date: when, rules: mode.name }),
    resultOf(day),
    isLatest && day.state === "won" && streak > 1 && run,
    links.play && links.play + dailyQuery(date, mode),
  ]
    .filter(Boolean)
    .join("\n");

  const shown = make("p", { class: "kd-shared-text" }, text);
  const told = note(say("It gives away no card and no move."));
  told.setAttribute("aria-live", "polite");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      told.textContent = say("Copied your result.");
    } catch {
      getSelection()?.selectAllChildren(shown);
      told.textContent = say("This browser will not let the page copy. The text is selected for you.");
    }
  };
  const ways = row(button(say("Copy"), copy, { class: "kd-primary" }));
  // It rejects when the player closes the system's sheet, which needs no answer.
  if ("share" in navigator) ways.append(button(say("Send…"), () => navigator.share({ text }).catch(() => {})));
  ways.append(
    links.daily
      ? linkTo(say("Daily deals"), links.daily)
      : linkTo(say("Play again"), links.play, dailyQuery(date, mode)),
  );
  showDialog(say("Your result"), [shown, ways, told], signal);
}
