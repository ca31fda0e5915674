// The learner's path on a page of prose: its list, the next step, and the lessons that the reader finishes.

import { html } from "lit-html";

import { all, set } from "../../klondike_playground/web/shared/dom.js";
import { say } from "../../klondike_playground/web/shared/messages.js";
import { draw } from "../../klondike_playground/web/shared/view.js";
import { nextStep, pathSteps } from "../../klondike_playground/web/store/path.js";
import { finishLesson, progress } from "../../klondike_playground/web/store/practice.js";
import { winOf } from "../../klondike_playground/web/store/result.js";
import { isGameInProgress, loadGames, savedGames, watchGames } from "../../klondike_playground/web/store/saved-games.js";
import { defineElement } from "./elements.js";

/** @typedef {import("../../klondike_playground/web/store/path.js").Step} Step */

/** @type {import("../../klondike_playground/web/shared/types.js").Mount} */
function mount(element, signal) {
  /** @type {Record<string, string>} */
  const links = JSON.parse(element.dataset.links ?? "");
  const loaded = loadGames();
  const show = async () => {
    await loaded;
    const [steps, next] = [await pathSteps(links), await nextStep(links)];
    if (signal.aborted) return;
    drawList(steps, next);
    for (const link of all(document, 'a[data-finishes="start"]')) leadBack(link, links.play);
    for (const place of all(document, ".kd-next-step")) draw(place, nextView(next, place.dataset.within));
  };
  void show();
  progress.watch(show, signal);
  watchGames(show, signal);
  document.addEventListener("klondike-solved", show, { signal });

  for (const link of all(document, "[data-finishes]")) {
    link.addEventListener("click", () => finishLesson(link.dataset.finishes ?? ""), { signal });
  }
  for (const end of all(document, "[data-ends]")) {
    const reached = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      finishLesson(end.dataset.ends ?? "");
      void show();
    });
    reached.observe(end);
    signal.addEventListener("abort", () => reached.disconnect());
  }
}

/**
 * The first game is dealt once. After that, its button leads back to the table.
 * @param {HTMLElement} link which follows the sentence that introduces it
 * @param {string} play
 */
function leadBack(link, play) {
  const deal = (link.dataset.deal ??= new URL(link.getAttribute("href") ?? "", location.href).searchParams.get("deal") ?? "");
  const tries = savedGames().filter((game) => game.deal === deal && ["begun", "won"].includes(game.state));
  const [last] = tries.sort((a, b) => b.openedAt - a.openedAt);
  if (!last) return;
  const isWon = tries.some(winOf);
  set(link, { href: new URL(isWon ? play : `${play}?game=${encodeURIComponent(last.key)}`, location.href).href });
  link.textContent = isWon && !isGameInProgress() ? say("Play a game") : say("Back to my game");
  const won = isGameInProgress() ? say("You have won it, and begun another.") : say("You have won it.");
  link.parentElement?.previousElementSibling?.replaceChildren(isWon ? won : say("You have begun it."));
}

/**
 * @param {Step[]} steps
 * @param {Step | undefined} next
 */
function drawList(steps, next) {
  for (const { id, isDone } of steps) {
    for (const link of all(document, `a[data-step="${id}"]`)) {
      const name = isDone && say("{step}: done", { step: link.textContent ?? "" });
      set(link, { "data-done": isDone, "aria-label": name, "aria-current": id === next?.id && "step" });
    }
  }
}

/**
 * @param {Step | undefined} step
 * @param {string} [within] the step that this page is part of, and has its own way through
 */
function nextView(step, within) {
  if (!step) return html`<p>${say("You have reached the end of the path. Well played!")}</p>`;
  return html`<p><strong>${say("Your next step")}</strong> ${step.text}</p>
    ${step.id === within ? "" : html`<a class="md-button md-button--primary" href=${step.address}>${step.label}</a>`}`;
}

defineElement("path", mount);
