// The page of the player's games.

import { html } from "lit-html";

import { backupButtons } from "../../../game/backup-buttons.js";
import { numberText, shareText } from "../../../game/formats.js";
import { linkTo, tallies } from "../../../game/records-page.js";
import { say, sayCount, sayIn } from "../../../shared/messages.js";
import { button, note, row } from "../../../shared/view.js";
import { charts } from "./charts.js";
import { gameList } from "./game-list.js";

/** @typedef {import("../games-page.js").GamesPage} Page */

const ANY = sayIn("games", "All");

/** @param {Page} page */
export const gamesView = (page) =>
  html`${page.hasGames ? "" : invitation(page.settings.links)}
    <div class="kd-keeping kd-buttons">
      ${note(say("Your games are kept only in this browser."))} ${backupButtons(page.tell, page.signal)}
    </div>
    ${page.hasGames ? [progress(page), history(page)] : ""}`;

/** @param {Record<string, string>} links */
const invitation = (links) =>
  html`<section class="kd-banner">
    <h2>${say("No games yet")}</h2>
    <p>${say("Every game that you play is kept here, to resume, replay or review. Charts will show how you are improving.")}</p>
    ${row(linkTo(say("Play a game"), links.play), linkTo(say("Daily deals"), links.daily))}
  </section>`;

/** @param {Page} page */
function progress(page) {
  const { deals, judge } = page;
  const won = deals.filter(({ entry }) => entry.win).length;
  const spans = { 50: say("Last {number}", { number: 50 }), 200: say("Last {number}", { number: 200 }), Infinity: ANY };
  return html`<section class="kd-form" aria-label=${say("Your progress")}>
    <div class="kd-banner">
      ${tallies([
        [sayIn("games", "Played"), numberText(deals.length)],
        [sayIn("games", "Won"), numberText(won)],
        [say("Share won"), deals.length ? shareText(won / deals.length) : "–"],
      ])}
    </div>
    <h2>${say("Your progress")}</h2>
    ${row(rulesMenu(page, "charted"), menu(page, "span", say("Deals"), spans))}
    <div>${charts(page)}</div>
    ${judge.left ? judging(judge, page.recent.length) : ""}
  </section>`;
}

/**
 * @param {import("../judge.js").Judge} judge
 * @param {number} deals
 */
function judging(judge, deals) {
  const { left, isWorking, problem } = judge;
  const state = isWorking
    ? sayCount("Reviewing your games: {count:,} deal to go.", "Reviewing your games: {count:,} deals to go.", left)
    : sayCount("{count:,} deal is not yet reviewed.", "{count:,} deals are not yet reviewed.", left);
  return html`<div class="kd-judge kd-buttons">
    <div>${note(problem || state)}<progress aria-label=${say("Deals reviewed")} max=${deals} value=${deals - left}></progress></div>
    ${button(isWorking ? say("Stop") : say("Review them"), () => judge.toggle())}
  </div>`;
}

/** @param {Page} page */
const history = (page) =>
  html`<section class="kd-form" aria-label=${say("Your games")}>
    <h2>${say("Your games")}</h2>
    ${row(
      rulesMenu(page, "rules"),
      menu(page, "result", say("Result"), { all: ANY, won: say("Won"), unwon: say("Not won") }),
      menu(page, "kind", say("Kind"), {
        all: ANY,
        daily: say("Daily deals"),
        mistakes: say("With mistakes"),
        hinted: say("With hints"),
        vegas: say("Vegas"),
      }),
    )}
    ${gameList(page)}
  </section>`;

/** @type {(page: Page, name: "rules" | "charted") => unknown} */
const rulesMenu = (page, name) =>
  menu(page, name, say("Rules"), { all: ANY, ...Object.fromEntries(page.settings.variants.map((each) => [each.id, each.name])) });

/** @type {(page: Page, name: keyof Page["chosen"], label: string, texts: Record<string, string>) => unknown} */
function menu(page, name, label, texts) {
  const options = Object.entries(texts).map(
    ([value, text]) => html`<option value=${value} ?selected=${value === page.chosen[name]}>${text}</option>`,
  );
  /** @param {{target: HTMLSelectElement}} event */
  const change = ({ target }) => page.choose(name, target.value);
  return html`<label>${label}<select name=${name} @change=${change}>${options}</select></label>`;
}
