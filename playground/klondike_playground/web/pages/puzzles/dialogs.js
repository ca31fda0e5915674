// The Puzzles page's dialogs: progress by theme, a puzzle's link, and help.

import { make } from "../../shared/dom.js";
import { say, sayCount, sentences } from "../../shared/messages.js";
import { ratingOf, themeRatings } from "../../store/puzzle-rating.js";
import { attempts, firstTries, missed } from "../../store/puzzles.js";
import { loadGames } from "../../store/saved-games.js";
import { backupButtons } from "../../game/backup-buttons.js";
import { button, note, row, showDialog } from "../../game/dialog.js";
import { copyField } from "../../game/share.js";

/** @typedef {(page: import("./puzzles-page.js").PuzzlesPage, signal: AbortSignal, news?: string) => void} Dialog */

/** A theme is called strong or weak after so many tries, if it lies so far from the rating. */
const TELLING = { tries: 3, points: 40 };

/** @type {Dialog} */
export const showProgress = (page, signal, news = "") => {
  const all = attempts();
  const { rating, isProvisional } = ratingOf(all);
  const tries = firstTries(all);
  const solved = tries.filter(({ result }) => result === "solved").length;
  /** @param {import("./wish.js").Wish} wish */
  const open = (wish) => () => {
    dialog.close();
    void page.open(wish);
  };

  const { themes, pieces } = page.settings;
  const results = themeRatings(all, themes.map(({ id }) => id));
  const listed = themes
    .map((theme, at) => ({ ...theme, ...results[at] }))
    .filter((_, at) => pieces.some(([, , marks]) => marks[at] === "1"))
    // The easiest ideas come last in the engine's order.
    .reverse()
    .sort((a, b) => Number(!a.tried) - Number(!b.tried) || a.rating - b.rating);
  const items = listed.map((theme) => {
    const train = button("", open({ theme: theme.id }));
    train.append(...themeParts(theme, rating));
    return make("li", {}, train);
  });

  const tally = tries.length
    ? sayCount(
        "You solved {solved} of {count} puzzle at the first try.",
        "You solved {solved} of {count} puzzles at the first try.",
        tries.length,
        { solved },
      )
    : say("You have not tried a puzzle yet.");
  const count = missed(all).length;
  const told = make("p", { class: "kd-note", "aria-live": "polite" });
  const backup = row();
  /** @param {string} text */
  const imported = (text) => {
    dialog.close();
    page.showRating();
    showProgress(page, signal, text);
  };
  // An export holds the games too.
  void loadGames().then(() => backup.append(...backupButtons(imported, (fault) => (told.textContent = fault))));
  const parts = [
    make("p", { class: "kd-own-rating" }, say("Your rating"), " ", make("b", {}, String(rating))),
    note(sentences(news, tally, isProvisional && say("The rating will settle as you do more."))),
    row(
      button(say("All themes"), open({})),
      button(say("Missed ({count})", { count }), open({ set: "missed" }), { disabled: !count }),
    ),
    make("h3", {}, tries.length ? say("Train a theme, weakest first") : say("Train a theme")),
    make("ul", { class: "kd-themes" }, ...items),
    backup,
    told,
  ];
  const dialog = showDialog(say("Progress"), parts, signal);
};

/**
 * @param {{label: string, summary: string, tried: number, solved: number, rating: number}} theme
 * @param {number} own the player's rating
 */
function themeParts({ label, summary, tried, solved, rating }, own) {
  const name = make("b", {}, label);
  if (!tried) return [name, " ", make("small", {}, summary)];
  const isTelling = tried >= TELLING.tries && Math.abs(rating - own) >= TELLING.points;
  const [tone, word] = rating > own ? ["good", say("Strong")] : ["warn", say("Weak")];
  const tally = say("{solved} of {tried} solved, rating {rating}", { solved, tried, rating });
  const mark = isTelling ? make("em", { "data-tone": tone }, word) : "";
  const bar = make("i", { style: `--share:${(solved / tried).toFixed(2)}` });
  return [name, " ", mark, " ", make("small", {}, tally), bar];
}

/** @type {Dialog} */
export const showLink = ({ puzzle }, signal) => {
  const told = make("p", { class: "kd-note", "aria-live": "polite" });
  const link = `${location.href.replace(/[?#].*/, "")}?id=${puzzle?.id}`;
  const [name, done] = [say("Copy link to this puzzle"), say("Copied the link to this puzzle.")];
  const field = copyField(told, say("This puzzle"), name, done, link);
  const isListed = puzzle?.rating !== undefined;
  if (!isListed) told.textContent = say("Only the puzzles of the collection have links.");
  showDialog(say("Copy a link"), isListed ? [field, told] : [told], signal);
};

/** @type {Dialog} */
export const showHelp = (_, signal) => {
  const points = [
    say("Each puzzle is a moment of a real game. It needs no guess, and any way to the goal solves it."),
    say("The strip under the columns shows the waste, then the stock in the order that it comes. In Draw 3, the underlined cards are those that land on top."),
    say("Par is the fewest moves of cards that will do. Going over it costs nothing, and nor do Undo and Skip."),
    say("Your first try at a puzzle is rated. A wrong turn, a hint or a look in Analyse counts as a miss, and the puzzle comes round again later."),
    say("A puzzle’s own rating is computed from its solution, not taken from people."),
    say("My mistakes makes puzzles from your own games. They are not rated."),
    say("Your progress stays in this browser. Export and Import are under Progress."),
    say("With a keyboard, press ? on the table for the keys, and N for the next puzzle."),
  ];
  const list = make("ul", {}, ...points.map((point) => make("li", {}, point)));
  showDialog(say("Help"), [list], signal);
};
