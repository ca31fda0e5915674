// The game in a few lines, for someone who has come straight to the table.

import { html } from "lit-html";

import { showKeys } from "../../../board/keys-sheet.js";
import { say, sayIn } from "../../../shared/messages.js";
import { button, row } from "../../../shared/view.js";

const POINTS = [
  // Translators: what stands between the stars is bold.
  say("*The aim.* Build each suit’s foundation, from Ace up to King."),
  say("*Columns* build downwards, red on black and black on red. Only a King fills an empty one."),
  say("*The stock* gives you new cards when you tap it, or drag from it."),
  say("*To move a card,* drag it, or tap it to send it to its best place."),
  say("*Your game is saved* after every move, in this browser alone."),
];

/**
 * @param {Record<string, string>} links
 * @param {AbortSignal} signal
 */
export function helpView(links, signal) {
  const points = POINTS.map((text) => text.split("*").map((part, at) => (at % 2 ? html`<b>${part}</b>` : part)));
  const pages = [
    [say("Rules"), links.rules],
    [say("Strategy"), links.strategy],
    [sayIn("page", "Home"), links.home],
  ].map(([name, href]) => href && html`<a href=${href}>${name}</a>`);
  return html`<ul>${points.map((point) => html`<li>${point}</li>`)}</ul>
    ${row(pages, button(say("Keys"), () => showKeys(signal)))}`;
}
