// Taps and drags, by mouse, touch or pen.

import { all } from "../shared/dom.js";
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
/** A card pulled from the stock may be a careless tap, so it needs this share over another pile. */
const PULLED_OVER = 0.3;
/** A pull that ends before its card has turned still plays it, if the card turns within this time. */
const LATE_MS = 700;

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {HTMLElement} piece the card or pile under it
 * @property {boolean} repeat whether it is the second half of a double click
 * @property {Drag} [drag]
 * @property {PointerEvent} [pull] its latest event, once it has pulled a card from the stock
 */

/**
 * @typedef {object} Drag
 * @property {HTMLElement[]} cards
 * @property {DOMRect} from where the first card lay
 * @property {DOMRect} grip where it was taken hold of: there, or on the stock
 * @property {number} least the share of it that must lie over a pile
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
    // Chrome takes a card's quick drag for a fling, and spends the next tap on stopping it.
    element.addEventListener(
      "touchmove",
      (event) => this.held.length && event.cancelable && event.preventDefault(),
      { signal, passive: false },
    );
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
    return this.#press !== null && this.#press.pull?.type !== "pointerup";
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
    if (press?.down.pointerId !== event.pointerId || !this.isDown) return;
    if (press.pull) press.pull = event;
    else if (this.#isPull(press, event)) void this.#pull(press, event);
    else if (!press.drag && distance(event, press.down) >= DRAG_PX && this.#table.canLift(press.piece)) {
      press.drag = this.#lift(press.piece);
    }
    if (press.drag) this.#follow(press.down, press.drag, event);
  }

  /**
   * Whether a press has left the stock. Where a swipe scrolls the page, a finger's never does.
   * @param {Press} press
   * @param {PointerEvent} event
   */
  #isPull({ piece, down }, event) {
    if (pileOf(piece) !== "stock" || distance(event, down) < SLIP.px) return false;
    if (this.#element.dataset.stock !== "turn") return false;
    const felt = this.#element.parentElement ?? this.#element;
    return down.pointerType === "mouse" || getComputedStyle(felt).touchAction === "pinch-zoom";
  }

  /**
   * Turn the stock and, once that is answered, drag the turned card on.
   * @param {Press} press
   * @param {PointerEvent} event
   */
  async #pull(press, event) {
    press.pull = event;
    const grip = restingRect(this.#element, press.piece);
    const wasteTop = () => all(this.#element, '[data-in="waste"]').at(-1);
    const covered = wasteTop();
    await this.#table.act("draw");
    if (this.#press !== press) return;
    const [card, latest] = [wasteTop(), press.pull];
    const isTooLate = !this.isDown && performance.now() - latest.timeStamp > LATE_MS;
    if (!card || card === covered || !this.#table.canLift(card) || isTooLate) return this.cancel();
    press.drag = { ...this.#lift(card), grip, least: PULLED_OVER };
    this.#follow(press.down, press.drag, latest);
    if (!this.isDown) this.#drop(press.down, press.drag, latest);
  }

  /**
   * @param {PointerEvent} down
   * @param {Drag} drag
   * @param {PointerEvent} event
   */
  #follow(down, drag, event) {
    const { cards, from, bounds } = drag;
    const card = this.#dragged(down, drag, event);
    // The cards stay over the felt, where they cannot make the page scroll.
    const dx = clamp(card.x, bounds.left - 4, bounds.right - from.width + 4) - from.x;
    const dy = clamp(card.y, bounds.top - 12, bounds.bottom - from.height / 2) - from.y;
    for (const held of cards) held.style.translate = `${dx}px ${dy}px`;
    this.#table.aimAt(this.#legalPile(drag, card));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.down.pointerId !== event.pointerId || !this.isDown) return;
    if (press.pull) {
      press.pull = event;
      if (press.drag) this.#drop(press.down, press.drag, event);
      return;
    }
    const travelled = distance(event, press.down);
    const slipped = travelled < SLIP.px && event.timeStamp - press.down.timeStamp < SLIP.ms;
    if (!press.drag || slipped) {
      this.cancel();
      // What cannot be picked up answers a drag as it does a tap.
      if (travelled < SLIP.px || !press.piece.dataset.card) this.#tap(press, event);
      return;
    }
    this.#drop(press.down, press.drag, event);
  }

  /**
   * @param {PointerEvent} down
   * @param {Drag} drag
   * @param {PointerEvent} event
   */
  #drop(down, drag, event) {
    const [card] = drag.cards;
    // A covered card is refused wherever it is let go.
    const own = "targets" in card.dataset ? undefined : pileOf(card);
    const pile = this.#dropPile(drag, this.#dragged(down, drag, event)) ?? own;
    if (!pile || (drag.least && pile === "stock")) return this.cancel();
    this.#press = null;
    this.#table.drop(drag.cards, moveText(card, pile));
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
    if (ours && this.isDown && this.#press?.down.pointerId === event.pointerId) this.cancel();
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
    const bounds = element.getBoundingClientRect();
    this.#table.lift(cards);
    return { cards, piles, from, grip: from, least: 0, bounds, scroll: scrollY };
  }

  /**
   * Where the pointer has taken the first card, in the frame in which the drag began.
   * @param {PointerEvent} down
   * @param {Drag} drag
   * @param {PointerEvent} event
   */
  #dragged(down, { grip, scroll }, event) {
    const x = grip.x + event.clientX - down.clientX;
    const y = grip.y + event.clientY - down.clientY + scrollY - scroll;
    return new DOMRect(x, y, grip.width, grip.height);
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
function coveredPiles({ piles, least }, card) {
  return piles
    .map(({ id, rect }) => ({ id, share: overlap(card, rect) }))
    .filter(({ share }) => share > least)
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
