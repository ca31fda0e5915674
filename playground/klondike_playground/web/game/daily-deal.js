// What can be said of a daily deal without the engine.

import { say } from "../shared/messages.js";
import { weekday } from "../store/days.js";
import { savedGames } from "../store/saved-games.js";
import { preferences } from "../store/settings.js";

/** @typedef {import("../shared/protocol.js").VariantRecord} Variant */

/** @type {(date: string, mode: Variant) => string} */
export const dailyQuery = (date, mode) =>
  `?daily=${date}&draw=${mode.draw}${mode.isMode ? "" : `&passes=${mode.passes ?? "unlimited"}`}`;

/** @type {Record<string, string>} */
const GRADES = { easy: say("Easy"), medium: say("Medium"), hard: say("Hard") };

/**
 * How hard a date's deal is, if it was chosen by its grade.
 * @param {string} date
 * @param {Variant} mode
 * @param {import("../shared/protocol.js").RecordSettings} settings
 */
export const dailyGrade = (date, mode, { week, gradedFrom }) => (date < gradedFrom[mode.id] ? "" : GRADES[week[weekday(date)]]);

/**
 * The mode of the player's last daily game, or else of their next deal.
 * @param {Variant[]} variants
 */
export function usualDaily(variants) {
  const modes = variants.filter(({ hasDaily }) => hasDaily);
  const [last] = savedGames().filter(({ daily }) => daily).sort((a, b) => b.openedAt - a.openedAt);
  const { draw, passes3 } = preferences();
  return (
    modes.find(({ id }) => last?.countsAs.startsWith(`${id}:`)) ??
    modes.find((each) => each.draw === 3 && draw === "3" && String(each.passes ?? "unlimited") === passes3) ??
    modes[0]
  );
}
