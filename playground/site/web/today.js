// Today, on the home page: four things for a returning player to do. It needs no engine.

import { html, nothing } from "lit-html";

import { pageSettings } from "../../klondike_playground/web/game/arrival.js";
import { dailyGrade, dailyQuery, usualDaily } from "../../klondike_playground/web/game/daily-deal.js";
import { dateText } from "../../klondike_playground/web/game/formats.js";
import { nameOf } from "../../klondike_playground/web/game/game-name.js";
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
 * @property {number} [urge] the first tile with the most is the main button
 * @property {boolean} [isDone] for today
 */

/** What is begun comes first. A beginner is then led along the path, since a day's deal may be hard. */
const [DUE, FIRST_STEPS, BEGUN] = [1, 2, 3];

/** @type {import("../../klondike_playground/web/shared/types.js").Mount} */
async function mount(element, signal) {
  // Instant navigation brings the element before the script that shows it.
  await Promise.all([loadGames(), loadAttempts()]);
  // An import, or tries at puzzles that have gone to the database, leave no sign for the first paint.
  if (savedGames().length || attempts().length) element.hidden = false;
  if (element.hidden || signal.aborted) return;
  const settings = /** @type {Settings} */ (/** @type {unknown} */ (pageSettings(element)));
  const show = async () => {
    const step = await nextStep(settings.links);
    const tiles = [gameTile(settings, step), dealTile(settings), puzzlesTile(settings)];
    const next = nextTile(settings, step);
    if (next.urge === FIRST_STEPS) tiles.unshift(next);
    else tiles.push(next);
    draw(element, todayView(tiles, settings.links));
  };
  watchGames(show, signal);
  watchAttempts(show, signal);
  watchDate(show, signal);
  await show();
}

/** @type {(settings: Settings, step: Step | undefined) => Tile} */
function gameTile({ links, variants }, step) {
  const [game, mode] = [isGameInProgress() && currentGame(), usualDaily(variants)];
  const { days, open } = dailyRecord(savedGames(), mode.id, stampAt());
  const isTodays = game && game.daily === today() && !days.get(today())?.winner;
  if (game && !isTodays) {
    const { moves } = resultOf(game);
    const text = sayCount("{game}, after {count} move.", "{game}, after {count} moves.", moves, { game: nameOf(game, variants) });
    const stillCounts = open && game.daily === open && say("Yesterday’s deal still counts if you win it today.");
    return { title: say("Resume game"), text: stillCounts || text, address: links.play, urge: BEGUN };
  }
  // Today's deal has a tile of its own, and Play would open on it.
  const tile = { title: say("Play a game"), address: links.play + (isTodays ? `?next=${mode.id}` : "") };
  if (step?.id === "games") return { ...tile, text: step.text, urge: FIRST_STEPS };
  const wins = wonDeals().length;
  return { ...tile, text: wins ? sayCount("You have won {count:,} deal.", "You have won {count:,} deals.", wins) : say("Your first win is waiting.") };
}

/** @type {(settings: Settings) => Tile} */
function dealTile(settings) {
  const { links, variants } = settings;
  const [mode, now] = [usualDaily(variants), stampAt()];
  const { days, streak, open } = dailyRecord(savedGames(), mode.id, now);
  const { winner, state } = days.get(now.on) ?? {};
  const title = say("Today’s deal");
  if (winner) {
    const { moves } = resultOf(winner);
    const run = streak > 1 && sayCount("{count} day in a row.", "{count} days in a row.", streak);
    const won = moves ? sayCount("Won in {count} move.", "Won in {count} moves.", moves) : say("Won.");
    return { title, text: sentences(won, run), address: links.daily, isDone: true };
  }
  const [rules, grade] = [mode.name, dailyGrade(now.on, mode, settings)];
  // While yesterday's is open, the count depends on that one too.
  const atStake = streak > 0 && !open && sayCount("Win it for {count} day in a row.", "Win it for {count} days in a row.", streak + 1);
  const text = sentences(
    grade ? say("{rules}. {grade}.", { rules, grade }) : say("{rules}.", { rules }),
    state === "begun" ? say("You have begun it.") : atStake || say("The same deal for everyone."),
  );
  const isOnTable = isGameInProgress() && currentGame()?.daily === now.on;
  return { title, text, address: links.play + dailyQuery(now.on, mode), urge: isOnTable ? BEGUN : DUE };
}

/** @type {(settings: Settings) => Tile} */
function puzzlesTile({ links }) {
  const { done, results } = todaysFive(attempts(), today());
  const [title, address] = [say("Today’s five puzzles"), `${links.puzzles}?set=today`];
  if (done < results.length) {
    const text = done ? say("{count} of {needed} so far.", { count: done, needed: results.length }) : say("From easy to hard, the same for everyone.");
    return { title, text, address, urge: done ? BEGUN : DUE };
  }
  return { title, text: fiveInWords(results), address, isDone: true };
}

/**
 * A habit that is losing the player games matters more than the path, which is listed below.
 * @type {(settings: Settings, step: Step | undefined) => Tile}
 */
function nextTile({ links, coach }, step) {
  const habit = keptHabit(coach);
  const isPuzzler = attempts().some(({ result }) => result === "solved");
  // Winning games is what the first tile is for.
  if (!habit && step && step.id !== "games") {
    return { title: step.label, text: step.text, address: step.address, urge: step.id === "start" && !isPuzzler ? FIRST_STEPS : DUE };
  }
  const text = habit?.label ?? say("See what the coach finds in your games.");
  return { title: say("What to work on"), text, address: links.games, urge: habit ? DUE : 0 };
}

/**
 * @param {Tile[]} tiles
 * @param {Record<string, string>} links
 */
function todayView(tiles, links) {
  const [main] = [...tiles].sort((a, b) => (b.urge ?? 0) - (a.urge ?? 0));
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
