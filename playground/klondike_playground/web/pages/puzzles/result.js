// The end of Today's five or of a streak, in a few lines that give nothing away.

import { html } from "lit-html";

import { dateText } from "../../game/formats.js";
import { copy } from "../../game/hand-over.js";
import { linkTo } from "../../game/records-page.js";
import { Dialog } from "../../shared/dialog.js";
import { one } from "../../shared/dom.js";
import { say, sayCount } from "../../shared/messages.js";
import { answer, button, row } from "../../shared/view.js";
import { FIVE, fiveInWords, streakRecord, todaysFive } from "../../store/puzzle-sets.js";
import { attempts, missed } from "../../store/puzzles.js";
import { winOf } from "../../store/result.js";
import { loadGames, savedGames } from "../../store/saved-games.js";
import { addressOf } from "./address.js";

/** They differ in shape as well as in colour. */
const MARKS = { solved: "✅", helped: "💡", wrong: "❌" };

/** @param {string} day */
function fiveLines(day) {
  const { results } = todaysFive(attempts(), day);
  return [
    say("Klondike puzzles, {date}", { date: dateText(day) }),
    results.map((result) => MARKS[result ?? "wrong"]).join(" "),
    fiveInWords(results),
    addressOf({ set: "today" }),
  ];
}

function streakLines() {
  const { last, best } = streakRecord(attempts());
  return [
    sayCount("Klondike puzzle streak: {count} in a row.", "Klondike puzzle streak: {count} in a row.", last),
    say("Best so far: {best}.", { best }),
    addressOf({ set: "streak" }),
  ];
}

/**
 * @param {import("./puzzles-page.js").PuzzlesPage} page
 * @param {import("./finder.js").Entry} entry
 * @param {AbortSignal} signal
 */
export async function showResult(page, { day }, signal) {
  if (day) await loadGames();
  if (signal.aborted || document.querySelector("dialog[open]")) return;
  const text = (day ? fiveLines(day) : streakLines()).join("\n");
  const wentBadly = day && todaysFive(attempts(), day).solved < FIVE / 2 && missed(attempts()).size > 0;
  const isDealDue = day && page.settings.links.daily && !savedGames().some((game) => game.daily === day && winOf(game));
  /** @param {Dialog} dialog */
  const view = ({ element, told, tell, close }) => {
    const select = () => getSelection()?.selectAllChildren(one(element, ".kd-shared-text"));
    // It rejects when the player closes the system's sheet, which needs no answer.
    const send = () => navigator.share({ text }).catch(() => {});
    const open = (/** @type {import("./address.js").Query} */ query) => () => {
      close();
      void page.open(query);
    };
    return html`<p class="kd-shared-text">${text}</p>
      ${row(
        button(say("Copy"), () => copy(text, say("Copied your result."), select).then(tell), { kind: day && "kd-primary" }),
        "share" in navigator ? button(say("Send…"), send) : "",
      )}
      ${answer(told || (day ? say("There are five more tomorrow.") : ""))}
      ${row(
        wentBadly
          ? button(say("Retry missed puzzles"), open({ set: "missed" }))
          : button(say("Start a streak"), open({ set: "streak" }), { kind: day ? undefined : "kd-primary" }),
        isDealDue ? linkTo(say("Today’s deal"), page.settings.links.daily) : button(say("More puzzles"), open({})),
      )}`;
  };
  new Dialog(say("Your result"), view, signal);
}
