// What a review puts around the felt and the message: its heading and, on request, its graph and moves.

import { html, nothing, render } from "lit-html";

import { one, set } from "../../../shared/dom.js";
import { say } from "../../../shared/messages.js";
import { graphView, listView, showCurrentMove } from "./moves.js";

/** @typedef {import("../review.js").Review} Review */

/**
 * @param {HTMLElement} board
 * @param {Review | undefined} review without one, all is taken away
 */
export function drawPanel(board, review) {
  const message = one(board, ".kd-message");
  const reply = review?.showsMoves ? review.reply : undefined;
  set(board, { "data-reviewing": review && (reply ? "moves" : "marks") });
  render(review ? headingView(review) : nothing, board, { renderBefore: one(board, ".kd-felt") });
  render(review && reply ? graphView(review, reply) : nothing, board, { renderBefore: message });
  render(review && reply ? listView(review, reply) : nothing, board);
  showCurrentMove(board);
}

/** @param {Review} review */
function headingView(review) {
  const { reply, tour, featured, place, page, game } = review;
  const at = place.screen === "move" || place.screen === "try" ? place.count : -1;
  const isCurrent = [place.screen === "verdict" || at === reply?.verdict.index, ...tour.map((index) => index === at)];
  const dots = [...isCurrent, place.screen === "end"].map((isOn) => html`<i ?data-current=${isOn}></i>`);
  return html`<div class="kd-review-heading">
    <p><b>${say("Review")}</b> <small>${game.session.view?.passes}</small></p>
    <span class="kd-dots" aria-hidden="true">${reply && (tour.length || featured) ? dots : nothing}</span>
    <button type="button" aria-expanded=${review.showsMoves} ?disabled=${!reply} @click=${() => review.toggleMoves()}>${say("All moves")}</button>
    <button type="button" class="kd-close" aria-label=${say("Close the review")} @click=${page.close}></button>
  </div>`;
}
