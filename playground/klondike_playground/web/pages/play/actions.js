// Play's buttons that fetch a sheet on demand, or lead to another page.

import { say } from "../../shared/messages.js";
import { savedGame } from "../../store/saved-games.js";
import { visit } from "../../game/arrival.js";

/** @typedef {import("../../game/whole-game.js").WholeGame} WholeGame */
/** @typedef {import("../../game/arrival.js").PageSettings} PageSettings */

/** @param {WholeGame} game */
const tellNotArrived = ({ status }) =>
  status.tell(say("Part of this page did not arrive. Check your connection, and reload it."), "warn");

/**
 * @param {WholeGame} game
 * @param {AbortSignal} signal
 */
export function openSettings(game, signal) {
  return import("./dialogs/settings.js").then(
    ({ showSettings }) => signal.aborted || showSettings(signal),
    () => tellNotArrived(game),
  );
}

/**
 * @param {WholeGame} game
 * @param {PageSettings} settings
 * @param {AbortSignal} signal
 */
export async function openStatistics({ status }, { variants }, signal) {
  const sheet = await import("./dialogs/statistics.js").catch(() =>
    status.tell(say("The statistics could not be loaded. Check your connection and reload the page."), "warn"),
  );
  // A second press while it loads must not open it twice.
  if (signal.aborted || document.querySelector("dialog[open]")) return;
  sheet?.showStatistics(variants, signal);
}

/**
 * A daily deal that has been won has a result to share.
 * @param {WholeGame} game
 * @param {import("../../store/game-record.js").SavedGame} record
 * @param {PageSettings} settings
 * @param {AbortSignal} signal
 */
export function offerDailyResult(game, record, { links, variants }, signal) {
  const { daily, dailyWon, countsAs, state } = savedGame(record.key) ?? record;
  const mode = variants.find(({ id }) => countsAs.startsWith(`${id}:`));
  if (!daily || !dailyWon || !mode || state !== "won") return;
  const share = () =>
    import("../../game/daily-result.js").then(
      ({ showDailyResult }) => signal.aborted || showDailyResult(daily, mode, links, signal),
      () => tellNotArrived(game),
    );
  game.offers.stand([say("Share result"), share]);
}

/**
 * @param {WholeGame} game
 * @param {import("../../game/arrival.js").Game} facts
 * @param {PageSettings["links"]} links
 */
export async function visitAnalysis(game, facts, links) {
  const { now } = await game.share(facts);
  visit(`${links.analyse}?${now}`);
}

/**
 * A link to the position may leave the moves out, and a review needs them all.
 * @param {WholeGame} game
 * @param {import("../../game/arrival.js").Game} facts
 * @param {PageSettings["links"]} links
 */
export async function visitReview(game, facts, links) {
  const { start } = await game.share(facts);
  const { moves, undone } = game.session;
  visit(`${links.analyse}?${start}&moves=${moves.length ? moves : undone}#review`);
}
