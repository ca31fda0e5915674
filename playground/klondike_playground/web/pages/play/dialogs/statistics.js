// The statistics sheet, with export, import and reset.

import { make } from "../../../shared/dom.js";
import { say, sayCount, sayIn, sentences } from "../../../shared/messages.js";
import { cannotSave } from "../../../store/storage.js";
import { clockText } from "../../../game/clock-text.js";
import { backupButtons } from "../../../game/backup-buttons.js";
import { savingTrouble } from "../../../store/saved-games.js";
import { settingsStore } from "../../../store/settings.js";
import { resetStatistics, summary } from "../../../store/statistics.js";
import { bestVegasScore, runningTotal, settleTotal } from "../../../store/vegas.js";
import { button, note, row, showDialog } from "../../../game/dialog.js";

/** @typedef {ReturnType<typeof summary> & {name: string, vegas?: number}} Column */
/** @typedef {[string, (column: Column) => string | number | undefined]} Row */

/** @type {Row[]} */
const ROWS = [
  [sayIn("games", "Played"), ({ played }) => played],
  [sayIn("games", "Won"), ({ won }) => won],
  [
    say("Share won"),
    ({ played, won }) =>
      played ? say("{share}%", { share: Math.round((100 * won) / played) }) : undefined,
  ],
  [say("Current streak"), ({ streak }) => streak],
  [say("Longest streak"), ({ longest }) => longest],
  [say("Best time"), ({ best }) => best && clockText(best.seconds)],
  [say("Fewest moves"), ({ best }) => best?.moves],
  [say("Best score"), ({ best }) => best?.score],
];
/** @type {Row} */
const VEGAS_ROW = [say("Best Vegas score"), ({ vegas }) => vegas];

/** @param {Column[]} columns */
function tableOf(columns) {
  const heads = columns.map(({ name }) => make("th", { scope: "col" }, name));
  const hasVegas = columns.some(({ vegas }) => vegas !== undefined);
  const rows = (hasVegas ? [...ROWS, VEGAS_ROW] : ROWS).map(([name, figure]) => {
    const cells = columns.map((column) => make("td", {}, String(figure(column) ?? "–")));
    return make("tr", {}, make("th", { scope: "row" }, name), ...cells);
  });
  const head = make("thead", {}, make("tr", {}, make("td"), ...heads));
  return make("table", {}, head, make("tbody", {}, ...rows));
}

/**
 * A table of the two modes, and one of the other variants once they have been played.
 * @param {import("../../../shared/protocol.js").VariantRecord[]} variants
 */
function tablesOf(variants) {
  const columns = variants.map((each) => ({
    ...each,
    ...summary(each.id),
    vegas: bestVegasScore(each.id),
  }));
  const modes = columns.filter(({ isMode }) => isMode);
  const others = columns.filter(({ isMode, played }) => !isMode && played);
  return (others.length ? [modes, others] : [modes]).map(tableOf);
}

/**
 * @param {import("../../../shared/protocol.js").VariantRecord[]} variants
 * @param {AbortSignal} signal
 */
export function showStatistics(variants, signal) {
  const tables = make("div");
  const total = make("p");
  const told = note(
    sentences(
      say("Each deal counts once, from its first move."),
      say("An export holds your games, settings and practice progress."),
    ),
  );
  told.setAttribute("aria-live", "polite");
  const refresh = (text = "") => {
    tables.replaceChildren(...tablesOf(variants));
    const vegas = runningTotal();
    total.hidden = afresh.hidden = !vegas.deals;
    total.textContent = sayCount(
      "Vegas total: {total} from {count} deal.",
      "Vegas total: {total} from {count} deals.",
      vegas.deals,
      { total: vegas.total },
    );
    const trouble = savingTrouble() || settingsStore.trouble;
    if (text) told.textContent = sentences(text, cannotSave(trouble));
  };

  /** @type {(text: string, ...answers: HTMLElement[]) => void} */
  const ask = (text, ...answers) => {
    usual.hidden = answers.length > 0;
    confirm.hidden = !usual.hidden;
    confirm.replaceChildren(...answers);
    (answers.at(-1) ?? reset).focus();
    refresh(text);
  };
  const reset = button(sayIn("statistics", "Reset"), () =>
    ask(
      say("Erase all your statistics for good?"),
      button(say("Erase them"), async () => {
        await resetStatistics();
        ask(say("Your statistics have been reset."));
      }),
      button(say("Keep them"), () => ask(say("Your statistics are kept."))),
    ),
  );
  const afresh = button(say("Start a new total"), () =>
    ask(
      say("Set the Vegas total back to zero?"),
      button(say("Start from zero"), async () => {
        await settleTotal();
        ask(say("The total starts again with your next Vegas deal."));
      }),
      button(say("Keep it"), () => ask(say("Your total is kept."))),
    ),
  );
  const usual = row(
    ...backupButtons(refresh, (fault) => (told.textContent = fault)),
    reset,
    afresh,
  );
  const confirm = row();
  confirm.hidden = true;

  refresh();
  const parts = [tables, make("div", {}, total, told, usual, confirm)];
  showDialog(say("Statistics"), parts, signal).classList.add("kd-halves");
}
