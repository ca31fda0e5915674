// Export and Import.

import { make } from "../shared/dom.js";
import { say, sayCount, sentences } from "../shared/messages.js";
import { exportAll, importAll } from "../store/backup.js";
import { attempts } from "../store/puzzles.js";
import { button, download } from "./dialog.js";

/**
 * @param {(news: string) => void} imported
 * @param {(fault: string) => void} refused
 */
export function backupButtons(imported, refused) {
  const picker = make("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    try {
      const before = attempts().length;
      const added = await importAll(file);
      const games = sayCount("Imported: {count} game was new here.", "Imported: {count} games were new here.", added);
      const tries = attempts().length - before;
      const puzzles = sayCount("{count} try at a puzzle was added.", "{count} tries at puzzles were added.", tries);
      imported(sentences(games, tries > 0 && puzzles));
    } catch (error) {
      refused(sentences(Object(error).message, say("Nothing was changed.")));
    }
    picker.value = "";
  });
  return [
    button(say("Export"), () => download("klondike.json", exportAll())),
    button(say("Import"), () => picker.click()),
    picker,
  ];
}
