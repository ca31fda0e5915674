// The felt: it draws views and reports gestures, and knows no rules.

import { all, one, set } from "../shared/dom.js";
import { destination, drawCards, pileOf, runFrom, targetsOf } from "./cards.js";
import { restingRect } from "./geometry.js";
import { Keyboard } from "./keyboard.js";
import { say } from "../shared/messages.js";
import { animateChange, animateDeal, land, rehearse, shake } from "./motion.js";
import { drawPlan } from "./plan.js";
import { Pointer } from "./pointer.js";
import { loadSounds, playSound, soundOf } from "./sound.js";
import { drawTalon } from "./talon.js";
import { Tray } from "./tray.js";

/** @typedef {"undo" | "redo" | "hint"} Command */

/**
 * @typedef {object} GestureListener
 * @property {(action: string) => unknown} act a move, or `tap 9H`. It may return the wait for its reply
 * @property {(command: Command) => void} command
 * @property {(text: string) => void} tell
 */

export class Table {
  /** Whether gestures move cards. */
  enabled = true;
  /** Cards that lie where they were dropped until their action is answered. */
  #dropped = /** @type {Map<string, HTMLElement[]>} */ (new Map());
  /** Aborted to take a drawn plan away. */
  #plan = new AbortController();
  /** What a tap on a lit card does, if not the usual. @type {(() => unknown) | undefined} */
  #onLitTap;
  /** The moves that are drawn. */
  #advice = /** @type {string[]} */ ([]);
  #pointer;
  #keyboard;
  #tray;

  /**
   * @param {HTMLElement} board
   * @param {GestureListener} listener
   * @param {AbortSignal} signal
   */
  constructor(board, listener, signal) {
    this.board = board;
    this.element = one(board, ".kd-table");
    this.act = listener.act;
    this.command = listener.command;
    this.tell = listener.tell;
    signal.addEventListener("abort", () => this.#plan.abort());
    if (this.element.getAttribute("role") === "application") {
      this.#pointer = new Pointer(this, signal);
      this.#keyboard = new Keyboard(this, signal);
      void loadSounds();
      if (board.dataset.kind !== "task") this.#tray = new Tray(board, signal);
      this.element.addEventListener("pointerdown", () => delete this.element.dataset.keys, {
        signal,
      });
    }
  }

  /** Whether the player is pressing or holding a card. */
  get isInHand() {
    return Boolean(this.#pointer?.isDown || this.#keyboard?.isHolding);
  }

  /**
   * @param {import("../shared/protocol.js").View} view
   * @param {object} [options]
   * @param {string} [options.action] the action that this view answers
   * @param {"move" | "deal" | "none"} [options.motion]
   */
  draw(view, { action, motion = "move" } = {}) {
    const held = this.#pointer?.held ?? [];
    const places = held.map(pileOf).join();
    this.#tray?.draw(view);
    const change = () => {
      this.#release(action);
      this.clearAdvice();
      drawCards(this.element, view, Boolean(this.#pointer));
    };
    if (motion === "move") animateChange(this.element, change);
    else {
      all(this.element, ".kd-card").forEach(land);
      change();
      if (motion === "deal") animateDeal(this.element);
    }
    if (motion !== "none") playSound(motion === "deal" ? "deal" : soundOf(view, action));
    // A drag outlives the reply to an earlier move, unless that move changed its cards.
    if (held.length) {
      const same = held.map(pileOf).join() === places && runFrom(held[0]).length === held.length;
      if (same && isInSight(held[0])) this.lift(held);
      else this.#pointer?.cancel();
    }
    this.#keyboard?.refresh();
    for (const talon of all(this.board, ".kd-talon")) drawTalon(talon, view);
    this.board.dataset.status = view.status;
  }

  /**
   * Show that an action came to nothing: dropped cards slide back, and tapped ones shake.
   * @param {string} action
   */
  refuse(action) {
    this.element.dispatchEvent(new CustomEvent("klondike-refused"));
    playSound("refuse");
    if (this.#dropped.has(action)) return animateChange(this.element, () => this.#release(action));
    const piece = this.#source(action);
    if (piece) shake(piece.dataset.card ? runFrom(piece) : [piece]);
  }

  /**
   * Point out a move, until the cards next change. A tap on either end of it makes it.
   * @param {string} move
   */
  suggest(move) {
    this.clearAdvice();
    this.#onLitTap = () => this.act(move);
    const source = this.#source(move);
    const pile = this.pile(destination(move));
    this.#mark("data-pointed", source ? [topOf(source)] : []);
    if (!source || !pile) return this.#mark("data-hint", source ? [topOf(source)] : []);
    const target = topOf(pile);
    this.#mark("data-hint", [source, target]);
    const [from, onto] = [source, target].map((piece) => restingRect(this.element, piece));
    const below = target !== pile && pile.matches(".kd-column") ? from.width * 0.38 : 0;
    rehearse(runFrom(source), onto.x - from.x, onto.y + below - from.y);
  }

  /**
   * Light only what must be tapped to make a move. A beginner would take `suggest`'s flight for the move itself.
   * @param {string} move
   */
  point(move) {
    this.light(move, () => this.act(move));
    this.#mark("data-pointed", all(this.element, "[data-hint]"));
  }

  /**
   * Light a card, or a pile's top, until the cards next change.
   * @param {string} name
   * @param {() => unknown} [onTap] what a tap on it does, in place of the usual
   */
  light(name, onTap) {
    this.clearAdvice();
    this.#onLitTap = onTap;
    const piece = this.pile(name) ?? this.#source(name);
    this.#mark("data-hint", piece ? [topOf(piece)] : []);
  }

  /**
   * Draw a line of moves as numbered arrows, until the cards next change. Taps are only counted.
   * @param {string[]} moves
   * @param {import("./plan.js").Part} [part]
   */
  showPlan(moves, part) {
    this.clearAdvice();
    this.#advice = moves;
    this.#plan = new AbortController();
    drawPlan(this.element, moves, this.#plan.signal, part);
  }

  /** Take away whatever has been pointed out or drawn. */
  clearAdvice() {
    this.#advice = [];
    this.#onLitTap = undefined;
    this.#plan.abort();
    this.#mark("data-hint", []);
    this.#mark("data-pointed", []);
  }

  /** @param {string | undefined} id */
  pile(id) {
    return all(this.element, ".kd-pile").find((pile) => pile.dataset.pile === id);
  }

  // What follows is for the pointer and the keyboard.

  /** @param {HTMLElement} piece */
  tap(piece) {
    if (pileOf(piece) === "stock") this.act("draw");
    else if (this.#onLitTap && piece.matches("[data-hint]")) this.#onLitTap();
    else if (piece.dataset.card && !this.#isDropped(piece)) this.act(this.#tapAction(piece));
    else if (piece.matches(".kd-back"))
      this.tell(say("A face-down card turns over once it is uncovered."));
    else if (piece.matches(".kd-column:empty")) this.tell(say("To fill an empty column, tap a King or drag him here."));
  }

  /**
   * Any card in sight can be picked up. If it may not move, the engine says why once it is dropped.
   * @param {HTMLElement} piece
   */
  canLift(piece) {
    return isInSight(piece) && !runFrom(piece).some((card) => this.#isDropped(card));
  }

  /** @param {HTMLElement[]} cards */
  lift(cards) {
    for (const card of cards) set(card, { "data-held": true });
    const piles = targetsOf(cards[0]).flatMap((id) => this.pile(id) ?? []);
    this.#mark("data-target", piles.map(topOf));
  }

  /** @param {string | undefined} id the pile that would take the held cards now */
  aimAt(id) {
    const pile = this.pile(id);
    this.#mark("data-aim", pile ? [topOf(pile)] : []);
  }

  /**
   * @param {HTMLElement[]} cards
   * @param {string} move
   */
  drop(cards, move) {
    this.#clearTargets();
    this.#dropped.set(move, cards);
    this.act(move);
  }

  /** @param {HTMLElement[]} cards */
  putBack(cards) {
    this.#clearTargets();
    animateChange(this.element, () => cards.forEach(letGo));
  }

  /**
   * A tap makes the move that is on show for its card, if that can be made now.
   * @param {HTMLElement} card
   */
  #tapAction(card) {
    const [arrows] = all(this.board, ":scope:not([data-moved]) .kd-arrows");
    const shown = [...this.#advice, ...(arrows?.dataset.moves?.split(" ") ?? [])];
    const move = shown.find((each) => this.#source(each) === card);
    const isMade = move && targetsOf(card).includes(destination(move));
    return isMade ? move : `tap ${card.dataset.card}`;
  }

  /** @param {string} [action] without one, every dropped card is let go */
  #release(action) {
    for (const [move, cards] of this.#dropped) {
      if (action && move !== action) continue;
      cards.forEach(letGo);
      this.#dropped.delete(move);
    }
  }

  /** @param {HTMLElement} card */
  #isDropped(card) {
    return [...this.#dropped.values()].some((cards) => cards.includes(card));
  }

  /** @param {string} action */
  #source(action) {
    if (action === "draw") return this.pile("stock");
    const code = action.replace("tap ", "").slice(0, 2);
    return all(this.element, "[data-card]").find((card) => card.dataset.card === code);
  }

  #clearTargets() {
    this.#mark("data-target", []);
    this.#mark("data-aim", []);
  }

  /**
   * Give an attribute to these pieces and to no others.
   * @param {string} attribute
   * @param {HTMLElement[]} pieces
   */
  #mark(attribute, pieces) {
    for (const piece of [...all(this.element, `[${attribute}]`), ...pieces]) {
      set(piece, { [attribute]: pieces.includes(piece) });
    }
  }
}

/**
 * A pile's top card, or the pile itself while it is empty.
 * @param {HTMLElement} pile
 */
function topOf(pile) {
  return all(pile, ".kd-card").at(-1) ?? pile;
}

/** @param {HTMLElement} piece */
function isInSight(piece) {
  return piece.matches("[data-card]:not([aria-hidden])");
}

/** @param {HTMLElement} card */
function letGo(card) {
  card.style.translate = "";
  set(card, { "data-held": false });
}
