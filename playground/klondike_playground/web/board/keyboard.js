// Playing by keyboard. The table is one tab stop, with a cursor that moves inside it.

import { all, set } from "../shared/dom.js";
import { say } from "../shared/messages.js";
import { label } from "./names.js";
import { moveText, pileOf, runFrom } from "./cards.js";
import { restingRect } from "./geometry.js";
import { readName } from "./naming.js";
import { showKeys } from "./keys-sheet.js";

/** @type {Record<string, import("./table.js").Command>} */
const COMMANDS = { u: "undo", r: "redo", h: "hint" };
/** @type {Record<string, import("./table.js").Command>} */
const CONTROL_COMMANDS = { z: "undo", y: "redo" };
/** Keys that a theme would take, to leave the page or open its search. */
const THEME_KEYS = /^[np,.sf/]$/;

let cursors = 0;

export class Keyboard {
  #table;
  #element;
  #signal;
  #id = `kd-cursor-${++cursors}`;
  /** The cursor's pile, and how many cards above that pile's top one it stands. */
  #pile = "";
  #depth = 0;
  /** @type {HTMLElement | null} */
  #held = null;
  /** The keys so far, while a card is being named. */
  #naming = /** @type {string | null} */ (null);

  /**
   * @param {import("./table.js").Table} table
   * @param {AbortSignal} signal
   */
  constructor(table, signal) {
    this.#table = table;
    this.#signal = signal;
    const element = (this.#element = table.element);
    element.addEventListener("keydown", (event) => this.#key(event), { signal });
    element.addEventListener("focus", () => this.#show(), { signal });
    element.addEventListener("blur", () => this.cancel(), { signal });
    for (const type of ["blur", "pointerdown"]) {
      element.addEventListener(type, () => (this.#naming = null), { signal });
    }
    table.board.addEventListener(
      "keydown",
      (event) => THEME_KEYS.test(event.key) && event.stopPropagation(),
      { signal },
    );
  }

  get isHolding() {
    return this.#held !== null;
  }

  /** Put the cursor back after the cards have changed. */
  refresh() {
    this.cancel();
    this.#depth = 0;
    if (this.#pile) this.#show();
  }

  /** Put down the held card, if any. */
  cancel() {
    if (this.#held) this.#table.putBack(runFrom(this.#held));
    this.#held = null;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const key = event.key.toLowerCase();
    if (event.altKey || !this.#handle(key, event)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#element.dataset.keys = "";
    this.#show();
  }

  /**
   * @param {string} key
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key is ours
   */
  #handle(key, { ctrlKey, metaKey, shiftKey, repeat }) {
    const control = ctrlKey || metaKey;
    if (this.#naming !== null && !control && /^(.|enter|backspace|escape)$/.test(key)) {
      if (!repeat) this.#name(this.#naming + key);
      return true;
    }
    if (key !== "shift") this.#naming = null;
    const command = (control ? CONTROL_COMMANDS : COMMANDS)[key];
    if (command) this.#table.command(control && shiftKey ? "redo" : command);
    else if (control) return false;
    else if (key === "?") showKeys(this.#signal);
    else if (key === "escape") return this.#escape();
    else if (key === "arrowleft" || key === "arrowright")
      this.#across(key === "arrowleft" ? -1 : 1);
    else if (key === "arrowup" || key === "arrowdown") this.#along(key === "arrowup" ? 1 : -1);
    else if (key === "w") this.#goTo("waste");
    else if (!/^(enter| |d|f|g|[1-7])$/.test(key)) return false;
    else if (this.#table.enabled && (key === "d" || !repeat)) this.#play(key);
    return true;
  }

  #askForName() {
    this.#naming = "";
    this.#table.tell(say("Go to which card? Type its rank, then C, D, H or S."));
  }

  /** @param {string} typed */
  #name(typed) {
    const name = readName(typed);
    this.#naming = name && !name.card ? typed : null;
    if (name?.card) this.#goToCard(name.card);
    else if (!name) this.#table.tell(say("No card was named. For the 9♥, type G, 9, H."));
  }

  /** @param {string} code */
  #goToCard(code) {
    const card = label(code);
    const [piece] = all(this.#element, `[data-card="${code}"]:not([aria-hidden])`);
    if (!piece) return this.#table.tell(say("The {card} is not in sight.", { card }));
    if (piece.nextElementSibling && pileOf(piece) === "waste") {
      return this.#table.tell(say("The {card} is under the waste’s top card.", { card }));
    }
    this.#goTo(pileOf(piece));
    this.#depth = Math.max(0, this.#stops().indexOf(piece));
    this.#table.tell(
      this.#held
        ? say("At the pile of the {card}. Space puts your card down.", { card })
        : say("At the {card}. Enter, 1 to 7 or F moves it.", { card }),
    );
  }

  #escape() {
    if (!this.#held) return false;
    this.cancel();
    this.#table.tell(say("Put back."));
    return true;
  }

  /** @param {string} key */
  #play(key) {
    const piece = this.#piece();
    const held = this.#held;
    const card = held ?? (piece.dataset.card ? piece : null);
    if (key === "g") this.#askForName();
    else if (key === "d") {
      if (this.#goTo("waste")) this.#table.act("draw");
    } else if (key !== "enter" && key !== " ") {
      const pile = key === "f" ? `F${card?.dataset.card?.[1]}` : key;
      if (card) this.#send(card, pile);
      else this.#table.tell(say("Move the cursor to a card first."));
    } else if (held) {
      if (this.#pile === pileOf(held)) this.#escape();
      else this.#send(held, this.#pile);
    } else if (this.#table.canLift(piece) && (key === " " || this.#pile.startsWith("F"))) {
      this.#held = piece;
      this.#table.lift(runFrom(piece));
      this.#table.tell(
        say("Holding the {card}. Choose a pile, then Space.", {
          card: label(piece.dataset.card ?? ""),
        }),
      );
    } else {
      this.#table.tap(piece);
    }
  }

  /**
   * @param {HTMLElement} card
   * @param {string} pile
   */
  #send(card, pile) {
    this.cancel();
    if (this.#table.pile(pile)) this.#table.act(moveText(card, pile));
    else this.#table.tell(say("That pile is not on this board."));
  }

  /** Whether the stock and foundations lie below the columns. */
  get #isRowBelow() {
    const [column] = all(this.#element, ".kd-column");
    const row = all(this.#element, ".kd-pile:not(.kd-column)");
    return row.every((pile) => pile.offsetTop > column?.offsetTop);
  }

  /** The piles in the order that they are seen: the upper row, then the lower. */
  #piles() {
    const across = (/** @type {string} */ selector) =>
      all(this.#element, selector).sort(
        (a, b) => a.offsetLeft - b.offsetLeft || a.offsetTop - b.offsetTop,
      );
    const rows = [across(".kd-pile:not(.kd-column)"), across(".kd-column")];
    return (this.#isRowBelow ? rows.reverse() : rows).flat();
  }

  #currentPile() {
    return this.#table.pile(this.#pile) ?? this.#piles()[0];
  }

  /** The cards of the cursor's pile at which it can stop, top one first. */
  #stops() {
    const pile = this.#currentPile();
    const cards = all(pile, "[data-card]").reverse();
    return pile.matches(".kd-column") && !this.#held ? cards : cards.slice(0, 1);
  }

  #piece() {
    return this.#stops()[this.#depth] ?? this.#currentPile();
  }

  /** @param {string} pile */
  #goTo(pile) {
    if (!this.#table.pile(pile)) return false;
    this.#pile = pile;
    this.#depth = 0;
    return true;
  }

  /** @param {number} step */
  #across(step) {
    const piles = this.#piles();
    const next = (piles.indexOf(this.#currentPile()) + step + piles.length) % piles.length;
    this.#goTo(pileOf(piles[next]));
  }

  /**
   * Along a run and, past its end, to the nearest pile of the other row.
   * @param {number} step 1 is up
   */
  #along(step) {
    const pile = this.#currentPile();
    const inTableau = pile.matches(".kd-column");
    if (this.#stops()[this.#depth + step]) this.#depth += step;
    else if (inTableau === (this.#isRowBelow ? step < 0 : step > 0)) {
      const away = (/** @type {HTMLElement} */ other) =>
        Math.abs(restingRect(this.#element, other).x - restingRect(this.#element, pile).x);
      const [nearest] = this.#piles()
        .filter((other) => other.matches(".kd-column") !== inTableau)
        .sort((a, b) => away(a) - away(b));
      if (nearest) this.#goTo(pileOf(nearest));
    }
  }

  #show() {
    const piece = this.#piece();
    this.#pile = pileOf(piece);
    for (const old of all(this.#element, "[data-cursor]")) {
      if (old !== piece) set(old, { "data-cursor": false, id: false });
    }
    // A screen reader speaks only when the id changes, so each piece has its own.
    const id = `${this.#id}-${piece.dataset.card ?? this.#pile}`;
    set(piece, { "data-cursor": true, id });
    set(this.#element, { "aria-activedescendant": id });
  }
}
