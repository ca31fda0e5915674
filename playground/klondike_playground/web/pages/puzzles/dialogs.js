// The Puzzles page's dialogs: themes, progress, a puzzle's link, what leaving costs, and help.

import { html } from "lit-html";

import { Dialog } from "../../shared/dialog.js";
import { say, sayCount, sentences } from "../../shared/messages.js";
import { answer, button, choice, note, row } from "../../shared/view.js";
import { ratingOf, themeResults } from "../../store/puzzle-rating.js";
import { streakRecord } from "../../store/puzzle-sets.js";
import { attempts, missed } from "../../store/puzzles.js";
import { preferences } from "../../store/settings.js";
import { backupButtons } from "../../game/backup-buttons.js";
import { copyField } from "../../game/share.js";

/** @typedef {import("./puzzles-page.js").PuzzlesPage} Page */
/** @typedef {(page: Page, signal: AbortSignal) => void} Show */

/** @type {(page: Page, dialog: Dialog, query: import("./address.js").Query) => () => void} */
const opening = (page, dialog, query) => () => {
  dialog.close();
  void page.open(query);
};

/** @type {Show} */
export const showThemes = (page, signal) => {
  const { themes, pieces } = page.settings;
  const results = themeResults(attempts(), themes.map(({ id }) => id));
  const listed = themes
    .map((theme, at) => ({ ...theme, ...results[at], marks: pieces.map(([, , marks]) => marks[at]).join("") }))
    .filter(({ marks }) => /[123]/.test(marks))
    // The easiest ideas come last in the engine's order.
    .reverse()
    .sort((a, b) => Number(b.standing === "weak") - Number(a.standing === "weak"));
  const draws = { 1: say("Draw {draw}", { draw: 1 }), 3: say("Draw {draw}", { draw: 3 }), both: say("Both") };
  /** @param {Dialog} dialog */
  const view = (dialog) => html`
    ${choice("puzzles", say("Puzzles in"), draws, preferences().puzzles, (draw) => page.chooseDraw(draw))}
    ${row(button(say("All themes"), opening(page, dialog, {})))}
    <ul class="kd-themes">
      ${listed.map((theme) => html`<li>${button(themeParts(theme), opening(page, dialog, { theme: theme.id }))}</li>`)}
    </ul>`;
  new Dialog(say("Themes"), view, signal);
};

/** @param {{label: string, summary: string, marks: string, tried: number, solved: number, standing: string}} theme */
function themeParts({ label, summary, marks, tried, solved, standing }) {
  const [tone, word] = standing === "strong" ? ["good", say("Strong")] : ["warn", say("Weak")];
  const mark = standing ? html`<em data-tone=${tone}>${word}</em>` : "";
  const tally = tried > 0 && say("{solved} of {tried} solved.", { solved, tried });
  const about = sentences(tally, summary, !/[13]/.test(marks) && say("Draw 3 only."));
  return html`<b>${label}</b> ${mark} <small>${about}</small>${tried ? html`<i style="--share:${(solved / tried).toFixed(2)}"></i>` : ""}`;
}

/** @type {Show} */
export const showProgress = (page, signal) => {
  /** @param {Dialog} dialog */
  const view = (dialog) => {
    const all = attempts();
    const { rating, isProvisional, tried, solved } = ratingOf(all);
    const tally = tried
      ? sayCount(
          "You solved {solved} of {count} puzzle unaided, at the first try.",
          "You solved {solved} of {count} puzzles unaided, at the first try.",
          tried,
          { solved },
        )
      : say("You have not tried a puzzle yet.");
    const [{ best }, count] = [streakRecord(all), missed(all).size];
    return html`<p class="kd-own-rating">${say("Your rating")} <b>${rating}</b></p>
      ${note(sentences(tally, isProvisional && say("The rating will settle as you do more."), best > 0 && say("Your best streak is {best}.", { best })))}
      ${row(button(say("Missed ({count})", { count }), opening(page, dialog, { set: "missed" }), { disabled: !count }))}
      ${row(backupButtons(dialog.tell, signal))} ${answer(dialog.told)}`;
  };
  new Dialog(say("Progress"), view, signal);
};

/**
 * Ask before a link ends a try that counts.
 * @param {HTMLElement} link
 * @param {() => void} leave
 * @param {AbortSignal} signal
 */
export function showCostOfLeaving(link, leave, signal) {
  /** @param {Dialog} dialog */
  const view = ({ close }) => {
    const go = () => {
      close();
      leave();
    };
    return [
      note(say("That page can give the answer away, so this puzzle would count as missed. Once you have solved it, looking is free.")),
      row(button(say("Keep solving"), close, { kind: "kd-primary" }), button(say("Open it anyway"), go)),
    ];
  };
  new Dialog(link.textContent ?? "", view, signal);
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
    say("Tap a card in the strip to draw it."),
    say("Par is the fewest moves of cards that will do. Extra moves cost rating points. Undo and Skip cost nothing."),
    say("Your first try at a puzzle is rated. A wrong turn is a miss, and each hint costs rating points. After either, the puzzle comes round again later."),
    say("A puzzle’s own rating is computed from its solution, not taken from people."),
    say("My mistakes makes puzzles from your own games. They are not rated."),
    say("Your progress stays in this browser. Export and Import are under Progress."),
    say("With a keyboard, press ? on the table for the keys, and N for the next puzzle."),
  ];
  new Dialog(say("Help"), () => html`<ul>${points.map((point) => html`<li>${point}</li>`)}</ul>`, signal);
};
