// A month of daily deals. A day leads to its game, or to its result once it is won.

import { html, nothing } from "lit-html";

import { dailyQuery } from "../../../game/daily-deal.js";
import { dateText } from "../../../game/formats.js";
import { say } from "../../../shared/messages.js";
import { dayAfter } from "../../../store/daily.js";
import { weekday } from "../../../store/days.js";

/** @typedef {import("../daily-page.js").DailyPage} Page */

const STATES = { won: say("Won on the day"), later: say("Won later"), begun: say("Begun"), new: say("Not played") };
const WEEKS = 6;

/** @param {Page} page */
export function calendar(page) {
  const first = `${page.month}-01`;
  const monday = dayAfter(first, -weekday(first));
  const weeks = Array.from({ length: WEEKS }, (_, row) =>
    Array.from({ length: 7 }, (_, column) => dayAfter(monday, 7 * row + column)),
  );
  const title = dateText(first, { month: "long", year: "numeric" });
  const heads = weeks[0].map(
    (date) => html`<th scope="col" abbr=${dateText(date, { weekday: "long" })}>${dateText(date, { weekday: "short" })}</th>`,
  );
  const cell = (/** @type {string} */ date) => html`<td>${date.startsWith(page.month) ? card(page, date) : ""}</td>`;
  const legend = Object.entries(STATES)
    .filter(([state]) => state !== "new")
    .map(([state, name]) => html`<li><span class="kd-day" data-state=${state}></span>${name}</li>`);
  return html`<section class="kd-calendar">
    <div class="kd-buttons">
      ${arrow(page, -1, "‹", say("Previous month"))}
      <h2 aria-live="polite">${title}</h2>
      ${arrow(page, 1, "›", say("Next month"))}
    </div>
    <table class="kd-month" aria-label=${title}>
      <thead><tr>${heads}</tr></thead>
      <tbody>${weeks.map((week) => html`<tr>${week.map(cell)}</tr>`)}</tbody>
    </table>
    <ul class="kd-legend">${legend}</ul>
  </section>`;
}

/**
 * It is never `disabled`, which would drop the focus.
 * @type {(page: Page, step: 1 | -1, sign: string, name: string) => unknown}
 */
const arrow = (page, step, sign, name) =>
  html`<button type="button" aria-label=${name} aria-disabled=${!page.canTurn(step)} @click=${() => page.turn(step)}>${sign}</button>`;

/**
 * @param {Page} page
 * @param {string} date
 */
function card(page, date) {
  const { state = "new", winner } = page.record.days.get(date) ?? {};
  const number = dateText(date, { day: "numeric" });
  if (date > page.today && state === "new") return html`<span class="kd-day" data-state="future">${number}</span>`;
  const name = say("{date}: {state}", { date: dateText(date), state: STATES[state] });
  const current = date === page.today ? "date" : nothing;
  const { play } = page.settings.links;
  return winner
    ? html`<button type="button" class="kd-day" data-state=${state} aria-label=${name} aria-current=${current}
        @click=${() => page.showResult(date)}>${number}</button>`
    : html`<a class="kd-day" data-state=${state} aria-label=${name} aria-current=${current}
        href=${play ? play + dailyQuery(date, page.mode) : nothing} role=${play ? nothing : "img"}>${number}</a>`;
}
