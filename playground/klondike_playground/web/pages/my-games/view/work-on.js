// What to work on: the habit, its lesson and puzzles, and where the player fell into it.

import { html } from "lit-html";

import { nameOf } from "../../../game/game-name.js";
import { linkTo } from "../../../game/records-page.js";
import { say, sayCount } from "../../../shared/messages.js";
import { button, note, row } from "../../../shared/view.js";

/** @typedef {import("../games-page.js").GamesPage} Page */

/** @param {Page} page */
export function workOnView(page) {
  const { habit, examples, isAwaited } = page.workOn;
  return html`<section class="kd-form" aria-label=${say("What to work on")}>
    <div class="kd-banner kd-habit">${habit ? found(page, habit) : notFound(page)}</div>
    ${page.judge.unreviewed ? judging(page) : ""}
    ${
      examples.length || (habit && isAwaited)
        ? html`<h3>${say("From your own games")}</h3>
          <ul class="kd-examples">${examples.map((each) => example(each, page.settings))}</ul>`
        : ""
    }
    ${page.hasMistakes ? row(linkTo(say("Solve your own mistakes as puzzles"), page.settings.links.puzzles, "?set=mistakes")) : ""}
  </section>`;
}

/**
 * @param {Page} page
 * @param {import("../../../shared/protocol.js").HabitRecord} habit
 */
const found = ({ workOn, settings: { links } }, { label, advice, lesson, theme }) =>
  html`<h2><small>${say("Your most costly habit")}</small> ${label}</h2>
    <p class="kd-evidence">${workOn.text}</p>
    <p>${advice}</p>
    ${row(linkTo(say("Read the lesson"), links.strategy, lesson), theme && linkTo(say("Train it"), links.puzzles, `?theme=${theme}`))}`;

/**
 * That there is no habit is not said while games are still to be reviewed.
 * @param {Page} page
 */
const notFound = ({ workOn, judge, settings }) =>
  html`<h2>${say("What to work on")}</h2>
    <p>${(!judge.unreviewed && workOn.text) || say("The coach looks through your games for a habit that costs you wins.")}</p>
    ${row(linkTo(say("Play a game"), settings.links.play))}`;

/**
 * @param {import("../work-on.js").Example} example
 * @param {Page["settings"]} settings
 */
function example({ game, index, felt }, { links, variants }) {
  const label = say("See move {number}", { number: index + 1 });
  return html`<li>
    <div aria-hidden="true">${felt}</div>
    ${note(nameOf(game, variants))}
    ${linkTo(label, links.analyse, `?game=${encodeURIComponent(game.key)}#review-${index + 1}`)}
  </li>`;
}

/** @param {Page} page */
function judging({ judge, recent }) {
  const { unreviewed: left, isWorking, problem } = judge;
  const state = isWorking
    ? sayCount("Reviewing your games: {count:,} deal to go.", "Reviewing your games: {count:,} deals to go.", left)
    : sayCount("{count:,} deal is not yet reviewed.", "{count:,} deals are not yet reviewed.", left);
  const deals = recent.length;
  return html`<div class="kd-judge kd-buttons">
    <div>${note(problem || state)}<progress aria-label=${say("Deals reviewed")} max=${deals} value=${deals - left}></progress></div>
    ${button(isWorking ? say("Stop") : say("Review them"), () => judge.toggle())}
  </div>`;
}
