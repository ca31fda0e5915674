// A won game's result, inside a wreath of its cards.

import { html } from "lit-html";

import { clockText } from "../../../game/clock-text.js";
import { say, sayCount } from "../../../shared/messages.js";
import { preferences } from "../../../store/settings.js";
import { summary } from "../../../store/statistics.js";

/** @typedef {import("../../../store/game-record.js").Win} Win */
/** @typedef {import("../../../shared/protocol.js").GameRecord} Game */
/** @typedef {"counted" | "uncounted" | "earlier"} Kind */

/**
 * @param {Game} game
 * @param {Win} win
 * @param {Kind} kind
 * @param {(string | undefined)[]} cards
 * @param {string} [outcome] against a friend, which takes the place of any other remark
 */
export function winView(game, win, kind, cards, outcome) {
  const time = clockText(win.seconds);
  const length =
    preferences().clock === "on"
      ? sayCount("{count} move in {time}", "{count} moves in {time}", win.moves, { time })
      : sayCount("{count} move", "{count} moves", win.moves);
  return html`<div class="kd-win">
    <div class="kd-wreath" aria-hidden="true">
      ${cards.map((card, at) => html`<div class="kd-card" data-peek=${card} style="--turn: ${at / cards.length}turn"></div>`)}
    </div>
    <div class="kd-triumph">
      <h2>${say("You won!")}</h2>
      ${game.scoring === "none" ? "" : html`<p>${say("Score {score}", { score: win.score ?? 0 })}</p>`}
      <p>${length}</p>
      <p>${outcome ?? (kind === "earlier" ? "" : remark(game, win, kind === "counted"))}</p>
    </div>
  </div>`;
}

/** @type {(game: Game, win: Win, isCounted: boolean) => string} */
function remark({ countsAs, scoring }, win, isCounted) {
  if (!isCounted) return countsAs ? say("Already counted") : say("Not counted");
  const { won, streak, best } = summary(countsAs.split(":")[0]);
  if (won === 1) return say("Your first win");
  if (win.seconds === best?.seconds && preferences().clock === "on") return say("Your best time");
  if (win.moves === best?.moves) return say("Your fewest moves");
  if (!scoring && win.score === best?.score) return say("Your best score");
  return streak > 1
    ? sayCount("{count} win in a row", "{count} wins in a row", streak)
    : say("Win number {number}", { number: won });
}
