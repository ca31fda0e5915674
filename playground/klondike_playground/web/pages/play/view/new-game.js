// The New game menu. The choices that a beginner does not need are folded away.

import { html } from "lit-html";

import { clockText } from "../../../game/clock-text.js";
import { nameOf } from "../../../game/game-name.js";
import { say, sayCount, sayIn, sentences } from "../../../shared/messages.js";
import { button, choice, note, row } from "../../../shared/view.js";
import { resultOf } from "../../../store/result.js";
import { preferences } from "../../../store/settings.js";

/** @typedef {import("../new-game.js").NewGameMenu} Menu */

/** @type {(menu: Menu, fault: string) => unknown} */
export function newGameView(menu, fault) {
  const { hasDaily } = menu.variant;
  return html`<div>${choices(menu)}</div>
    <div>
      ${note(explanation(menu))}
      <div class="kd-buttons">
        <button type="button" class="kd-primary" autofocus @click=${() => menu.deal()}>${sayIn("verb", "Deal")}</button>
      </div>
      ${row(
        button(say("Today’s deal"), () => menu.playToday(), { disabled: !hasDaily }),
        menu.page.current ? button(say("Restart this deal"), () => menu.restart()) : "",
      )}
      ${hasDaily ? "" : note(say("There is no daily deal for {rules}.", { rules: menu.variant.name }))} ${numberForm(menu)}
      <p class="kd-fault" role="alert">${fault}</p>
      ${menu.unfinished.length ? unfinishedList(menu) : ""}
    </div>`;
}

/** @param {Menu} menu */
function choices(menu) {
  const { variant, request, page } = menu;
  const isVegas = request.scoring === "vegas";
  // Vegas leaves no choice of passes. The player's own comes back with another scoring.
  const chosen = { ...preferences(), passes1: request.passes ?? "", passes3: request.passes ?? "" };
  /** @type {(name: keyof typeof chosen, legend: string, labels: Record<string, string>, whyNot?: string | false) => unknown} */
  const setting = (name, legend, labels, whyNot) =>
    choice(name, legend, labels, chosen[name], (value) => menu.choose(name, value), whyNot);

  const modes = Object.fromEntries(page.variants.filter(({ isMode }) => isMode).map(({ draw, name }) => [draw, name]));
  const shuffles = { winnable: say("Winnable"), random: say("Random deal") };
  const grades = { any: sayIn("difficulty", "Any"), easy: say("Easy"), medium: say("Medium"), hard: say("Hard") };
  const ungraded = request.pick === "random" && say("only for winnable deals");
  const limit = variant.draw === 3 ? [3, sayIn("passes", "Three")] : [1, sayIn("passes", "One")];
  const passes = Object.fromEntries([limit, ["unlimited", say("Unlimited")]]);
  const scorings = { standard: sayIn("scoring", "Standard"), vegas: say("Vegas"), none: sayIn("scoring", "None") };
  return html`${setting("draw", say("Mode"), modes)}
    ${setting(isVegas ? "vegasDeal" : "deal", sayIn("noun", "Shuffle"), shuffles)}
    ${setting("grade", say("Difficulty"), grades, ungraded)}
    <details>
      <summary>${say("Passes and scoring")}</summary>
      <div>
        ${setting(variant.draw === 3 ? "passes3" : "passes1", say("Passes"), passes, isVegas && say("set by Vegas scoring"))}
        ${setting("scoring", say("Scoring"), scorings)}
        ${setting("total", say("Running total"), { off: say("Off"), on: say("On") }, !isVegas && say("only with Vegas scoring"))}
      </div>
    </details>`;
}

/** What the choices come to, in words. @param {Menu} menu */
function explanation({ variant: { draw, passes }, request: { scoring, pick } }) {
  const one = passes ? say("One card a tap, and only one pass.") : say("One card a tap.");
  const three = passes ? say("Three cards a tap, and three passes.") : say("Three cards a tap, and as many passes as you like.");
  return sentences(
    draw === 1 ? one : three,
    scoring === "vegas" && say("Vegas: a deal costs 52, and each card sent up earns 5."),
    scoring === "none" && say("No score is kept."),
    pick === "random" ? say("A true shuffle may be impossible.") : say("Our solver has won it."),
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
