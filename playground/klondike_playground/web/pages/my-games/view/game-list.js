// The list of games, newest first. Only the rows that have been asked for are drawn.

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

import { clockText } from "../../../game/clock-text.js";
import { dateText, timeFormat } from "../../../game/formats.js";
import { nameOf, rulesOf } from "../../../game/game-name.js";
import { linkTo } from "../../../game/records-page.js";
import { say, sayCount, sentences } from "../../../shared/messages.js";
import { answer, button, note, row } from "../../../shared/view.js";
import { reviewOf } from "../../../store/game-record.js";
import { resultOf } from "../../../store/result.js";

/** @typedef {import("../../../store/game-record.js").SavedGame} SavedGame */
/** @typedef {import("../games-page.js").GamesPage} Page */

/** Release 1.0 kept no time with a game. Those made up for it may lie in 1970. */
const FIRST_TIME = Date.UTC(1971, 0);
const LAST_TIME = Date.UTC(9000, 0);
const TIMES = timeFormat({ dateStyle: "medium", timeStyle: "short" });
const OUTCOMES = { won: say("Won"), unwon: say("Not won"), solver: say("Solver played"), damaged: say("Damaged") };

/** @param {Page} page */
export function gameList(page) {
  const { games, rowsShown, settings } = page;
  const count = sayCount("{count:,} game", "{count:,} games", games.length);
  return html`<div class="kd-form">
    ${answer(games.length ? count : say("None of your games fits these choices."))}
    <ol class="kd-games">${repeat(games.slice(0, rowsShown), ({ key }) => key, (game) => item(game, settings))}</ol>
    ${games.length > rowsShown ? row(button(say("Show older games"), () => page.showOlder())) : ""}
  </div>`;
}

/**
 * @param {SavedGame} game
 * @param {Page["settings"]} settings
 */
function item(game, settings) {
  const { outcome } = resultOf(game);
  const isDated = game.movedAt > FIRST_TIME && game.movedAt < LAST_TIME;
  return html`<li tabindex="-1">
    <div>
      <h3>${nameOf(game, settings.variants)}</h3><span class="kd-badge" data-result=${outcome}>${OUTCOMES[outcome]}</span>
      ${isDated ? note(TIMES.format(game.movedAt)) : ""} ${note(details(game))}
    </div>
    ${row(game.state === "damaged" ? "" : actions(game, settings))}
  </li>`;
}

/** @param {SavedGame} game */
function details(game) {
  const { seconds, moves } = resultOf(game);
  const mistakes = reviewOf(game)?.mistakes.length;
  return sentences(
    game.daily && say("The daily deal of {date}.", { date: dateText(game.daily, { dateStyle: "medium" }) }),
    Boolean(moves || game.start) &&
      sayCount("{count} move in {time}.", "{count} moves in {time}.", moves, { time: clockText(seconds) }),
    !game.start && say("Its moves were not kept."),
    game.hints > 0 && sayCount("{count} hint.", "{count} hints.", game.hints),
    mistakes ? sayCount("{count} mistake.", "{count} mistakes.", mistakes) : mistakes === 0 && say("No mistakes."),
    game.byHints && (game.byHints.won ? say("The hints win it.") : say("The hints lose it.")),
  );
}

/**
 * @param {SavedGame} game
 * @param {Page["settings"]} settings
 */
function actions(game, { links, variants }) {
  if (!game.start) {
    const { draw, passes } = rulesOf(game, variants);
    const query = `?deal=${encodeURIComponent(game.deal)}&draw=${draw}&passes=${passes ?? "unlimited"}`;
    return game.deal && linkTo(say("Replay"), links.play, query);
  }
  const key = encodeURIComponent(game.key);
  return [
    game.state === "won" ? "" : linkTo(say("Resume"), links.play, `?game=${key}`),
    linkTo(say("Replay"), links.play, `?again=${key}`),
    (game.moves || game.undone) && linkTo(say("Review"), links.analyse, `?game=${key}#review`),
  ];
}
