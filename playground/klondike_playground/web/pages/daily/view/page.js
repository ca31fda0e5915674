// The page of daily deals: the choice of mode, today's deal with the streak, and the calendar.

import { html } from "lit-html";

import { dailyGrade, dailyQuery } from "../../../game/daily-deal.js";
import { winText } from "../../../game/daily-result.js";
import { dateText, numberText } from "../../../game/formats.js";
import { linkTo, tallies } from "../../../game/records-page.js";
import { say, sentences } from "../../../shared/messages.js";
import { button, row } from "../../../shared/view.js";
import { calendar } from "./calendar.js";

/** @typedef {import("../daily-page.js").DailyPage} Page */

/** @param {Page} page */
export function dailyView(page) {
  const modes = page.modes.map(
    (mode) =>
      html`<label><input type="radio" name="kd-mode" .checked=${mode === page.mode}
        @change=${() => page.choose(mode)} />${mode.name}</label>`,
  );
  return html`<div class="kd-form">
      <div class="kd-segments" role="radiogroup" aria-label=${say("Mode")}>${modes}</div>
      ${banner(page)}
    </div>
    ${calendar(page)}`;
}

/** @param {Page} page */
function banner(page) {
  const { today, mode, record, settings } = page;
  const { open, streak, longest } = record;
  const day = record.days.get(today);
  const grade = dailyGrade(today, mode, settings);
  const waiting = sentences(
    grade && say("Difficulty: {grade}.", { grade }),
    streak ? say("Win it to keep your streak going.") : say("The same winnable deal for everyone."),
  );
  const play = day?.state === "begun" ? say("Resume today’s deal") : say("Play today’s deal");
  return html`<section class="kd-banner">
    <div>
      <h2>${dateText(today, { weekday: "long", day: "numeric", month: "long" })}</h2>
      <p>${day?.winner ? winText(day) : waiting}</p>
      ${open && html`<p>${say("Yesterday’s deal still counts if you win it today.")}</p>`}
    </div>
    ${row(
      day?.winner
        ? button(say("Share result"), () => page.showResult(today), { kind: "kd-go" })
        : linkTo(play, settings.links.play, dailyQuery(today, mode)),
      open && linkTo(say("Resume yesterday’s"), settings.links.play, dailyQuery(open, mode)),
    )}
    ${tallies([
      [say("Current streak"), numberText(streak)],
      [say("Longest streak"), numberText(longest)],
    ])}
  </section>`;
}
