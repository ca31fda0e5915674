// Today, on the home page: four things for a returning player to do. It needs no engine.

import { html, nothing } from "lit-html";

import { pageSettings } from "../../klondike_playground/web/game/arrival.js";
import { dailyGrade, dailyQuery, usualDaily } from "../../klondike_playground/web/game/daily-deal.js";
import { dateText } from "../../klondike_playground/web/game/formats.js";
import { nameOf, rulesOf } from "../../klondike_playground/web/game/game-name.js";
import { say, sayCount, sentences } from "../../klondike_playground/web/shared/messages.js";
import { draw } from "../../klondike_playground/web/shared/view.js";
import { dailyRecord } from "../../klondike_playground/web/store/daily.js";
import { stampAt, today, watchDate } from "../../klondike_playground/web/store/days.js";
import { keptHabit } from "../../klondike_playground/web/store/habit.js";
import { nextStep, wonDeals } from "../../klondike_playground/web/store/path.js";
import { fiveInWords, todaysFive } from "../../klondike_playground/web/store/puzzle-sets.js";
import { attempts, loadAttempts, watchAttempts } from "../../klondike_playground/web/store/puzzles.js";
import { resultOf } from "../../klondike_playground/web/store/result.js";
import { currentGame, isGameInProgress, loadGames, savedGames, watchGames } from "../../klondike_playground/web/store/saved-games.js";
import { defineElement } from "./elements.js";

/** @typedef {import("../../klondike_playground/web/shared/protocol.js").RecordSettings} Settings */
/** @typedef {import("../../klondike_playground/web/store/path.js").Step} Step */
/**
 * @typedef {object} Tile
 * @property {string} title
 * @property {string} text
 * @property {string} address
 * @property {boolean} [isDue] the first such is the main button
 * @property {boolean} [isDone] for today
 */

/** @type {import("../../klondike_playground/web/shared/types.js").Mount} */
async function mount(element, signal) {
  // Instant navigation brings the element before the script that shows it.
  await Promise.all([loadGames(), loadAttempts()]);
  if (element.hidden || signal.aborted) return;
  const settings = /** @type {Settings} */ (/** @type {unknown} */ (pageSettings(element)));
  const show = async () => {
    const step = await nextStep(settings.links);
    const [game, next] = [gameTile(settings), nextTile(settings, step)];
    const daily = [dealTile(settings), puzzlesTile(settings)];
    const tiles = step?.id === "start" && !game.isDue ? [next, game, ...daily] : [game, ...daily, next];
    draw(element, todayView(tiles, settings.links));
  };
  watchGames(show, signal);
  watchAttempts(show, signal);
  watchDate(show, signal);
  await show();
}

/** @type {(settings: Settings) => Tile} */
function gameTile({ links, variants }) {
  const game = isGameInProgress() && currentGame();
  if (game) {
    const { moves } = resultOf(game);
    const text = sayCount("{game}, after {count} move.", "{game}, after {count} moves.", moves, { game: nameOf(game, variants) });
    return { title: say("Resume game"), text, address: links.play, isDue: true };
  }
  const wins = wonDeals().length;
  const text = wins ? sayCount("You have won {count:,} deal.", "You have won {count:,} deals.", wins) : say("Your first win is waiting.");
  // Play would open on the game that has been won.
  const last = currentGame();
  const variant = last?.state === "won" && rulesOf(last, variants).variant;
  const next = variant ? `?next=${variant.id}&scoring=${last.scoring ?? "standard"}` : "";
  return { title: say("Play a game"), text, address: links.play + next };
}

/** @type {(settings: Settings) => Tile} */
function dealTile(settings) {
  const { links, variants } = settings;
  const [mode, now] = [usualDaily(variants), stampAt()];
  const { days, streak } = dailyRecord(savedGames(), mode.id, now);
  const { winner, state } = days.get(now.on) ?? {};
  const run = streak > 1 && sayCount("{count} day in a row.", "{count} days in a row.", streak);
  const title = say("Today’s deal");
  if (winner) {
    const { moves } = resultOf(winner);
    const won = moves ? sayCount("Won in {count} move.", "Won in {count} moves.", moves) : say("Won.");
    return { title, text: sentences(won, run), address: links.daily, isDone: true };
  }
  const [rules, grade] = [mode.name, dailyGrade(now.on, mode, settings)];
  const text = sentences(
    grade ? say("{rules}. {grade}.", { rules, grade }) : say("{rules}.", { rules }),
    run || (state === "begun" ? say("You have begun it.") : say("The same deal for everyone.")),
  );
  return { title, text, address: links.play + dailyQuery(now.on, mode), isDue: true };
}

/** @type {(settings: Settings) => Tile} */
function puzzlesTile({ links }) {
  const { done, results } = todaysFive(attempts(), today());
  const [title, address] = [say("Today’s five puzzles"), `${links.puzzles}?set=today`];
  if (done < results.length) {
    const text = done ? say("{count} of {needed} so far.", { count: done, needed: results.length }) : say("From easy to hard, the same for everyone.");
    return { title, text, address, isDue: true };
  }
  return { title, text: fiveInWords(results), address, isDone: true };
}

/**
 * A habit that is losing the player games matters more than the path, which is listed below.
 * @type {(settings: Settings, step: Step | undefined) => Tile}
 */
function nextTile({ links, coach }, step) {
  const habit = keptHabit(coach);
  // Winning games is what the first tile is for.
  if (!habit && step && step.id !== "games") return { title: step.label, text: step.text, address: step.address, isDue: true };
  const text = habit?.label ?? say("See what the coach finds in your games.");
  return { title: say("What to work on"), text, address: links.games, isDue: Boolean(habit) };
}

/**
 * @param {Tile[]} tiles
 * @param {Record<string, string>} links
 */
function todayView(tiles, links) {
  const main = tiles.find(({ isDue }) => isDue) ?? tiles[0];
  /** @param {Tile} tile */
  const item = (tile) =>
    html`<li ?data-main=${tile === main} ?data-done=${tile.isDone}>
      <a href=${tile.address} aria-label=${tile.isDone ? say("{step}: done", { step: tile.title }) : nothing}>${tile.title}</a>
      <p>${tile.text}</p>
    </li>`;
  return html`<h1>${say("Today")} <small>${dateText(today(), { weekday: "short", day: "numeric", month: "short" })}</small></h1>
    <ul>${tiles.map(item)}</ul>
    <p><a href=${links.games}>${say("My games")}</a> <a href=${links.daily}>${say("Daily deals")}</a></p>`;
}

defineElement("today", mount);
