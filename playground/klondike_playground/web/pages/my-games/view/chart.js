// The chance given up in each game, as bars. The list of games has the same figures in words.

import { html } from "lit-html";

import { shareText } from "../../../game/formats.js";
import { say, sayCount } from "../../../shared/messages.js";
import { note } from "../../../shared/view.js";
import { resultOf } from "../../../store/result.js";
import { GAMES_FOR_A_TREND, givenUp, meanGivenUp } from "../trends.js";

/** @typedef {import("../trends.js").Reviewed} Reviewed */

/** The scale ends on a multiple of this. */
const SCALE_STEP = 0.2;

/** @param {Reviewed[]} games oldest first */
export function chart(games) {
  if (!games.length) return note(say("Once a game is reviewed, a bar here shows how much of your chance of winning your moves gave up."));
  const top = SCALE_STEP * Math.max(1, ...games.map(({ kept }) => Math.ceil(givenUp(kept) / SCALE_STEP)));
  const bars = games.map(
    ({ game, kept }) => html`<i data-result=${resultOf(game).outcome} style="--share: ${(givenUp(kept) / top).toFixed(3)}"></i>`,
  );
  return html`<div class="kd-trend">
    ${note(say("Each bar is a game: how much of your chance of winning your moves gave up. Lower is better."))}
    <div aria-hidden="true">
      <div class="kd-plot">
        <div>${[top, top / 2, 0].map((value) => html`<span>${shareText(value)}</span>`)}</div>
        <div class="kd-bars">${bars}</div>
      </div>
      <div class="kd-key">
        <span><i data-result="won"></i>${say("Won")}</span><span><i></i>${say("Not won")}</span>
        <span>${say("Latest on the right")}</span>
      </div>
    </div>
    <p>${summary(games)}</p>
  </div>`;
}

/** @param {Reviewed[]} games */
function summary(games) {
  if (games.length < GAMES_FOR_A_TREND) {
    const share = shareText(meanGivenUp(games));
    return sayCount("You gave up {share} in this game.", "On average you gave up {share} in these {count} games.", games.length, { share });
  }
  const half = Math.floor(games.length / 2);
  const [before, now] = [games.slice(-2 * half, -half), games.slice(-half)].map((some) => shareText(meanGivenUp(some)));
  return say("On average you gave up {now} in your last {half} games, and {before} in the {half} before.", { now, before, half });
}
