// Animation. The markup changes at once; cards only appear to travel, so input never waits.

import { all } from "../shared/dom.js";
import { newCard, pileOf } from "./cards.js";
import { restingRect } from "./geometry.js";

const EASING = "cubic-bezier(0.2, 0.7, 0.2, 1)";
const SLIDE_MS = 260;
const FLIP_MS = 260;
const DEAL_STEP_MS = 22;

/** How long things take at each speed that a player may choose. @type {Record<string, number>} */
const PACES = { slow: 2, fast: 0.5, off: 0.5 };
const speed = () => document.documentElement.dataset.kdSpeed ?? "";

export function reducedMotion() {
  return speed() === "off" || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * A time, at the player's speed.
 * @param {number} ms
 */
export const paced = (ms) => ms * (PACES[speed()] ?? 1);

/**
 * Run `change`, then animate every card from where it was to where it is.
 * @param {HTMLElement} table
 * @param {() => void} change
 */
export function animateChange(table, change) {
  if (reducedMotion()) return change();
  const origin = table.getBoundingClientRect();
  const before = new Map(
    all(table, ".kd-card").map((card) => {
      const seen = card.getBoundingClientRect();
      const rest = restingRect(table, card);
      const dropped = Boolean(card.style.translate);
      return [card, { seen, rest, dropped, pile: pileOf(card) }];
    }),
  );
  change();
  const shift = table.getBoundingClientRect().top - origin.top;
  const stock = all(table, '[data-pile="stock"]').map((pile) => restingRect(table, pile))[0];
  const gone = [...before].filter(([card]) => !card.isConnected).map(([, was]) => was);
  // Every place is read before any animation starts, so that the page is laid out only once.
  const cards = all(table, ".kd-card").map((card) => ({ card, rest: restingRect(table, card) }));
  for (const { card, rest } of cards) {
    const was = before.get(card);
    const pile = pileOf(card);
    if (was) {
      const moved = was.rest.x !== rest.x || Math.abs(was.rest.y + shift - rest.y) > 0.5;
      if (card.style.translate || !(moved || was.dropped)) continue;
      slide(card, was.seen, rest, { raised: was.dropped || was.pile !== pile });
    } else if (gone.some((other) => other.pile === pile) && pile !== "waste") {
      flip(card, card.dataset.card ? 60 : 0);
    } else if (stock && pile !== "stock") {
      slide(card, stock, rest);
      if (card.dataset.card) flip(card, 0);
    }
  }
  const returned = gone.filter((was) => was.pile === "waste").at(-1);
  if (stock && returned) sendBack(table, returned.rest, stock);
}

/**
 * Deal the tableau from the stock, row by row.
 * @param {HTMLElement} table
 */
export function animateDeal(table) {
  const [stock] = all(table, '[data-pile="stock"]');
  if (reducedMotion() || !stock) return;
  const from = restingRect(table, stock);
  const cards = all(table, ".kd-column")
    .flatMap((column) => all(column, ".kd-card").map((card, row) => ({ card, row })))
    .sort((a, b) => a.row - b.row)
    .map(({ card }) => ({ card, rest: restingRect(table, card) }));
  cards.forEach(({ card, rest }, order) => {
    slide(card, from, rest, { delay: order * DEAL_STEP_MS, raised: false });
    if (card.dataset.card) flip(card, order * DEAL_STEP_MS + SLIDE_MS / 2);
  });
}

/**
 * Shake cards that cannot move.
 * @param {HTMLElement[]} cards
 */
export function shake(cards) {
  if (reducedMotion()) return;
  const transform = [0, -6, 6, -4, 2, 0].map((share) => `translateX(${share}%)`);
  for (const card of cards) card.animate({ transform }, { duration: 300, easing: "ease-out" });
}

/**
 * Show a move without making it: the cards glide to their target and back.
 * @param {HTMLElement[]} cards
 * @param {number} dx
 * @param {number} dy
 */
export function rehearse(cards, dx, dy) {
  if (reducedMotion()) return;
  const there = `${dx}px ${dy}px`;
  for (const card of cards) {
    card.animate(
      { translate: ["0 0", there, there, "0 0"], zIndex: [5, 5, 5, 5], easing: "ease-in-out" },
      { duration: 1200 },
    );
  }
}

/**
 * Put a card where it will land, now.
 * @param {HTMLElement} card
 */
export function land(card) {
  for (const animation of card.getAnimations()) animation.cancel();
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {{raised?: boolean, delay?: number}} options
 */
function slide(card, from, to, { raised = true, delay = 0 } = {}) {
  const dx = from.x + from.width / 2 - (to.x + to.width / 2);
  const dy = from.y + from.height / 2 - (to.y + to.height / 2);
  land(card);
  card.parentElement?.toggleAttribute("data-flown", true);
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: paced(SLIDE_MS), easing: EASING, delay: paced(delay), fill: "backwards" };
  card.animate({ translate: [`${dx}px ${dy}px`, "0 0"] }, timing);
  // Apart from the slide, which would otherwise lose its place on the compositor.
  if (raised) card.animate({ zIndex: [5, 5] }, timing);
}

/**
 * @param {HTMLElement} card
 * @param {number} delay
 */
function flip(card, delay) {
  card.animate({ scale: ["1 1", "0 1.06", "1 1"] }, { duration: paced(FLIP_MS), delay: paced(delay) });
  const back = "var(--kd-back)";
  const faceDown = { backgroundImage: [back, back], backgroundSize: ["100% 100%", "100% 100%"] };
  card.animate(faceDown, { duration: paced(delay + FLIP_MS / 2) });
}

/**
 * A card's back flies from the waste to the stock.
 * @param {HTMLElement} table
 * @param {DOMRect} from
 * @param {DOMRect} stock
 */
function sendBack(table, from, stock) {
  const { x, y } = table.getBoundingClientRect();
  const ghost = table.appendChild(newCard("kd-ghost"));
  const translate = [from, stock].map((rect) => `${rect.x - x}px ${rect.y - y}px`);
  const flight = ghost.animate({ translate }, { duration: paced(SLIDE_MS), easing: EASING });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}
