// The player's games: the totals, the trends and the list, under the choices that narrow them.

import { rulesOf } from "../../game/game-name.js";
import { RecordsPage } from "../../game/records-page.js";
import { all } from "../../shared/dom.js";
import { reviewOf } from "../../store/game-record.js";
import { resultOf } from "../../store/result.js";
import { savedGames } from "../../store/saved-games.js";
import { countedDeals } from "../../store/statistics.js";
import { Judge } from "./judge.js";
import { gamesView } from "./view/page.js";

/** @typedef {import("../../store/game-record.js").SavedGame} SavedGame */
/** @typedef {import("../../store/statistics.js").Deal} Deal */

const ROWS_AT_A_TIME = 20;

/** @type {Record<string, (game: SavedGame) => unknown>} */
const KINDS = {
  all: () => true,
  daily: (game) => game.daily,
  mistakes: (game) => reviewOf(game)?.mistakes.length,
  hinted: (game) => game.hints,
  vegas: (game) => game.scoring === "vegas",
};

/** Kept from page to page, for a reader who comes back from a review. */
const chosen = { charted: "all", rules: "all", span: "50", result: "all", kind: "all" };

/** @type {import("../../shared/types.js").Mount} */
export function mount(board, signal) {
  void new GamesPage(board, gamesView, signal).start();
}

export class GamesPage extends RecordsPage {
  chosen = chosen;
  hasGames = false;
  /** The deals that count under the chosen rules, and those of them that the charts show. */
  deals = /** @type {Deal[]} */ ([]);
  recent = /** @type {Deal[]} */ ([]);
  /** Those that fit the choices, newest first. */
  games = /** @type {SavedGame[]} */ ([]);
  rowsShown = ROWS_AT_A_TIME;
  showsFigures = false;
  /** @type {Judge} */
  judge = new Judge(() => this.hasGames && this.redraw(), this.signal);

  /** @override */
  update() {
    /** @type {(game: SavedGame, id: string) => boolean} */
    const fits = (game, id) => id === "all" || rulesOf(game, this.settings.variants).variant?.id === id;
    const games = listed(savedGames()).sort((a, b) => a.movedAt - b.movedAt);
    this.hasGames = games.length > 0;
    this.games = games
      .filter((game) => fits(game, chosen.rules) && KINDS[chosen.kind](game))
      .filter((game) => chosen.result === "all" || chosen.result === resultOf(game).outcome)
      .reverse();
    const everyDeal = [...countedDeals().values()];
    this.deals = everyDeal.filter(({ game }) => fits(game, chosen.charted));
    // The deal begun last may yet be won, and the hints' result would give it away.
    this.recent = this.deals.filter((deal) => deal.entry.win || deal !== everyDeal.at(-1)).slice(-Number(chosen.span));
    this.judge.follow(this.recent);
    this.redraw();
  }

  /**
   * @param {keyof typeof chosen} name
   * @param {string} value
   */
  choose(name, value) {
    chosen[name] = value;
    this.rowsShown = ROWS_AT_A_TIME;
    this.update();
  }

  showOlder() {
    const first = this.rowsShown;
    this.rowsShown += ROWS_AT_A_TIME;
    this.redraw();
    all(this.board, ".kd-games > li")[first].focus();
  }

  toggleFigures() {
    this.showsFigures = !this.showsFigures;
    this.redraw();
  }
}

/**
 * The games worth a row. Release 1.0 kept a game's cards apart from its result, and one row does for both.
 * @param {SavedGame[]} games
 */
function listed(games) {
  const twin = (/** @type {SavedGame} */ game) => `${game.countsAs} ${resultOf(game).outcome}`;
  const withCards = new Set(games.filter((game) => game.inherited && game.state !== "new").map(twin));
  return games.filter((game) => (game.start ? game.state !== "new" : game.counted && !withCards.has(twin(game))));
}
