// The Puzzles page's dialogs: progress by theme, a puzzle's link, and help.

import { html } from "lit-html";

import { Dialog } from "../../shared/dialog.js";
import { say, sayCount, sentences } from "../../shared/messages.js";
import { answer, button, note, row } from "../../shared/view.js";
import { ratingOf, themeRatings } from "../../store/puzzle-rating.js";
import { attempts, firstTries, missed } from "../../store/puzzles.js";
import { backupButtons } from "../../game/backup-buttons.js";
import { copyField } from "../../game/share.js";

/** @typedef {import("./puzzles-page.js").PuzzlesPage} Page */
/** @typedef {(page: Page, signal: AbortSignal) => void} Show */

/** A theme is called strong or weak after so many tries, if it lies so far from the rating. */
const CLEAR_LEAD = { tries: 3, points: 40 };

/** @type {Show} */
export const showProgress = (page, signal) => {
  let told = "";
  const tell = (/** @type {string} */ text) => {
    told = text;
    dialog.redraw();
  };
  /** @param {import("./address.js").Query} query */
  const open = (query) => () => {
    dialog.close();
    void page.open(query);
  };
  const view = () => [progressView(page.settings, open), row(backupButtons(tell, signal)), answer(told)];
  const dialog = new Dialog(say("Progress"), view, signal);
};

/**
 * @param {Page["settings"]} settings
 * @param {(query: import("./address.js").Query) => () => void} open
 */
function progressView({ themes, pieces }, open) {
  const all = attempts();
  const { rating, isProvisional } = ratingOf(all);
  const tries = firstTries(all);
  const solved = tries.filter(({ result }) => result === "solved").length;
  const results = themeRatings(all, themes.map(({ id }) => id));
  const listed = themes
    .map((theme, at) => ({ ...theme, ...results[at] }))
    .filter((_, at) => pieces.some(([, , marks]) => marks[at] === "1"))
    // The easiest ideas come last in the engine's order.
    .reverse()
    .sort((a, b) => Number(!a.tried) - Number(!b.tried) || a.rating - b.rating);
  const items = listed.map((theme) => html`<li>${button(themeParts(theme, rating), open({ theme: theme.id }))}</li>`);
  const tally = tries.length
    ? sayCount(
        "You solved {solved} of {count} puzzle at the first try.",
        "You solved {solved} of {count} puzzles at the first try.",
        tries.length,
        { solved },
      )
    : say("You have not tried a puzzle yet.");
  const count = missed(all).length;
  return html`<p class="kd-own-rating">${say("Your rating")} <b>${rating}</b></p>
    ${note(sentences(tally, isProvisional && say("The rating will settle as you do more.")))}
    ${row(
      button(say("All themes"), open({})),
      button(say("Missed ({count})", { count }), open({ set: "missed" }), { disabled: !count }),
    )}
    <h3>${tries.length ? say("Train a theme, weakest first") : say("Train a theme")}</h3>
    <ul class="kd-themes">${items}</ul>`;
}

/**
 * @param {{label: string, summary: string, tried: number, solved: number, rating: number}} theme
 * @param {number} own the player's rating
 */
function themeParts({ label, summary, tried, solved, rating }, own) {
  if (!tried) return html`<b>${label}</b> <small>${summary}</small>`;
  const isClear = tried >= CLEAR_LEAD.tries && Math.abs(rating - own) >= CLEAR_LEAD.points;
  const [tone, word] = rating > own ? ["good", say("Strong")] : ["warn", say("Weak")];
  const tally = say("{solved} of {tried} solved, rating {rating}", { solved, tried, rating });
  const mark = isClear ? html`<em data-tone=${tone}>${word}</em>` : "";
  return html`<b>${label}</b> ${mark} <small>${tally}</small><i style="--share:${(solved / tried).toFixed(2)}"></i>`;
}

/** @type {Show} */
export const showLink = ({ puzzle }, signal) => {
  const isListed = puzzle?.rating !== undefined;
  let told = isListed ? "" : say("Only the puzzles of the collection have links.");
  const tell = (/** @type {string} */ text) => {
    told = text;
    dialog.redraw();
  };
  const field = {
    title: say("This puzzle"),
    name: say("Copy link to this puzzle"),
    done: say("Copied the link to this puzzle."),
    text: `${location.href.replace(/[?#].*/, "")}?id=${puzzle?.id}`,
  };
  const dialog = new Dialog(say("Copy a link"), () => [isListed ? copyField(field, tell) : "", answer(told)], signal);
};

/** @type {Show} */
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
  new Dialog(say("Help"), () => html`<ul>${points.map((point) => html`<li>${point}</li>`)}</ul>`, signal);
};
