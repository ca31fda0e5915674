// For a site without My games: its statistics as a sheet, with export and import.

import { backupButtons } from "../../game/backup-buttons.js";
import { Statistics } from "../../game/statistics.js";
import { statisticsView } from "../../game/statistics-view.js";
import { Dialog } from "../../shared/dialog.js";
import { say } from "../../shared/messages.js";

/**
 * @param {import("../../shared/protocol.js").VariantRecord[]} variants
 * @param {AbortSignal} signal
 */
export function showStatistics(variants, signal) {
  const statistics = new Statistics(variants, () => dialog.redraw());
  statistics.count();
  /** @type {Dialog} */
  const dialog = new Dialog(say("Statistics"), () => statisticsView(statistics, backupButtons(statistics.tell, signal)), signal);
  dialog.element.classList.add("kd-halves");
}
