// The statistics sheet.

import { html } from "lit-html";

import { backupButtons } from "../../../game/backup-buttons.js";
import { clockText } from "../../../game/clock-text.js";
import { say, sayCount, sayIn, sentences } from "../../../shared/messages.js";
import { answer, button, row } from "../../../shared/view.js";
import { summary } from "../../../store/statistics.js";
import { bestVegasScore, runningTotal } from "../../../store/vegas.js";

/** @typedef {import("../statistics.js").StatisticsSheet} Sheet */
/** @typedef {ReturnType<typeof summary> & {name: string, vegas?: number}} Column */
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

const ABOUT = sentences(
  say("Each deal counts once, from its first move."),
  say("An export holds your games, settings and practice progress."),
);

/**
 * A table of the two modes, and one of the other variants once they have been played.
 * @param {Sheet} sheet
 * @param {import("../../../shared/dialog.js").Dialog} dialog
 */
export function statisticsView(sheet, { told, tell }) {
  const columns = sheet.variants.map((each) => ({ ...each, ...summary(each.id), vegas: bestVegasScore(each.id) }));
  const others = columns.filter(({ isMode, played }) => !isMode && played);
  const { deals, total } = runningTotal();
  const sum = sayCount("Vegas total: {total} from {count} deal.", "Vegas total: {total} from {count} deals.", deals, { total });
  return html`<div>${table(columns.filter(({ isMode }) => isMode))} ${others.length ? table(others) : ""}</div>
    <div>${deals ? html`<p>${sum}</p>` : ""} ${answer(told || ABOUT)} ${buttons(sheet, tell, deals > 0)}</div>`;
}

/** @param {Column[]} columns */
function table(columns) {
  const hasVegas = columns.some(({ vegas }) => vegas !== undefined);
  const rows = (hasVegas ? [...ROWS, VEGAS_ROW] : ROWS).map(
    ([name, figure]) => html`<tr><th scope="row">${name}</th>${columns.map((each) => html`<td>${figure(each) ?? "–"}</td>`)}</tr>`,
  );
  return html`<table>
    <thead><tr><td></td>${columns.map(({ name }) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

/** @type {(sheet: Sheet, tell: (text: string) => void, hasTotal: boolean) => unknown} */
function buttons(sheet, tell, hasTotal) {
  const { asked } = sheet;
  return html`<div class="kd-buttons" ?hidden=${asked}>
      ${backupButtons(tell, sheet.signal)}
      ${button(sayIn("statistics", "Reset"), () => sheet.ask("statistics"), { kind: "kd-reset" })}
      ${hasTotal ? button(say("Start a new total"), () => sheet.ask("total")) : ""}
    </div>
    ${asked && row(button(asked.yes, () => sheet.answer(true)), button(asked.no, () => sheet.answer(false)))}`;
}
