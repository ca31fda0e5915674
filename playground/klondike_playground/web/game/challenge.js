// A win, shared as a link for a friend to beat.

import { say, sayCount, sentences } from "../shared/messages.js";
import { factsOf } from "../store/game-record.js";
import { engine } from "../worker/client.js";
import { showDailyResult } from "./daily-result.js";
import { nameOf, rulesOf } from "./game-name.js";
import { helpText, markOf, markQuery, markToBeat } from "./mark.js";
import { showResult } from "./result-sheet.js";

/** @typedef {import("../store/game-record.js").SavedGame} SavedGame */
/** @typedef {import("../shared/protocol.js").SiteSettings} Settings */

/**
 * Share a won game. The first win of a daily deal goes as that day's result.
 * @param {SavedGame} game
 * @param {Settings} settings
 * @param {AbortSignal} signal
 */
export async function shareWin(game, { links, variants }, signal) {
  const { variant } = rulesOf(game, variants);
  if (game.daily && variant && showDailyResult(game.daily, variant, links, signal, game.key)) return;
  const mark = markOf(game);
  const reply = await engine.ask({ do: "share", game: { ...factsOf(game), moves: "", undone: "" } }, { signal }).catch(() => {});
  if (!mark || !reply) return;
  const theirs = markToBeat(game);
  const lines = [
    say("Can you beat me at Klondike?"),
    nameOf(game, variants),
    sentences(sayCount("Won in {count} move.", "Won in {count} moves.", mark.moves), helpText(mark)),
    theirs && say("The number to beat was {moves}.", { moves: theirs.moves }),
    `${links.play ?? location.origin + location.pathname}?${reply.start}${markQuery(mark)}`,
  ];
  const spelt = say("It gives away no move. This deal has no number, so the link has to list its cards.");
  showResult(lines, signal, { about: game.deal ? undefined : spelt });
}

/** The words on the button for `shareWin`. @param {SavedGame} game */
export function shareLabel(game) {
  if (markToBeat(game)) return say("Send yours back");
  return game.dailyWon ? say("Share result") : say("Challenge a friend");
}
