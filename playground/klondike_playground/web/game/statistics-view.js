// The statistics, as tables.

import { html } from "lit-html";

import { say, sayCount, sayIn } from "../shared/messages.js";
import { answer, button, row } from "../shared/view.js";
import { clockText } from "./clock-text.js";

/** @typedef {import("./statistics.js").Statistics} Statistics */
/** @typedef {import("./statistics.js").Column} Column */
/** @typedef {[string, (column: Column) => string | number | undefined]} Row */

/** @type {Row[]} */
const ROWS = [
  [sayIn("games", "Played"), ({ played }) => played],
  [sayIn("games", "Won"), ({ won }) => won],
  [say("Share won"), ({ played, won }) => (played ? say("{share}%", { share: Math.round((100 * won) / played) }) : undefined)],
  [say("Current streak"), ({ streak }) => streak],
  [say("Longest streak"), ({ longest }) => longest],
  [say("Best time"), ({ best }) => best && clockText(best.seconds)],
  [say("Fewest moves"), ({ best }) => best?.moves],
  [say("Best score"), ({ best }) => best?.score],
];
/** @type {Row} */
const VEGAS_ROW = [say("Best Vegas score"), ({ vegas }) => vegas];

/**
 * A table of the two modes, and one of the other variants once they have been played.
 * @param {Statistics} statistics
 * @param {unknown} [more] buttons to go beside its own
 */
export function statisticsView(statistics, more) {
  const { columns, vegas, told } = statistics;
  const others = columns.filter(({ isMode, played }) => !isMode && played);
  const { deals, total } = vegas;
  const sum = sayCount("Vegas total: {total} from {count} deal.", "Vegas total: {total} from {count} deals.", deals, { total });
  return html`<div>${table(columns.filter(({ isMode }) => isMode))} ${others.length ? table(others) : ""}</div>
    <div class="kd-erasure">
      ${deals ? html`<p>${sum}</p>` : ""} ${answer(told || say("Each deal counts once, from its first move."))} ${buttons(statistics, more)}
    </div>`;
}

/** @param {Column[]} columns */
function table(columns) {
  const hasVegas = columns.some(({ vegas }) => vegas !== undefined);
  const rows = (hasVegas ? [...ROWS, VEGAS_ROW] : ROWS).map(
    ([name, figure]) => html`<tr><th scope="row">${name}</th>${columns.map((each) => html`<td>${figure(each) ?? "–"}</td>`)}</tr>`,
  );
  return html`<table class="kd-figures">
    <thead><tr><td></td>${columns.map(({ name }) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

/** @type {(statistics: Statistics, more: unknown) => unknown} */
function buttons(statistics, more) {
  const { asked, vegas } = statistics;
  return html`<div class="kd-buttons" ?hidden=${asked}>
      ${more} ${button(sayIn("statistics", "Reset"), () => statistics.ask("statistics"), { kind: "kd-reset" })}
      ${vegas.deals ? button(say("Start a new total"), () => statistics.ask("total")) : ""}
    </div>
    ${asked && row(button(asked.yes, () => statistics.answer(true)), button(asked.no, () => statistics.answer(false)))}`;
}
