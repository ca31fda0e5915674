// The New game menu. The choices that a beginner does not need are folded away.

import { html } from "lit-html";

import { clockText } from "../../../game/clock-text.js";
import { nameOf } from "../../../game/game-name.js";
import { say, sayCount, sayIn, sentences } from "../../../shared/messages.js";
import { button, choice, note, row } from "../../../shared/view.js";
import { resultOf } from "../../../store/result.js";
import { preferences } from "../../../store/settings.js";
import { passesOf } from "../dealer.js";
import { GRADE_WORDS, offerText } from "./grades.js";

/** @typedef {import("../new-game.js").NewGameMenu} Menu */

/** @type {(menu: Menu, fault: string) => unknown} */
export function newGameView(menu, fault) {
  const { hasDaily, name } = menu.variant;
  return html`<div>${modes(menu)} ${note(explanation(menu))} ${difficulties(menu)}</div>
    <div class="kd-dealing">
      <div class="kd-buttons">
        <button type="button" class="kd-primary" autofocus @click=${() => menu.deal()}>${sayIn("verb", "Deal")}</button>
      </div>
      ${row(
        button(say("Today’s deal"), () => menu.playToday(), { disabled: !hasDaily }),
        menu.page.current ? button(say("Restart this deal"), () => menu.restart()) : "",
      )}
      ${hasDaily ? "" : note(say("There is no daily deal for {rules}.", { rules: name }))}
      ${passesAndScoring(menu)} ${numberForm(menu)}
      <p class="kd-fault" role="alert">${fault}</p>
      ${menu.unfinished.length ? unfinishedList(menu) : ""}
    </div>`;
}

/** The two modes, and Draw 3 as most people know it. @param {Menu} menu */
function modes(menu) {
  const { variant, request, page } = menu;
  const options = page.variants
    .filter(({ isMode, draw }) => isMode || draw === 3)
    .map((each) => {
      const isChosen = each.draw === 1 ? variant.draw === 1 : each === variant;
      const isBarred = !each.isMode && !each.scorings.includes(request.scoring ?? "");
      return html`<label>
        <input type="radio" name="mode" value=${each.id} .checked=${isChosen} ?disabled=${isBarred} @change=${() => menu.chooseMode(each)} />
        ${say("Draw {draw}", { draw: each.draw })} ${each.isMode ? "" : html`<small>${sayIn("passes", "unlimited")}</small>`}
      </label>`;
    });
  return html`<fieldset><legend>${say("Mode")}</legend><div class="kd-segments">${options}</div></fieldset>`;
}

/** @param {Menu} menu */
function difficulties(menu) {
  const { difficulty, gradeOnOffer, hasAnyGrade } = menu;
  const options = Object.entries({ ...GRADE_WORDS, random: [say("Random deal"), say("It may be impossible")] })
    .filter(([value]) => value !== "any" || hasAnyGrade)
    .map(
      ([value, [name, promise]]) => html`<label>
        <input type="radio" name="difficulty" value=${value} aria-labelledby="kd-${value}" aria-describedby="kd-${value}-promise"
          .checked=${value === difficulty} @change=${() => menu.chooseDifficulty(value)} />
        <span id="kd-${value}">${name}</span> <small id="kd-${value}-promise">${promise}</small>
      </label>`,
    );
  return html`<fieldset><legend>${say("Difficulty")}</legend><div class="kd-segments kd-listed">${options}</div></fieldset>
    ${gradeOnOffer ? note(offerText(gradeOnOffer)) : ""}`;
}

/** @param {Menu} menu */
function passesAndScoring(menu) {
  const { variant, request } = menu;
  const isVegas = request.scoring === "vegas";
  const chosen = { ...preferences(), ...(variant.draw === 1 && { passes1: passesOf(variant) }) };
  /** @type {(name: keyof typeof chosen, legend: string, labels: Record<string, string>, whyNot?: string | false) => unknown} */
  const setting = (name, legend, labels, whyNot) =>
    choice(name, legend, labels, chosen[name], (value) => menu.choose(name, value), whyNot);
  const passes = { 1: sayIn("passes", "One"), unlimited: say("Unlimited") };
  const scorings = { standard: sayIn("scoring", "Standard"), vegas: say("Vegas"), none: sayIn("scoring", "None") };
  return html`<details>
    <summary>${say("Passes and scoring")}</summary>
    <div>
      ${variant.draw === 1 ? setting("passes1", say("Passes"), passes, isVegas && say("set by Vegas scoring")) : ""}
      ${setting("scoring", say("Scoring"), scorings)}
      ${setting("total", say("Running total"), { off: say("Off"), on: say("On") }, !isVegas && say("only with Vegas scoring"))}
    </div>
  </details>`;
}

/** What the choices come to, in words. @param {Menu} menu */
function explanation({ variant: { draw, passes }, request: { scoring } }) {
  const one = passes ? say("One card a tap, and only one pass.") : say("One card a tap.");
  const three = passes ? say("Three cards a tap, and three passes.") : say("Three cards a tap, and as many passes as you like.");
  return sentences(
    draw === 1 ? one : three,
    scoring === "vegas" && say("Vegas: a deal costs 52, and each card sent up earns 5."),
    scoring === "none" && say("No score is kept."),
  );
}

/** @param {Menu} menu */
function numberForm(menu) {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    menu.deal({ pick: "number", value: Object(event.target).elements[0].value });
  };
  return html`<form class="kd-buttons kd-field" @submit=${submit}>
    <label>${say("Deal number")}<input type="text" inputmode="numeric" autocomplete="off" required /></label>
    <button>${sayIn("verb", "Open")}</button>
  </form>`;
}

/** @param {Menu} menu */
function unfinishedList(menu) {
  const games = menu.unfinished.slice(0, menu.gamesShown).map((game) => {
    const { moves, seconds } = resultOf(game);
    const progress = sayCount("{count} move, {time}", "{count} moves, {time}", moves, { time: clockText(seconds) });
    return button(html`${nameOf(game, menu.page.variants)} <small>${progress}</small>`, () => menu.resume(game.key));
  });
  const older = games.length < menu.unfinished.length ? button(say("Show older games"), () => menu.showOlder()) : "";
  return html`<h3>${say("Unfinished games")}</h3>
    <div class="kd-buttons kd-unfinished">${games}${older}</div>`;
}
