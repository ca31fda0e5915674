// The keyboard's help sheet.

import { html } from "lit-html";

import { Dialog } from "../shared/dialog.js";
import { say, sayIn } from "../shared/messages.js";

/** @type {[string[], string][]} */
const KEYS = [
  [["←", "→"], say("Go from pile to pile")],
  [["↑", "↓"], say("Go along a run, or to the other row")],
  [[sayIn("key", "Enter")], say("Send the card to its best place")],
  [[sayIn("key", "Space")], say("Pick the card up, or put it down")],
  [[sayIn("key", "Esc")], say("Put it back")],
  [["1", "–", "7"], say("Move the card to that column")],
  [["F"], say("Move the card to its foundation")],
  [["D"], say("Turn the stock")],
  [["W"], say("Go to the waste")],
  [["G", "9", "H"], say("Go to a card, here the 9 of hearts")],
  [["U", "R"], say("Undo, redo")],
  [["H"], say("Hint")],
  [["?"], say("Show these keys")],
];

/** @param {typeof KEYS} listed */
export function keyList(listed) {
  const cap = (/** @type {string} */ key) => (key === "–" ? "– " : html`<kbd>${key}</kbd> `);
  const rows = listed.map(([keys, meaning]) => html`<dt>${keys.map(cap)}</dt><dd>${meaning}</dd>`);
  return html`<div class="kd-keys"><dl>${rows}</dl></div>`;
}

/** @param {AbortSignal} signal */
export const showKeys = (signal) => new Dialog(say("Keys"), () => keyList(KEYS), signal);
