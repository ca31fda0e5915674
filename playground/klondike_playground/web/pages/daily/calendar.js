// A month of daily deals. A day leads to its game, or to its result once it is won.

import { make, set } from "../../shared/dom.js";
import { say } from "../../shared/messages.js";
import { dayAfter } from "../../store/daily.js";
import { button } from "../../game/dialog.js";
import { dateText } from "../../game/formats.js";
import { redraw } from "../../game/records-page.js";

/** @typedef {import("../../store/daily.js").State} State */
/**
 * @typedef {object} Days
 * @property {string} today
 * @property {Map<string, import("../../store/daily.js").Day>} days
 * @property {(date: string) => string | undefined} address where a day is played
 */

/** @type {Record<State, string>} */
export const STATES = {
  won: say("Won on the day"),
  later: say("Won later"),
  begun: say("Begun"),
  new: say("Not played"),
};
const WEEKS = 6;
const FIRST_MONTH = "2000-01";

export class Calendar {
  /** As `2026-01`, or nothing while it follows today. */
  #month = "";
  #days = /** @type {Days} */ ({ today: "", days: new Map(), address: () => undefined });
  #title = make("h2", { "aria-live": "polite" });
  #table = make("table", { class: "kd-month" });
  #back = button("‹", () => this.#turn(-1), { "aria-label": say("Previous month") });
  #next = button("›", () => this.#turn(1), { "aria-label": say("Next month") });

  /** @param {(date: string) => void} showResult */
  constructor(showResult) {
    const legend = /** @type {State[]} */ (["won", "later", "begun"]).map((state) =>
      make("li", {}, make("span", { class: "kd-day", "data-state": state }), STATES[state]),
    );
    this.element = make(
      "section",
      { class: "kd-calendar" },
      make("div", { class: "kd-buttons" }, this.#back, this.#title, this.#next),
      this.#table,
      make("ul", { class: "kd-legend" }, ...legend),
    );
    this.#table.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) showResult(target.value);
    });
  }

  /** @param {Days} days */
  show(days) {
    this.#days = days;
    const month = this.#shown;
    const first = `${month}-01`;
    const monday = dayAfter(first, -((new Date(first).getUTCDay() + 6) % 7));
    const week = (/** @type {number} */ row) =>
      Array.from({ length: 7 }, (_, column) => dayAfter(monday, 7 * row + column));
    const heads = week(0).map((date) =>
      make("th", { scope: "col", abbr: dateText(date, { weekday: "long" }) }, dateText(date, { weekday: "short" })),
    );
    const rows = Array.from({ length: WEEKS }, (_, row) =>
      make("tr", {}, ...week(row).map((date) => make("td", {}, date.startsWith(month) ? this.#card(date) : ""))),
    );
    const title = dateText(first, { month: "long", year: "numeric" });
    redraw(this.#title, title);
    set(this.#table, { "aria-label": title });
    redraw(this.#table, make("thead", {}, make("tr", {}, ...heads)), make("tbody", {}, ...rows));
    // Not `disabled`, which would drop the focus.
    set(this.#back, { "aria-disabled": String(month <= FIRST_MONTH) });
    set(this.#next, { "aria-disabled": String(month >= days.today.slice(0, 7)) });
  }

  get #shown() {
    return this.#month || this.#days.today.slice(0, 7);
  }

  /** @param {1 | -1} step */
  #turn(step) {
    const month = dayAfter(`${this.#shown}-15`, 30 * step).slice(0, 7);
    if (month < FIRST_MONTH) return;
    this.#month = month < this.#days.today.slice(0, 7) ? month : "";
    this.show(this.#days);
  }

  /** @param {string} date */
  #card(date) {
    const { today, days, address } = this.#days;
    const state = days.get(date)?.state ?? "new";
    const number = dateText(date, { day: "numeric" });
    if (date > today && state === "new") return make("span", { class: "kd-day", "data-state": "future" }, number);
    const when = dateText(date);
    const attributes = {
      class: "kd-day",
      "data-state": state,
      "aria-label": say("{date}: {state}", { date: when, state: STATES[state] }),
      "aria-current": date === today && "date",
    };
    if (state === "won" || state === "later") return make("button", { type: "button", value: date, ...attributes }, number);
    const href = address(date);
    return make("a", { href, role: !href && "img", ...attributes }, number);
  }
}
