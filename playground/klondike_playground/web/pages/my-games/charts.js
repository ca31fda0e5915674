// The trends, as two small line charts and as a table of the same figures.

import { make, set } from "../../shared/dom.js";
import { say, sayCount, sentences } from "../../shared/messages.js";
import { button, note, row } from "../../game/dialog.js";
import { numberText, shareText, timeFormat } from "../../game/formats.js";
import { redraw } from "../../game/records-page.js";
import { DEALS_FOR_A_TREND, hintsWon, stretchesOf, stretchOf } from "./trends.js";

/** @typedef {import("./trends.js").Deal} Deal */
/** @typedef {import("./trends.js").Stretch} Stretch */
/** @typedef {"won" | "hints" | "mistakes"} Series */

const SVG = "http://www.w3.org/2000/svg";
const NAMES = { won: say("You"), hints: say("Hints"), mistakes: say("Mistakes") };

/** @param {number} mean */
const meanText = (mean) => numberText(mean, { maximumFractionDigits: 1 });

export class Charts {
  #charts = make("div");
  #table = make("table", { class: "kd-table-of-figures", hidden: true });
  #toggle = button(say("The figures as a table"), () => this.#toggleTable(), { "aria-expanded": "false" });
  #figures = make("div", {}, row(this.#toggle), this.#table);
  element = make("div", {}, this.#charts, this.#figures);

  #toggleTable() {
    this.#table.hidden = !this.#table.hidden;
    set(this.#toggle, { "aria-expanded": String(!this.#table.hidden) });
  }

  /** @param {Deal[]} deals */
  show(deals) {
    const lacking = DEALS_FOR_A_TREND - deals.length;
    this.#figures.hidden = lacking > 0;
    if (lacking > 0) {
      const wait = sayCount(
        "Finish {count} more deal, and charts of your progress appear here.",
        "Finish {count} more deals, and charts of your progress appear here.",
        lacking,
      );
      return redraw(this.#charts, note(sentences(comparison(deals), wait)));
    }
    const stretches = stretchesOf(deals);
    const [first, last] = [stretches[0], stretches[stretches.length - 1]];
    const isLong = new Date(first.from).getFullYear() !== new Date(last.to).getFullYear();
    const dates = timeFormat({ day: "numeric", month: "short", year: isLong ? "numeric" : undefined });
    const ends = [dates.format(first.from), dates.format(last.to)];
    const most = 2 * Math.ceil(Math.max(1, ...stretches.map(({ mistakes = 0 }) => mistakes)) / 2);
    redraw(
      this.#charts,
      chart(say("Share won"), comparison(deals), plot(stretches, ["hints", "won"], 1, shareText), ends, ["won", "hints"]),
      chart(say("Mistakes a game"), change(deals), plot(stretches, ["mistakes"], most, meanText), ends, []),
    );
    const heads = [say("Up to"), say("Deals"), ...Object.values(NAMES)];
    const rows = stretches.map(({ to, count, won, hints, mistakes }) => {
      const cells = [
        numberText(count),
        shareText(won),
        hints === undefined ? "–" : shareText(hints),
        mistakes === undefined ? "–" : meanText(mistakes),
      ];
      return make("tr", {}, make("th", { scope: "row" }, dates.format(to)), ...cells.map((cell) => make("td", {}, cell)));
    });
    const head = make("tr", {}, ...heads.map((name) => make("th", { scope: "col" }, name)));
    redraw(this.#table, make("thead", {}, head), make("tbody", {}, ...rows));
  }
}

/** @param {Deal[]} deals */
function comparison(deals) {
  const judged = deals.filter((deal) => hintsWon(deal) !== undefined);
  if (!judged.length) return deals.length ? say("The hints have yet to play these deals.") : "";
  const won = judged.filter(({ entry }) => entry.win).length;
  const hints = judged.filter(hintsWon).length;
  return sayCount(
    "Of {count:,} deal, you won {won:,} and the hints win {hints:,}.",
    "Of the same {count:,} deals, you won {won:,} and the hints win {hints:,}.",
    judged.length,
    { won, hints },
  );
}

/** @param {Deal[]} deals */
function change(deals) {
  const half = Math.floor(deals.length / 2);
  const [early, late] = [deals.slice(0, half), deals.slice(half)].map((some) => stretchOf(some).mistakes);
  if (late === undefined) return say("None of your recent games has been reviewed.");
  const [before, now] = [early ?? 0, late].map(meanText);
  return early === undefined
    ? say("Lately you have made {now} a game.", { now })
    : say("{before} in the earlier half of these games, and {now} in the later.", { before, now });
}

/**
 * @param {string} title
 * @param {string} summary
 * @param {HTMLElement} drawing
 * @param {string[]} ends the first and last dates
 * @param {Series[]} legend
 */
function chart(title, summary, drawing, ends, legend) {
  const keys = legend.map((series) => make("span", { "data-series": series }, NAMES[series]));
  const dates = make("div", { class: "kd-ends" }, ...ends.map((end) => make("span", {}, end)));
  return make(
    "div",
    { class: "kd-trend" },
    make("div", { class: "kd-trend-head" }, make("h3", {}, title), make("div", { "aria-hidden": "true" }, ...keys)),
    note(summary),
    make("div", { "aria-hidden": "true" }, drawing, dates),
  );
}

/**
 * The lines stretch to any width, while their strokes and the words beside them keep their size.
 * @param {Stretch[]} stretches
 * @param {Series[]} lines
 * @param {number} top
 * @param {(value: number) => string} text
 */
function plot(stretches, lines, top, text) {
  const drawing = document.createElementNS(SVG, "svg");
  set(drawing, { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  for (const series of lines) {
    const points = stretches.map(({ [series]: value }, place) => {
      const across = 3 + (94 * place) / (stretches.length - 1);
      return value === undefined ? "" : `${across.toFixed(1)} ${(100 - (100 * value) / top).toFixed(1)}`;
    });
    const line = points.map((point, place) => point && (points[place - 1] ? "L" : "M") + point);
    const dots = points.map((point) => point && `M${point}h.01`);
    for (const steps of [line, dots]) {
      const path = drawing.appendChild(document.createElementNS(SVG, "path"));
      set(path, { d: steps.join(""), "data-series": series, "data-dots": steps === dots });
    }
  }
  const scale = make("div", {}, ...[top, top / 2, 0].map((value) => make("span", {}, text(value))));
  return make("div", { class: "kd-plot" }, scale, drawing);
}
