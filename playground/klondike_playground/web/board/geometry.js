// Where cards and piles lie once they have landed, whatever is still in flight.

import { all } from "../shared/dom.js";

/**
 * The place of a pile or card in the viewport, without its drag or animation.
 * @param {HTMLElement} table
 * @param {HTMLElement} element
 */
export function restingRect(table, element) {
  const { x, y } = table.getBoundingClientRect();
  const pile = element.parentElement === table ? null : element.parentElement;
  return new DOMRect(
    x + element.offsetLeft + (pile?.offsetLeft ?? 0),
    y + element.offsetTop + (pile?.offsetTop ?? 0),
    element.offsetWidth,
    element.offsetHeight,
  );
}

/**
 * The card at a point, or else the pile. A card in flight counts where it will land, so a quick
 * tap neither misses it nor hits it by accident.
 * @param {HTMLElement} table
 * @param {number} x
 * @param {number} y
 */
export function pieceAt(table, x, y) {
  const pieces = [...all(table, ".kd-pile"), ...all(table, ".kd-card")];
  return pieces.reverse().find((piece) => {
    const rect = restingRect(table, piece);
    return x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom;
  });
}

/**
 * The area that a pile and its cards cover.
 * @param {HTMLElement} table
 * @param {HTMLElement} pile
 */
export function pileRect(table, pile) {
  const place = restingRect(table, pile);
  const top = pile.lastElementChild;
  const card = top instanceof HTMLElement ? restingRect(table, top) : place;
  const left = Math.min(place.left, card.left);
  return new DOMRect(left, place.top, Math.max(place.right, card.right) - left, place.height);
}

/**
 * The share of `card` that lies over `area`.
 * @param {DOMRect} card
 * @param {DOMRect} area
 */
export function overlap(card, area) {
  const width = Math.min(card.right, area.right) - Math.max(card.left, area.left);
  const height = Math.min(card.bottom, area.bottom) - Math.max(card.top, area.top);
  return (Math.max(0, width) * Math.max(0, height)) / (card.width * card.height);
}
