// Dragging a card while a position is set up: from the palette, between piles, or off the table.

import { html, nothing, render } from "lit-html";

import { all, one, set } from "../../shared/dom.js";

/** A press that travels less than this is a tap. A thumb slips further than a mouse. */
const DRAG_PX = { mouse: 6, other: 16 };

/**
 * @typedef {object} Drop
 * @property {string} card
 * @property {import("./draft.js").Place} [from] nothing for a card from the palette
 * @property {string} [to] a pile, or nothing for the palette
 */

/**
 * @param {HTMLElement} board
 * @param {(drop: Drop) => void} dropped
 * @param {AbortSignal} signal
 */
export function followDrags(board, dropped, signal) {
  const table = one(board, ".kd-table");
  /** @type {{down: PointerEvent, card: string, from: Drop["from"], isDrag?: boolean} | null} */
  let press = null;
  let hasDragged = false;

  /** @param {PointerEvent} event */
  const pileAt = ({ clientX, clientY }) =>
    all(table, ".kd-pile").find((pile) => {
      const { left, right, top, bottom, width } = pile.getBoundingClientRect();
      const slack = width * 0.06;
      return clientX >= left - slack && clientX <= right + slack && clientY >= top && clientY <= bottom;
    });
  /** @param {HTMLElement} [aimed] */
  const aim = (aimed) => {
    for (const pile of all(table, ".kd-pile")) set(pile, { "data-aim": pile === aimed });
  };
  const end = () => {
    render(nothing, table);
    press = null;
    aim();
  };

  /** @param {PointerEvent} down */
  const begin = (down) => {
    if (down.button !== 0 || !down.isPrimary) return;
    end();
    hasDragged = false;
    const piece = Object(down.target).closest?.("[data-pick]:not([data-used]), .kd-pile > [data-card]");
    const { pick, card, at, in: pile } = piece?.dataset ?? {};
    if (piece) press = { down, card: pick ?? card, from: pick ? undefined : { pile, at: Number(at) } };
  };
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    const { down, card } = press;
    const travelled = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    if (!press.isDrag && travelled < DRAG_PX[down.pointerType === "mouse" ? "mouse" : "other"]) return;
    press.isDrag = true;
    const { x, y } = table.getBoundingClientRect();
    const place = `left: ${event.clientX - x}px; top: ${event.clientY - y}px`;
    render(html`<div class="kd-card kd-dragged" data-card=${card} .style=${place}></div>`, table);
    aim(pileAt(event));
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    const { card, from, isDrag } = press;
    end();
    if (!isDrag) return;
    hasDragged = true;
    const to = pileAt(event)?.dataset.pile;
    const isOnPalette = document.elementFromPoint(event.clientX, event.clientY)?.closest(".kd-palette");
    if (to ? to !== from?.pile : from && isOnPalette) dropped({ card, from, to });
  };

  board.addEventListener("pointerdown", begin, { signal });
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", release, { signal });
  for (const type of ["pointercancel", "blur", "resize"]) addEventListener(type, end, { signal });
  signal.addEventListener("abort", end);
  // A mouse that is dragged out and back again still clicks.
  board.addEventListener("click", (event) => hasDragged && event.detail && event.stopPropagation(), {
    signal,
    capture: true,
  });
}
