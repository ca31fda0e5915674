// The list of games, newest first. Only the rows that have been asked for are drawn.

import { make } from "../../shared/dom.js";
import { say, sayCount, sentences } from "../../shared/messages.js";
import { reviewOf } from "../../store/game-record.js";
import { splitMoves } from "../../game/arrival.js";
import { clockText } from "../../game/clock-text.js";
import { button, note, row } from "../../game/dialog.js";
import { dateText, timeFormat } from "../../game/formats.js";
import { nameOf, rulesOf } from "../../game/game-name.js";
import { linkTo, redraw } from "../../game/records-page.js";

/** @typedef {import("../../store/game-record.js").SavedGame} SavedGame */

const AT_A_TIME = 20;
/** Release 1.0 kept no time with a game. Those made up for it may lie in 1970. */
const FIRST_TIME = Date.UTC(1971, 0);
const LAST_TIME = Date.UTC(9000, 0);
const RESULTS = {
  won: say("Won"),
  unwon: say("Not won"),
  solver: say("Solver played"),
  damaged: say("Damaged"),
};

/**
 * @param {SavedGame} game
 * @returns {keyof typeof RESULTS}
 */
export function resultOf({ state, counted, finish, solver }) {
  if (counted?.win) return "won";
  if (state === "damaged") return "damaged";
  if (solver) return "solver";
  return state === "won" || finish ? "won" : "unwon";
}

/**
 * The games worth a row. Release 1.0 kept a game's cards apart from its result, and one row does for both.
 * @param {SavedGame[]} games
 */
export function listed(games) {
  const twin = (/** @type {SavedGame} */ game) => `${game.countsAs} ${resultOf(game)}`;
  const withCards = new Set(games.filter((game) => game.inherited && game.state !== "new").map(twin));
  return games.filter((game) => (game.start ? game.state !== "new" : game.counted && !withCards.has(twin(game))));
}

export class GameList {
  #games = /** @type {SavedGame[]} */ ([]);
  #limit = AT_A_TIME;
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #settings;
  #times = timeFormat({ dateStyle: "medium", timeStyle: "short" });
  #count = note();
  #list = make("ol", { class: "kd-games" });
  #more = row(button(say("Show older games"), () => this.#showMore()));
  element = make("div", { class: "kd-form" }, this.#count, this.#list, this.#more);

  /** @param {Pick<import("../../shared/protocol.js").PageSettings, "links" | "variants">} settings */
  constructor(settings) {
    this.#settings = settings;
    this.#count.setAttribute("aria-live", "polite");
  }

  /** Go back to the first few rows, at the next `show`. */
  shorten() {
    this.#limit = AT_A_TIME;
  }

  /** @param {SavedGame[]} games */
  show(games) {
    this.#games = games;
    const count = sayCount("{count:,} game", "{count:,} games", games.length);
    redraw(this.#count, games.length ? count : say("None of your games fits these choices."));
    this.#more.hidden = games.length <= this.#limit;
    this.#rows = new Map(games.slice(0, this.#limit).map((game) => [game.key, this.#row(game)]));
    const rows = [...this.#rows.values()];
    const { children } = this.#list;
    const isSame = rows.length === children.length && rows.every((each, place) => each === children[place]);
    if (!isSame) this.#list.replaceChildren(...rows);
  }

  #showMore() {
    const first = this.#limit;
    this.#limit += AT_A_TIME;
    this.show(this.#games);
    [...this.#rows.values()][first].focus();
  }

  /** @param {SavedGame} game */
  #row(game) {
    const item = this.#rows.get(game.key) ?? make("li", { tabindex: -1 }, make("div"), row());
    const [words, actions] = /** @type {HTMLElement[]} */ ([...item.children]);
    const result = resultOf(game);
    const isDated = game.movedAt > FIRST_TIME && game.movedAt < LAST_TIME;
    const date = game.daily && dateText(game.daily, { dateStyle: "medium" });
    redraw(
      words,
      make("h3", {}, nameOf(game, this.#settings.variants)),
      make("span", { class: "kd-badge", "data-result": result }, RESULTS[result]),
      note(isDated ? this.#times.format(game.movedAt) : ""),
      note(sentences(date && say("The daily deal of {date}.", { date }), ...details(game))),
    );
    redraw(actions, ...(game.state === "damaged" ? [] : this.#actions(game)));
    return item;
  }

  /** @param {SavedGame} game */
  #actions(game) {
    const { links, variants } = this.#settings;
    const { draw, passes } = rulesOf(game, variants);
    const start = game.deal
      ? `?deal=${encodeURIComponent(game.deal)}&draw=${draw}&passes=${passes ?? "unlimited"}`
      : `?position=${encodeURIComponent(game.start)}`;
    if (!game.start) return game.deal ? [linkTo(say("Replay"), links.play, start)] : [];
    const key = encodeURIComponent(game.key);
    const moves = splitMoves(game.moves || game.undone).map(encodeURIComponent);
    return [
      game.state === "won" ? "" : linkTo(say("Resume"), links.play, `?game=${key}`),
      linkTo(say("Replay"), links.play, `?again=${key}`),
      moves.length ? linkTo(say("Review"), links.analyse, `${start}&moves=${moves}#review`) : "",
    ];
  }
}

/** @param {SavedGame} game */
function details(game) {
  const win = game.counted?.win ?? game.finish;
  const { seconds, moves } = win ?? { seconds: game.seconds, moves: splitMoves(game.moves).length };
  const time = clockText(seconds);
  const mistakes = reviewOf(game)?.mistakes.length;
  const faults = sayCount("{count} mistake.", "{count} mistakes.", mistakes ?? 0);
  return [
    Boolean(win || game.start) && sayCount("{count} move in {time}.", "{count} moves in {time}.", moves, { time }),
    !game.start && say("Its moves were not kept."),
    game.hints > 0 && sayCount("{count} hint.", "{count} hints.", game.hints),
    mistakes === 0 ? say("No mistakes.") : Boolean(mistakes) && faults,
    game.byHints && (game.byHints.won ? say("The hints win it.") : say("The hints lose it.")),
  ];
}
