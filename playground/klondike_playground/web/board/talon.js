// The stock's order, on a board that reveals it. `boards/felt.py` draws it for the first moment.

import { html } from "lit-html";

import { set } from "../shared/dom.js";
import { say, sayIn } from "../shared/messages.js";
import { draw } from "../shared/view.js";
import { cardName } from "./names.js";

/**
 * @param {HTMLElement} element
 * @param {import("../shared/protocol.js").View} view
 */
export function drawTalon(element, { talon, fan }) {
  set(element, { hidden: !talon, "data-fan": fan });
  const none = sayIn("after This pass or Next pass", ": none");
  const turn = (/** @type {string[]} */ cards) => html`<span class="kd-turn">${cards.map(cardName)}</span>`;
  const passes = [say("This pass"), say("Next pass")].map(
    (title, pass) => html`<p><b data-none=${none}>${title}</b>${talon?.[pass].map(turn)}</p>`,
  );
  draw(element, passes);
}
