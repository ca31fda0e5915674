// The player's games: what to work on, the chart, the statistics and the list.

import { rulesOf } from "../../game/game-name.js";
import { RecordsPage } from "../../game/records-page.js";
import { Statistics } from "../../game/statistics.js";
import { all, one } from "../../shared/dom.js";
import { reviewOf } from "../../store/game-record.js";
import { resultOf } from "../../store/result.js";
import { savedGames } from "../../store/saved-games.js";
import { countedDeals } from "../../store/statistics.js";
import { Judge } from "./judge.js";
import { firstTries, isPlayedOut } from "./trends.js";
import { gamesView } from "./view/page.js";
import { WorkOn } from "./work-on.js";

/** @typedef {import("../../store/game-record.js").SavedGame} SavedGame */
/** @typedef {import("../../store/statistics.js").Deal} Deal */

const ROWS_AT_A_TIME = 10;
/** How many of the latest deals the engine looks at, and the chart shows. */
const RECENT = 30;

/** @type {Record<string, (game: SavedGame) => unknown>} */
const KINDS = {
  all: () => true,
  daily: (game) => game.daily,
  mistakes: (game) => reviewOf(game)?.mistakes.length,
  hinted: (game) => game.hints,
  vegas: (game) => game.scoring === "vegas",
};

/** Kept from page to page, for a reader who comes back from a review. */
const chosen = { charted: "all", rules: "all", result: "all", kind: "all" };

/** @type {import("../../shared/types.js").Mount} */
export function mount(board, signal) {
  void new GamesPage(board, gamesView, signal).start();
}

export class GamesPage extends RecordsPage {
  chosen = chosen;
  hasGames = false;
  hasMistakes = false;
  needsFilters = false;
  /** How many games there are, whatever the choices. */
  total = 0;
  /** The keys of those that stand for a deal in the statistics. */
  counted = /** @type {Set<string>} */ (new Set());
  variantsPlayed = this.settings.variants;
  /** The latest deals that count, oldest first. */
  recent = /** @type {Deal[]} */ ([]);
  hasOpenDeal = false;
  charted = /** @type {import("./trends.js").Reviewed[]} */ ([]);
  /** Those that fit the choices, newest first. */
  games = /** @type {SavedGame[]} */ ([]);
  rowsShown = ROWS_AT_A_TIME;
  /** @type {() => unknown} */
  #changed = () => this.hasGames && this.redraw();
  judge = new Judge(this.settings.coach.version, this.#changed, this.signal);
  workOn = new WorkOn(this.board, this.settings.coach, this.#changed, this.signal);
  statistics = new Statistics(this.settings.variants, this.#changed);

  /** @override */
  update() {
    const { variants, coach } = this.settings;
    /** @type {(game: SavedGame, id: string) => boolean} */
    const fits = (game, id) => id === "all" || rulesOf(game, variants).variant?.id === id;
    const games = listed(savedGames()).sort((a, b) => a.movedAt - b.movedAt);
    this.hasGames = games.length > 0;
    this.hasMistakes = games.some(KINDS.mistakes);
    this.needsFilters = games.length > ROWS_AT_A_TIME;
    this.variantsPlayed = variants.filter(({ id }) => games.some((game) => fits(game, id)));
    this.games = games
      .filter((game) => fits(game, chosen.rules) && KINDS[chosen.kind](game))
      .filter((game) => chosen.result === "all" || chosen.result === resultOf(game).outcome)
      .reverse();
    const deals = [...countedDeals().values()];
    this.statistics.count(deals);
    const keys = new Set(games.map(({ key }) => key));
    this.total = games.length;
    this.counted = new Set(deals.flatMap(({ game, tries }) => [game, ...tries].find(({ key }) => keys.has(key))?.key ?? []));
    // The deal begun last may yet be won, and the hints' result would give it away.
    this.hasOpenDeal = deals.length > 0 && !deals.at(-1)?.entry.win;
    this.recent = (this.hasOpenDeal ? deals.slice(0, -1) : deals).slice(-RECENT);
    this.judge.follow(this.recent);
    const reviewed = firstTries(deals, coach.version);
    this.charted = reviewed.filter(({ game }) => fits(game, chosen.charted)).filter(isPlayedOut).slice(-RECENT);
    if (this.judge.mayAsk) void this.workOn.follow(reviewed.slice(-RECENT));
    this.redraw();
  }

  /** Export and Import are at the far end of the page from its status line. @type {typeof this.tell} */
  tellInSight = (text, tone) => {
    this.tell(text, tone);
    one(this.board, ".kd-status").scrollIntoView({ block: "center" });
  };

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
