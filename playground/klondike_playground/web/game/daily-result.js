// A won daily deal in a few lines that give nothing away, and the sheet that shares them.

import { html } from "lit-html";

import { Dialog } from "../shared/dialog.js";
import { one } from "../shared/dom.js";
import { say, sayCount, sentences } from "../shared/messages.js";
import { answer, button, row } from "../shared/view.js";
import { dailyRecord } from "../store/daily.js";
import { stampAt } from "../store/days.js";
import { resultOf } from "../store/result.js";
import { savedGames } from "../store/saved-games.js";
import { preferences } from "../store/settings.js";
import { clockText } from "./clock-text.js";
import { dateText } from "./formats.js";
import { copy } from "./hand-over.js";
import { linkTo } from "./records-page.js";

/** @typedef {import("../shared/protocol.js").VariantRecord} Variant */

/** @type {(date: string, mode: Variant) => string} */
export const dailyQuery = (date, mode) => `?daily=${date}&draw=${mode.draw}`;

/**
 * How a day's first win went, if it has one.
 * @param {import("../store/daily.js").Day} day
 */
export function winText({ tries, winner }) {
  if (!winner) return "";
  const { seconds, moves } = resultOf(winner);
  const hints = tries.slice(0, tries.indexOf(winner) + 1).reduce((sum, each) => sum + each.hints, 0);
  const time = clockText(seconds);
  const timed = sayCount("Won in {count} move and {time}.", "Won in {count} moves and {time}.", moves, { time });
  const untimed = sayCount("Won in {count} move.", "Won in {count} moves.", moves);
  const help = hints ? sayCount("{count} hint.", "{count} hints.", hints) : say("No hints.");
  return sentences(
    moves ? (preferences().clock === "on" ? timed : untimed) : say("Won."),
    // Release 1.0 did not count hints.
    winner.start && !winner.inherited && help,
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
  if (!day?.winner || document.querySelector("dialog[open]")) return;
  const isLatest = [...days.values()].every((other) => other.state !== "won" || other.date <= date);
  const text = [
    say("Klondike daily deal, {date}, {rules}", { date: dateText(date), rules: mode.name }),
    winText(day),
    isLatest && day.state === "won" && streak > 1 && sayCount("{count} day in a row.", "{count} days in a row.", streak),
    links.play && links.play + dailyQuery(date, mode),
  ]
    .filter(Boolean)
    .join("\n");
  const onward = links.daily ? linkTo(say("Daily deals"), links.daily) : linkTo(say("Play again"), links.play, dailyQuery(date, mode));
  new Dialog(say("Your result"), (dialog) => resultView(dialog, text, onward), signal);
}

/** @type {(dialog: Dialog, text: string, onward: unknown) => unknown} */
function resultView({ element, told, tell }, text, onward) {
  const select = () => getSelection()?.selectAllChildren(one(element, ".kd-shared-text"));
  // It rejects when the player closes the system's sheet, which needs no answer.
  const send = () => navigator.share({ text }).catch(() => {});
  return html`<p class="kd-shared-text">${text}</p>
    ${row(
      button(say("Copy"), () => copy(text, say("Copied your result."), select).then(tell), { kind: "kd-primary" }),
      "share" in navigator ? button(say("Send…"), send) : "",
      onward,
    )}
    ${answer(told || say("It gives away no card and no move."))}`;
}
