// Export and Import.

import { html } from "lit-html";

import { say, sayCount, sentences } from "../shared/messages.js";
import { button } from "../shared/view.js";
import { exportAll, importAll } from "../store/backup.js";
import { askToPersist } from "../store/notices.js";
import { cannotSave } from "../store/storage.js";
import { handOver } from "./hand-over.js";

/** @typedef {(text: string, tone: "good" | "warn" | "wait") => void} Tell */

/**
 * @param {Tell} tell
 * @param {AbortSignal} signal
 */
export function backupButtons(tell, signal) {
  /** @param {any} event */
  const choose = ({ currentTarget }) => currentTarget.nextElementSibling.click();
  /** @param {{target: HTMLInputElement}} event */
  const chosen = ({ target }) => {
    const [file] = target.files ?? [];
    if (file) void importFile(file, tell).finally(() => (target.value = ""));
  };
  return html`${button(say("Export"), () => exportFile(tell, signal))} ${button(say("Import"), choose)}
    <input type="file" accept=".json,application/json" hidden @change=${chosen} />`;
}

/**
 * @param {Tell} tell
 * @param {AbortSignal} signal
 */
export async function exportFile(tell, signal) {
  try {
    await handOver(await exportAll(), signal);
  } catch (error) {
    tell(sentences(Object(error).message, say("Nothing was exported.")), "warn");
  }
}

/**
 * @param {File} file
 * @param {Tell} tell
 */
async function importFile(file, tell) {
  tell(say("Importing…"), "wait");
  try {
    const { games, tries, hasPosition, trouble } = await importAll(file);
    askToPersist();
    const news = sentences(
      sayCount("Imported: {count} game was new here.", "Imported: {count} games were new here.", games),
      tries > 0 && sayCount("{count} try at a puzzle was added.", "{count} tries at puzzles were added.", tries),
      hasPosition && !trouble && say("The file’s position is now in the editor."),
      trouble && say("The rest of the file was not stored."),
      cannotSave(trouble),
    );
    tell(news, trouble ? "warn" : "good");
  } catch (error) {
    tell(sentences(Object(error).message, say("Nothing was changed.")), "warn");
  }
}
