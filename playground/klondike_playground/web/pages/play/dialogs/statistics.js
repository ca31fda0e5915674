// The statistics sheet, with export, import and reset.

import { make } from "../../../board/dom.js";
import { clockText } from "../clock.js";
import {
  exportStatistics,
  importStatistics,
  MAX_IMPORT_BYTES,
  resetStatistics,
  statisticsStore,
  summary,
} from "../../../store/statistics.js";
import { button, download, note, row, showDialog } from "../../game/dialog.js";

/** @type {Record<string, (mode: ReturnType<typeof summary>) => string | number | undefined>} */
const ROWS = {
  Played: ({ played }) => played,
  Won: ({ won }) => won,
  "Share won": ({ played, won }) => (played ? `${Math.round((100 * won) / played)}%` : undefined),
  "Current streak": ({ streak }) => streak,
  "Longest streak": ({ longest }) => longest,
  "Best time": ({ best }) => best && clockText(best.seconds),
  "Fewest moves": ({ best }) => best?.moves,
  "Best score": ({ best }) => best?.score,
};

/**
 * @param {string} current the tally of the game on the table
 * @param {AbortSignal} signal
 */
export function showStatistics(current, signal) {
  const body = make("tbody");
  const told = note("Each deal counts once, from its first move.");
  told.setAttribute("aria-live", "polite");
  const refresh = (text = "") => {
    const modes = ["draw1", "draw3"].map((mode) => summary(mode, current));
    const rows = Object.entries(ROWS).map(([name, figure]) => {
      const cells = modes.map((mode) => make("td", {}, String(figure(mode) ?? "–")));
      return make("tr", {}, make("th", { scope: "row" }, name), ...cells);
    });
    body.replaceChildren(...rows);
    const { trouble } = statisticsStore;
    const unsaved = trouble && ` Cannot save: this browser’s storage is ${trouble}.`;
    if (text) told.textContent = text + unsaved;
  };

  const picker = make("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    try {
      if (file.size > MAX_IMPORT_BYTES) {
        throw new Error(`That file is too large: the limit is ${MAX_IMPORT_BYTES / 1e6} MB.`);
      }
      const added = importStatistics(await file.text());
      refresh(`Imported: ${added} ${added === 1 ? "game was" : "games were"} new here.`);
    } catch (error) {
      told.textContent = `${Object(error).message} Nothing was changed.`;
    }
    picker.value = "";
  });

  /** @type {(isAsking: boolean, text: string) => void} */
  const ask = (isAsking, text) => {
    usual.hidden = isAsking;
    confirm.hidden = !isAsking;
    (isAsking ? keep : reset).focus();
    refresh(text);
  };
  const reset = button("Reset", () => ask(true, "Erase the statistics of both modes for good?"));
  const keep = button("Keep them", () => ask(false, "Your statistics are kept."));
  const erase = button("Erase them", () => {
    resetStatistics();
    ask(false, "Your statistics have been reset.");
  });
  const usual = row(
    button("Export", () => download("klondike-statistics.json", exportStatistics())),
    button("Import", () => picker.click()),
    reset,
  );
  const confirm = row(erase, keep);
  confirm.hidden = true;

  const heads = ["Draw 1", "Draw 3"].map((name) => make("th", { scope: "col" }, name));
  const table = make("table", {}, make("thead", {}, make("tr", {}, make("td"), ...heads)), body);
  refresh();
  const parts = [make("div", {}, table), make("div", {}, told, usual, confirm, picker)];
  showDialog("Statistics", parts, signal).classList.add("kd-halves");
}
