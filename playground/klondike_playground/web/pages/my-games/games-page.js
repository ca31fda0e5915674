// The player's games: the totals, the trends and the list, under the choices that narrow them.

import { make } from "../../shared/dom.js";
import { say, sayIn } from "../../shared/messages.js";
import { reviewOf } from "../../store/game-record.js";
import { savedGames } from "../../store/saved-games.js";
import { pageSettings } from "../../game/arrival.js";
import { backupButtons } from "../../game/backup-buttons.js";
import { note, row } from "../../game/dialog.js";
import { numberText, shareText } from "../../game/formats.js";
import { rulesOf } from "../../game/game-name.js";
import { figuresOf, linkTo, redraw, showRecords, tell } from "../../game/records-page.js";
import { Charts } from "./charts.js";
import { GameList, listed, resultOf } from "./game-list.js";
import { Judge } from "./judge.js";
import { dealsOf } from "./trends.js";

/** @typedef {import("../../store/game-record.js").SavedGame} SavedGame */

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
  const settings = pageSettings(board);
  const { links, variants } = settings;
  const [tallies, charts, judge, list] = [make("div"), new Charts(), new Judge(signal), new GameList(settings)];

  /** @type {(name: keyof typeof chosen, label: string, options: [value: string, text: string][]) => HTMLElement} */
  const menu = (name, label, options) => {
    const items = options.map(([value, text]) => make("option", { value, selected: value === chosen[name] }, text));
    const select = make("select", { name }, ...items);
    select.addEventListener("change", () => {
      chosen[name] = select.value;
      list.shorten();
      draw();
    });
    return make("label", {}, label, select);
  };
  const any = sayIn("games", "All");
  const named = variants.map(({ id, name }) => /** @type {[string, string]} */ ([id, name]));
  const progress = make(
    "section",
    { class: "kd-form", "aria-label": say("Your progress") },
    make("div", { class: "kd-banner" }, tallies),
    make("h2", {}, say("Your progress")),
    row(
      menu("charted", say("Rules"), [["all", any], ...named]),
      menu("span", say("Deals"), [
        ["50", say("Last {number}", { number: 50 })],
        ["200", say("Last {number}", { number: 200 })],
        ["Infinity", any],
      ]),
    ),
    charts.element,
    judge.element,
  );
  const history = make(
    "section",
    { class: "kd-form", "aria-label": say("Your games") },
    make("h2", {}, say("Your games")),
    row(
      menu("rules", say("Rules"), [["all", any], ...named]),
      menu("result", say("Result"), [
        ["all", any],
        ["won", say("Won")],
        ["unwon", say("Not won")],
      ]),
      menu("kind", say("Kind"), [
        ["all", any],
        ["daily", say("Daily deals")],
        ["mistakes", say("With mistakes")],
        ["hinted", say("With hints")],
        ["vegas", say("Vegas")],
      ]),
    ),
    list.element,
  );
  const empty = make(
    "section",
    { class: "kd-banner" },
    make("h2", {}, say("No games yet")),
    make("p", {}, say("Every game that you play is kept here, to resume, replay or review. Charts will show how you are improving.")),
    make("div", { class: "kd-buttons" }, linkTo(say("Play a game"), links.play), linkTo(say("Daily deals"), links.daily)),
  );
  const buttons = backupButtons(
    (news) => tell(board, news, "good"),
    (fault) => tell(board, fault, "warn"),
  );
  const keeping = make(
    "div",
    { class: "kd-keeping kd-buttons" },
    note(say("Your games are kept only in this browser.")),
    ...buttons,
  );

  function draw() {
    const all = savedGames().sort((a, b) => a.movedAt - b.movedAt);
    /** @type {(game: SavedGame, id: string) => boolean} */
    const fits = (game, id) => id === "all" || rulesOf(game, variants).variant?.id === id;
    const games = listed(all);
    empty.hidden = games.length > 0;
    progress.hidden = history.hidden = !empty.hidden;

    const everyDeal = dealsOf(all);
    const deals = everyDeal.filter(({ tries }) => fits(tries[0], chosen.charted));
    const won = deals.filter(({ entry }) => entry.win).length;
    redraw(
      tallies,
      figuresOf([
        [sayIn("games", "Played"), numberText(deals.length)],
        [sayIn("games", "Won"), numberText(won)],
        [say("Share won"), deals.length ? shareText(won / deals.length) : "–"],
      ]),
    );
    // The deal begun last may yet be won, and the hints' result would give it away.
    const recent = deals.filter((deal) => deal.entry.win || deal !== everyDeal.at(-1)).slice(-Number(chosen.span));
    charts.show(recent);
    judge.follow(recent);
    const isWanted = (/** @type {SavedGame} */ game) =>
      fits(game, chosen.rules) && KINDS[chosen.kind](game) && ["all", resultOf(game)].includes(chosen.result);
    list.show(games.filter(isWanted).reverse());
  }

  void showRecords(board, [empty, keeping, progress, history], draw, signal);
}
