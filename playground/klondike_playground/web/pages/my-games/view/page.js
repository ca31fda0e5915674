// The page of the player's games: first what they show of the player, and then the games themselves.

import { html } from "lit-html";

import { backupButtons } from "../../../game/backup-buttons.js";
import { linkTo } from "../../../game/records-page.js";
import { statisticsView } from "../../../game/statistics-view.js";
import { say, sayCount, sayIn } from "../../../shared/messages.js";
import { note, row } from "../../../shared/view.js";
import { hintsWon, withCards } from "../trends.js";
import { chart } from "./chart.js";
import { gameList } from "./game-list.js";
import { workOnView } from "./work-on.js";

/** @typedef {import("../games-page.js").GamesPage} Page */

const ANY = sayIn("games", "All");

/** @param {Page} page */
export const gamesView = (page) =>
  html`${page.hasGames ? [workOnView(page), progress(page), statistics(page), history(page)] : invitation(page.settings.links)}
    <div class="kd-keeping kd-buttons">
      ${note(say("Your games are kept only in this browser."))} ${backupButtons(page.tellInSight, page.signal)}
    </div>`;

/** @param {Record<string, string>} links */
const invitation = (links) =>
  html`<section class="kd-banner">
    <h2>${say("No games yet")}</h2>
    <p>${say("Every game that you play is kept here, to resume, replay or review. After a few, the coach tells you what to work on.")}</p>
    ${row(linkTo(say("Play a game"), links.play), linkTo(say("Daily deals"), links.daily))}
  </section>`;

/** @param {Page} page */
const progress = (page) =>
  html`<section class="kd-form" aria-label=${say("Your progress")}>
    <h2>${say("Your progress")}</h2>
    ${chart(page.charted)} ${leftOut(page)} ${page.variantsPlayed.length > 1 ? row(rulesMenu(page, "charted")) : ""}
  </section>`;

/** @param {Page} page */
function leftOut({ charted, total }) {
  const text = say("The chart has {count:,} of your {total:,} games. It leaves out old and very short ones, second tries, any that do not count, and the one in play.", {
    count: charted.length,
    total,
  });
  return charted.length && charted.length < total ? note(text) : "";
}

/** @param {Page} page */
function share({ counted, total }) {
  const text = sayCount(
    "{count:,} of your {total:,} games counts here. The list below marks the rest.",
    "{count:,} of your {total:,} games count here. The list below marks the rest.",
    counted.size,
    { total },
  );
  return counted.size && counted.size < total ? html`<p>${text}</p>` : "";
}

/** @param {Page} page */
const statistics = (page) =>
  html`<section class="kd-form kd-panel kd-statistics" id="statistics" aria-label=${say("Statistics")}>
    <h2>${say("Statistics")}</h2>
    ${share(page)} ${comparison(page)} ${statisticsView(page.statistics)}
  </section>`;

/** @param {Page} page */
function comparison({ recent: deals, hasOpenDeal }) {
  const judged = deals.filter((deal) => hintsWon(deal) !== undefined);
  const won = judged.filter(({ entry }) => entry.win).length;
  const text = sayCount(
    "Of {count:,} recent deal, you won {won:,}, and following every hint wins {hints:,}.",
    "Of {count:,} recent deals, you won {won:,}, and following every hint wins {hints:,}.",
    judged.length,
    { won, hints: judged.filter(hintsWon).length },
  );
  // A count of some of the deals would not square with the table below it.
  const isWhole = deals.every((deal) => hintsWon(deal) !== undefined || !withCards(deal));
  return judged.length && isWhole ? html`<p>${text} ${hasOpenDeal ? say("Your latest deal is left out until you win it or move on.") : ""}</p>` : "";
}

/** @param {Page} page */
const history = (page) =>
  html`<section class="kd-form kd-history" aria-label=${say("Your games")}>
    <h2>${say("Your games")}</h2>
    ${page.needsFilters ? filters(page) : ""} ${gameList(page)}
  </section>`;

/** @param {Page} page */
const filters = (page) =>
  row(
    rulesMenu(page, "rules"),
    menu(page, "result", say("Result"), { all: ANY, won: say("Won"), unwon: say("Not won") }),
    menu(page, "kind", say("Kind"), {
      all: ANY,
      daily: say("Daily deals"),
      mistakes: say("With mistakes"),
      hinted: say("With help"),
      vegas: say("Vegas"),
    }),
  );

/** @type {(page: Page, name: "rules" | "charted") => unknown} */
const rulesMenu = (page, name) =>
  menu(page, name, say("Rules"), { all: ANY, ...Object.fromEntries(page.variantsPlayed.map((each) => [each.id, each.name])) });

/** @type {(page: Page, name: keyof Page["chosen"], label: string, texts: Record<string, string>) => unknown} */
function menu(page, name, label, texts) {
  const options = Object.entries(texts).map(
    ([value, text]) => html`<option value=${value} ?selected=${value === page.chosen[name]}>${text}</option>`,
  );
  /** @param {{target: HTMLSelectElement}} event */
  const change = ({ target }) => page.choose(name, target.value);
  return html`<label>${label}<select name=${name} @change=${change}>${options}</select></label>`;
}
