// A reviewed game's moves, with their marks: as a graph of its chance under a slider, and as a list.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

import { withNames } from "../../../board/names.js";
import { all } from "../../../shared/dom.js";
import { say, sayCount } from "../../../shared/messages.js";
import { button, note, row } from "../../../shared/view.js";

/** @typedef {import("../review.js").Review} Review */
/** @typedef {import("../review.js").Reply} Reply */
/** @typedef {{first: number, end: number, note?: import("../review.js").Note}} Entry a move, or a run of taps */

const SIGNS = { mistake: "??", slip: "?", good: "!" };

/** @type {(review: Review, reply: Reply) => unknown} */
export function graphView(review, reply) {
  const { chances, notes } = reply;
  const { count } = review.place;
  const last = chances.length - 1;
  const across = (/** @type {number} */ at) => `${((100 * at) / last).toFixed(2)}%`;
  const outline = chances.map((chance, at) => `${across(at)} ${100 - chance}%`).join();
  const marks = notes.map(
    ({ index, mark }) =>
      html`<span data-mark=${mark} style="left:${across(index)};top:clamp(9px,${100 - chances[index]}%,100% - 9px)">${SIGNS[mark]}</span>`,
  );
  const stops = [0, ...entriesOf(reply).map(({ end }) => end)];
  // Quick taps run ahead of the drawing, so the place is read at the tap.
  const back = () => review.toMove(stops.findLast((stop) => stop < review.place.count) ?? 0);
  const on = () => review.toMove(stops.find((stop) => stop > review.place.count) ?? last);
  const slide = (/** @type {{target: HTMLInputElement}} */ { target }) => review.toMove(target.valueAsNumber);
  // The theme would take some keys as its shortcuts.
  const keep = (/** @type {Event} */ event) => event.stopPropagation();
  return html`<div class="kd-scrubber kd-buttons">
    <button type="button" aria-label=${say("Previous move")} @click=${back}>‹</button>
    <div class="kd-graph">
      <div class="kd-chances" aria-hidden="true"><div style="clip-path:polygon(0 100%,${outline},100% 100%)"></div>${marks}</div>
      <input type="range" min="0" max=${last} .value=${live(String(count))} aria-label=${say("Chance of winning, move by move")}
        aria-valuetext=${say("After move {count}: {chance}%", { count, chance: chances[count] })} @input=${slide} @keydown=${keep} />
    </div>
    <button type="button" aria-label=${say("Next move")} @click=${on}>›</button>
  </div>`;
}

/** @type {(review: Review, reply: Reply) => unknown} */
export function listView(review, reply) {
  const { page, game } = review;
  const items = entriesOf(reply).map((entry) => itemView(review, reply, entry));
  const isRevealed = Boolean(game.session.replies.lesson.reveal);
  const toVerdict = () => {
    void review.toVerdict();
    page.board.scrollIntoView();
  };
  const reveal = () => {
    page.toggleReveal();
    page.board.scrollIntoView();
  };
  return html`<div class="kd-review">
    <ol aria-label=${say("Moves")}>${items}</ol>
    ${note(reply.basis)}
    ${row(
      button(say("Back to the verdict"), toVerdict),
      html`<button type="button" data-do="reveal" aria-pressed=${isRevealed} @click=${reveal}>${say("Show hidden cards")}</button>`,
    )}
  </div>`;
}

/**
 * A marked move is shown from the position before it, and any other from the one after.
 * @type {(review: Review, reply: Reply, entry: Entry) => unknown}
 */
function itemView(review, { labels }, { first, end, note }) {
  const names = { mistake: say("mistake"), slip: say("slip"), good: say("good find") };
  const label = labels[first] || sayCount("{count} tap", "{count} taps", end - first);
  const shown = review.note ? review.place.count : review.place.count - 1;
  const go = () => {
    void review.toMove(note ? first : end);
    review.page.board.scrollIntoView();
  };
  return html`<li><button type="button" data-mark=${note?.mark ?? nothing} aria-current=${first <= shown && shown < end ? "step" : nothing} @click=${go}>
    <small>${first + 1}</small> ${withNames(label)} ${note ? html`<b role="img" aria-label=${names[note.mark]}>${SIGNS[note.mark]}</b>` : nothing}
  </button></li>`;
}

/** Scroll the list, and not the page, to the move on show. @param {HTMLElement} board */
export function showCurrentMove(board) {
  for (const current of all(board, ".kd-review [aria-current]")) {
    const list = current.closest("ol");
    if (list) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  }
}

/** @param {Reply} reply */
function entriesOf({ labels, notes }) {
  /** @type {Entry[]} */
  const entries = [];
  labels.forEach((label, first) => {
    const note = notes.find(({ index }) => index === first);
    const last = entries.at(-1);
    if (last && !label && !labels[last.first] && !note && !last.note) last.end++;
    else entries.push({ first, end: first + 1, note });
  });
  return entries;
}
