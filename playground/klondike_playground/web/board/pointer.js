// Taps and drags, by mouse, touch or pen.

import { all } from "./dom.js";
import { moveText, pileOf, runFrom, targetsOf } from "./cards.js";
import { overlap, pieceAt, pileRect, restingRect } from "./geometry.js";
import { land } from "./motion.js";

/** A press that travels less than this is a tap. */
const DRAG_PX = 6;
/** So is a quick one that slips a little further, as a thumb does. */
const SLIP = { px: 16, ms: 250 };
const DOUBLE_TAP = { px: 14, ms: 300 };
/** A card dropped with this share of it over its own pile was put back. */
const PUT_BACK = 0.7;

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {HTMLElement} piece the card or pile under it
 * @property {boolean} repeat whether it is the second half of a double click
 * @property {Drag} [drag]
 */

/**
 * @typedef {object} Drag
 * @property {HTMLElement[]} cards
 * @property {DOMRect} from where the first card lay
 * @property {DOMRect} bounds the table
 * @property {{id: string, rect: DOMRect}[]} piles
 * @property {number} scroll the table's place when the drag began
 */

export class Pointer {
  /** @type {Press | null} */
  #press = null;
  /** @type {PointerEvent | null} */
  #lastTap = null;
  #table;
  #element;

  /**
   * @param {import("./table.js").Table} table
   * @param {AbortSignal} signal
   */
  constructor(table, signal) {
    this.#table = table;
    const element = (this.#element = table.element);
    const options = { signal };
    element.addEventListener("pointerdown", (event) => this.#down(event), options);
    element.addEventListener("pointermove", (event) => this.#move(event), options);
    element.addEventListener("pointerup", (event) => this.#up(event), options);
    element.addEventListener("mousedown", (event) => this.#countClicks(event), options);
    element.addEventListener("click", (event) => this.#assistedClick(event), options);
    element.addEventListener("contextmenu", (event) => this.#menu(event), options);
    for (const type of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
      element.addEventListener(type, (event) => this.#lost(event), options);
    }
    for (const type of ["blur", "resize"]) addEventListener(type, () => this.cancel(), options);
  }

  /** The cards being dragged. */
  get held() {
    return this.#press?.drag?.cards ?? [];
  }

  get isDown() {
    return this.#press !== null;
  }

  /** End the gesture, and slide its cards home. */
  cancel() {
    const cards = this.held;
    this.#press = null;
    if (cards.length) this.#table.putBack(cards);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 || (this.#press && !event.isPrimary)) return;
    this.cancel();
    const piece = pieceAt(this.#element, event.clientX, event.clientY);
    if (!piece || !this.#table.enabled) return;
    this.#press = { down: event, piece, repeat: this.#isDoubleTap(event) };
    try {
      this.#element.setPointerCapture(event.pointerId);
    } catch {
      // The pointer has gone already, or was made by a script. Its events still bubble here.
    }
  }

  /** @param {PointerEvent} event */
  #isDoubleTap(event) {
    const last = this.#lastTap;
    if (!last || event.pointerType === "mouse") return false;
    return event.timeStamp - last.timeStamp < DOUBLE_TAP.ms && distance(event, last) < DOUBLE_TAP.px;
  }

  /**
   * A mouse's double click is the system's to judge, and only mouse events carry its count.
   * @param {MouseEvent} event
   */
  #countClicks(event) {
    if (this.#press && event.detail > 0 && event.detail % 2 === 0) this.#press.repeat = true;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.down.pointerId !== event.pointerId) return;
    if (!press.drag) {
      if (distance(event, press.down) < DRAG_PX || !this.#table.canLift(press.piece)) return;
      press.drag = this.#lift(press.piece);
    }
    const { cards, from, bounds } = press.drag;
    const card = this.#dragged(press.down, press.drag, event);
    // The cards stay over the felt, where they cannot make the page scroll.
    const dx = clamp(card.x, bounds.left - 4, bounds.right - from.width + 4) - from.x;
    const dy = clamp(card.y, bounds.top - 12, bounds.bottom - from.height / 2) - from.y;
    for (const held of cards) held.style.translate = `${dx}px ${dy}px`;
    this.#table.aimAt(this.#legalPile(press.drag, card));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.down.pointerId !== event.pointerId) return;
    const travelled = distance(event, press.down);
    const slipped = travelled < SLIP.px && event.timeStamp - press.down.timeStamp < SLIP.ms;
    if (!press.drag || slipped) {
      this.cancel();
      if (travelled < SLIP.px) this.#tap(press, event);
      return;
    }
    const pile = this.#dropPile(press.drag, this.#dragged(press.down, press.drag, event));
    if (!pile) return this.cancel();
    this.#press = null;
    this.#table.drop(press.drag.cards, moveText(press.piece, pile));
  }

  /**
   * @param {Press} press
   * @param {PointerEvent} event
   */
  #tap({ piece, repeat }, event) {
    const onStock = pileOf(piece) === "stock";
    this.#lastTap = onStock || repeat ? null : event;
    if (onStock || !repeat) this.#table.tap(piece);
  }

  /**
   * A screen reader or voice control clicks without any pointer.
   * @param {MouseEvent} event
   */
  #assistedClick(event) {
    const { target } = event;
    const pointed = event.detail > 0 || Boolean(/** @type {PointerEvent} */ (event).pointerType);
    if (!pointed && target instanceof HTMLElement && this.#table.enabled) this.#table.tap(target);
  }

  /** @param {MouseEvent} event */
  #menu(event) {
    // A long press on a card is the start of a drag, not a request for the browser's menu.
    if (this.#press && this.#press.down.pointerType !== "mouse") event.preventDefault();
    else this.cancel();
  }

  /** @param {PointerEvent} event */
  #lost(event) {
    const ours = event.type === "pointercancel" || event.target === this.#element;
    if (ours && this.#press?.down.pointerId === event.pointerId) this.cancel();
  }

  /**
   * @param {HTMLElement} card
   * @returns {Drag}
   */
  #lift(card) {
    const element = this.#element;
    const cards = runFrom(card);
    cards.forEach(land);
    const piles = all(element, ".kd-pile").map((pile) => ({
      id: pileOf(pile),
      rect: pileRect(element, pile),
    }));
    const from = restingRect(element, card);
    const drag = { cards, piles, from, bounds: element.getBoundingClientRect(), scroll: scrollY };
    this.#table.lift(cards);
    return drag;
  }

  /**
   * Where the pointer has taken the first card, in the frame in which the drag began.
   * @param {PointerEvent} down
   * @param {Drag} drag
   * @param {PointerEvent} event
   */
  #dragged(down, { from, scroll }, event) {
    const x = from.x + event.clientX - down.clientX;
    const y = from.y + event.clientY - down.clientY + scrollY - scroll;
    return new DOMRect(x, y, from.width, from.height);
  }

  /**
   * @param {Drag} drag
   * @param {DOMRect} card
   */
  #legalPile(drag, card) {
    const [first] = drag.cards;
    const covered = coveredPiles(drag, card);
    if (covered[0]?.id === pileOf(first) && covered[0].share > PUT_BACK) return undefined;
    return covered.find(({ id }) => targetsOf(first).includes(id))?.id;
  }

  /**
   * The legal pile that the card overlaps most. Failing that any other, for the engine to refuse.
   * @param {Drag} drag
   * @param {DOMRect} card
   */
  #dropPile(drag, card) {
    const most = coveredPiles(drag, card)[0]?.id;
    return this.#legalPile(drag, card) ?? (most === pileOf(drag.cards[0]) ? undefined : most);
  }
}

/**
 * The piles under a card, most covered first.
 * @param {Drag} drag
 * @param {DOMRect} card
 */
function coveredPiles({ piles }, card) {
  return piles
    .map(({ id, rect }) => ({ id, share: overlap(card, rect) }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
}

/**
 * @param {MouseEvent} a
 * @param {MouseEvent} b
 */
function distance(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}
