// Export and Import.

import { make } from "../../board/dom.js";
import { say, sayCount, sentences } from "../../board/messages.js";
import { exportAll, importAll } from "../../store/backup.js";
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
      const added = await importAll(file);
      imported(
        sayCount("Imported: {count} game was new here.", "Imported: {count} games were new here.", added),
      );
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
