// The statistics sheet, with export, import and reset.

import { make } from "../../../board/dom.js";
import { say, sayCount, sayIn, sentences } from "../../../board/messages.js";
import { cannotSave } from "../../../store/storage.js";
import { clockText } from "../clock.js";
import { exportAll, importAll } from "../../../store/backup.js";
import { savingTrouble } from "../../../store/saved-games.js";
import { settingsStore } from "../../../store/settings.js";
import { resetStatistics, summary } from "../../../store/statistics.js";
import { button, download, note, row, showDialog } from "../../game/dialog.js";

/** @type {[string, (mode: ReturnType<typeof summary>) => string | number | undefined][]} */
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

/**
 * @param {import("../../../board/protocol.js").VariantRecord[]} variants
 * @param {AbortSignal} signal
 */
export function showStatistics(variants, signal) {
  const body = make("tbody");
  const told = note(
    sentences(
      say("Each deal counts once, from its first move."),
      say("An export holds your games, settings and practice progress."),
    ),
  );
  told.setAttribute("aria-live", "polite");
  const refresh = (text = "") => {
    const modes = variants.slice(0, 2).map(({ id }) => summary(id));
    const rows = ROWS.map(([name, figure]) => {
      const cells = modes.map((mode) => make("td", {}, String(figure(mode) ?? "–")));
      return make("tr", {}, make("th", { scope: "row" }, name), ...cells);
    });
    body.replaceChildren(...rows);
    const trouble = savingTrouble() || settingsStore.trouble;
    if (text) told.textContent = sentences(text, cannotSave(trouble));
  };

  const picker = make("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    try {
      const added = await importAll(file);
      refresh(
        sayCount(
          "Imported: {count} game was new here.",
          "Imported: {count} games were new here.",
          added,
        ),
      );
    } catch (error) {
      told.textContent = sentences(Object(error).message, say("Nothing was changed."));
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
  const reset = button(sayIn("statistics", "Reset"), () =>
    ask(true, say("Erase the statistics of both modes for good?")),
  );
  const keep = button(say("Keep them"), () => ask(false, say("Your statistics are kept.")));
  const erase = button(say("Erase them"), async () => {
    await resetStatistics();
    ask(false, say("Your statistics have been reset."));
  });
  const usual = row(
    button(say("Export"), () => download("klondike.json", exportAll())),
    button(say("Import"), () => picker.click()),
    reset,
  );
  const confirm = row(erase, keep);
  confirm.hidden = true;

  const heads = variants.slice(0, 2).map(({ name }) => make("th", { scope: "col" }, name));
  const table = make("table", {}, make("thead", {}, make("tr", {}, make("td"), ...heads)), body);
  refresh();
  const parts = [make("div", {}, table), make("div", {}, told, usual, confirm, picker)];
  showDialog(say("Statistics"), parts, signal).classList.add("kd-halves");
}
