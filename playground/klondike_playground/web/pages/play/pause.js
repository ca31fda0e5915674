// The pause: the clock stands still, and the cards are out of sight so that it gives no free thought.

import { html } from "lit-html";

import { Dialog } from "../../shared/dialog.js";
import { say } from "../../shared/messages.js";

/**
 * @param {HTMLElement} board
 * @param {import("./clock.js").Clock} clock
 * @param {AbortSignal} signal
 */
export function pauseGame(board, clock, signal) {
  const hold = (/** @type {boolean} */ isPaused) => {
    clock.hold(isPaused);
    board.toggleAttribute("data-paused", isPaused);
  };
  const view = (/** @type {Dialog} */ { close }) =>
    html`<p>${say("The clock has stopped.")}</p>
      <div class="kd-buttons"><button type="button" class="kd-primary" autofocus @click=${close}>${say("Resume")}</button></div>`;
  const { element } = new Dialog(say("Paused"), view, signal);
  element.classList.add("kd-pause");
  element.addEventListener("close", () => hold(false));
  hold(true);
}
