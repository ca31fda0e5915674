// The list of games, newest first. Only the rows that have been asked for are drawn.

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

import { shareWin } from "../../../game/challenge.js";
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
  const { games, rowsShown } = page;
  const count = sayCount("{count:,} game", "{count:,} games", games.length);
  return html`<div class="kd-form">
    ${answer(games.length ? count : say("None of your games fits these choices."))}
    <ol class="kd-games">${repeat(games.slice(0, rowsShown), ({ key }) => key, (game) => item(game, page))}</ol>
    ${games.length > rowsShown ? row(button(say("Show older games"), () => page.showOlder())) : ""}
  </div>`;
}

/**
 * @param {SavedGame} game
 * @param {Page} page
 */
function item(game, page) {
  const { settings } = page;
  const { outcome } = resultOf(game);
  const isDated = game.movedAt > FIRST_TIME && game.movedAt < LAST_TIME;
  return html`<li tabindex="-1">
    <div>
      <h3>${nameOf(game, settings.variants)}</h3><span class="kd-badge" data-result=${outcome}>${OUTCOMES[outcome]}</span>
      ${isDated ? note(TIMES.format(game.movedAt)) : ""} ${note(details(game, page.counted.has(game.key)))}
    </div>
    ${row(game.state === "damaged" ? "" : actions(game, page))}
  </li>`;
}

/**
 * @param {SavedGame} game
 * @param {boolean} isCounted
 */
function details(game, isCounted) {
  const { seconds, moves } = resultOf(game);
  return sentences(
    game.daily && say("The daily deal of {date}.", { date: dateText(game.daily, { dateStyle: "medium" }) }),
    Boolean(moves || game.start) &&
      sayCount("{count} move in {time}.", "{count} moves in {time}.", moves, { time: clockText(seconds) }),
    !game.start && say("Its moves were not kept."),
    game.hints > 0 && sayCount("Helped once.", "Helped {count} times.", game.hints),
    faults(game),
    game.byHints &&
      (game.byHints.won ? say("Following every hint wins this deal.") : say("Even the hints lose this deal.")),
    !isCounted && say("Not counted in the statistics."),
  );
}

/** In the review's own words. A game with none may still have been lost by one move. @param {SavedGame} game */
function faults(game) {
  const review = reviewOf(game);
  if (!review) return "";
  const mistakes = review.mistakes.length;
  const slips = review.kept ? review.kept.faults.length - mistakes : 0;
  return sentences(
    mistakes ? sayCount("{count} mistake.", "{count} mistakes.", mistakes) : say("No big mistake."),
    slips > 0 && sayCount("{count} small slip.", "{count} small slips.", slips),
  );
}

/**
 * @param {SavedGame} game
 * @param {Page} page
 */
function actions(game, { settings, signal }) {
  const { links, variants } = settings;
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
    resultOf(game).outcome === "won" ? button(say("Share result"), () => shareWin(game, settings, signal)) : "",
  ];
}
