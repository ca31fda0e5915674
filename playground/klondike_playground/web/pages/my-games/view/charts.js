// The trends, as two small line charts and as a table of the same figures.

import { html, svg } from "lit-html";

import { numberText, shareText, timeFormat } from "../../../game/formats.js";
import { say, sayCount, sentences } from "../../../shared/messages.js";
import { note } from "../../../shared/view.js";
import { DEALS_FOR_A_TREND, hintsWon, stretchesOf, stretchOf } from "../trends.js";

/** @typedef {import("../trends.js").Deal} Deal */
/** @typedef {import("../trends.js").Stretch} Stretch */
/** @typedef {"won" | "hints" | "mistakes"} Series */

const NAMES = { won: say("You"), hints: say("Hints"), mistakes: say("Mistakes") };

/** @param {number} mean */
const meanText = (mean) => numberText(mean, { maximumFractionDigits: 1 });

/** @param {import("../games-page.js").GamesPage} page */
export function charts(page) {
  const deals = page.recent;
  const lacking = DEALS_FOR_A_TREND - deals.length;
  if (lacking > 0) {
    const wait = sayCount(
      "Finish {count} more deal, and charts of your progress appear here.",
      "Finish {count} more deals, and charts of your progress appear here.",
      lacking,
    );
    return note(sentences(comparison(deals), wait));
  }
  const stretches = stretchesOf(deals);
  const [{ from }, { to }] = [stretches[0], stretches[stretches.length - 1]];
  const isLong = new Date(from).getFullYear() !== new Date(to).getFullYear();
  const dates = timeFormat({ day: "numeric", month: "short", year: isLong ? "numeric" : undefined });
  const ends = [dates.format(from), dates.format(to)];
  const most = 2 * Math.ceil(Math.max(1, ...stretches.map(({ mistakes = 0 }) => mistakes)) / 2);
  return html`
    ${chart(say("Share won"), comparison(deals), plot(stretches, ["hints", "won"], 1, shareText), ends, ["won", "hints"])}
    ${chart(say("Mistakes a game"), change(deals), plot(stretches, ["mistakes"], most, meanText), ends, [])}
    <div class="kd-buttons">
      <button type="button" aria-expanded=${page.showsFigures} @click=${() => page.toggleFigures()}>${say("The figures as a table")}</button>
    </div>
    ${page.showsFigures ? table(stretches, dates) : ""}`;
}

/**
 * @param {Stretch[]} stretches
 * @param {Intl.DateTimeFormat} dates
 */
function table(stretches, dates) {
  const heads = [say("Up to"), say("Deals"), ...Object.values(NAMES)];
  const rows = stretches.map(
    ({ to, count, won, hints, mistakes }) =>
      html`<tr>
        <th scope="row">${dates.format(to)}</th>
        <td>${numberText(count)}</td>
        <td>${shareText(won)}</td>
        <td>${hints === undefined ? "–" : shareText(hints)}</td>
        <td>${mistakes === undefined ? "–" : meanText(mistakes)}</td>
      </tr>`,
  );
  return html`<table class="kd-table-of-figures">
    <thead><tr>${heads.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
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
 * @param {unknown} drawing
 * @param {string[]} ends the first and last dates
 * @param {Series[]} legend
 */
function chart(title, summary, drawing, ends, legend) {
  return html`<div class="kd-trend">
    <div class="kd-trend-head">
      <h3>${title}</h3>
      <div aria-hidden="true">${legend.map((series) => html`<span data-series=${series}>${NAMES[series]}</span>`)}</div>
    </div>
    ${note(summary)}
    <div aria-hidden="true">${drawing}<div class="kd-ends">${ends.map((end) => html`<span>${end}</span>`)}</div></div>
  </div>`;
}

/**
 * The lines stretch to any width, while their strokes and the words beside them keep their size.
 * @param {Stretch[]} stretches
 * @param {Series[]} lines
 * @param {number} top
 * @param {(value: number) => string} text
 */
function plot(stretches, lines, top, text) {
  const paths = lines.map((series) => {
    const points = stretches.map(({ [series]: value }, place) => {
      const across = 3 + (94 * place) / (stretches.length - 1);
      return value === undefined ? "" : `${across.toFixed(1)} ${(100 - (100 * value) / top).toFixed(1)}`;
    });
    const line = points.map((point, place) => point && (points[place - 1] ? "L" : "M") + point);
    const dots = points.map((point) => point && `M${point}h.01`);
    return svg`<path d=${line.join("")} data-series=${series} /><path d=${dots.join("")} data-series=${series} data-dots />`;
  });
  return html`<div class="kd-plot">
    <div>${[top, top / 2, 0].map((value) => html`<span>${text(value)}</span>`)}</div>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">${paths}</svg>
  </div>`;
}
