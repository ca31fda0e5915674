// The palette: the pack as keys, which can also be typed, as `9` and then `H`.

import { all, one, set } from "../../shared/dom.js";
import { readName } from "../../board/naming.js";

const ROW = 13;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ROW, ArrowDown: ROW };

export class Palette {
  /** Takes each card that is picked. Without one, the palette is out of use. */
  #listener = /** @type {((card: string) => void) | null} */ (null);
  #typed = "";
  #keys;
  #board;

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.#board = board;
    const element = (this.element = one(board, ".kd-palette"));
    this.#keys = all(element, "button");
    for (const key of this.#keys) {
      set(key, { disabled: false });
      key.addEventListener("click", () => this.#pick(key.dataset.pick ?? ""), { signal });
    }
    element.addEventListener("keydown", (event) => this.#arrow(event), { signal });
    element.addEventListener("focusin", ({ target }) => this.#keepStop(target), { signal });
  }

  /**
   * Show which cards are in use, and say who takes the next one.
   * @param {{has: (card: string) => boolean}} used
   * @param {((card: string) => void) | null} listener
   */
  offer(used, listener) {
    this.#listener = listener;
    if (!listener && this.element.contains(document.activeElement)) {
      one(this.#board, ".kd-table").focus({ preventScroll: true });
    }
    set(this.element, { inert: !listener });
    for (const key of this.#keys) {
      const isUsed = used.has(key.dataset.pick ?? "");
      set(key, { "data-used": isUsed, "aria-describedby": isUsed && "kd-in-use" });
    }
    if (!listener) this.#type("");
  }

  /**
   * Take a key as part of a card's name.
   * @param {string} key
   * @returns {boolean} whether it was one
   */
  takes(key) {
    if (!this.#listener) return false;
    if (this.#typed && (key === "Backspace" || key === "Escape")) {
      this.#type("");
      return true;
    }
    if (key.length > 1) return false;
    // A second rank starts the name afresh.
    const typed = [this.#typed + key, key].find(readName) ?? "";
    const card = readName(typed)?.card;
    this.#type(card ? "" : typed);
    if (card) this.#pick(card);
    return typed !== "";
  }

  /** @param {string} card */
  #pick(card) {
    this.#type("");
    this.#listener?.(card);
  }

  /** @param {string} typed */
  #type(typed) {
    this.#typed = typed;
    const rank = readName(`${typed}S`)?.card?.[0];
    for (const key of this.#keys) set(key, { "data-typed": key.dataset.pick?.[0] === rank });
  }

  /**
   * The palette is one tab stop, and the arrows move within it.
   * @param {KeyboardEvent} event
   */
  #arrow(event) {
    if (!(event.key in ARROWS) || event.altKey) return;
    const at = this.#keys.findIndex((key) => key === event.target);
    this.#keys[at + ARROWS[event.key]]?.focus();
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {EventTarget | null} stop */
  #keepStop(stop) {
    for (const key of this.#keys) set(key, { tabindex: key === stop ? 0 : -1 });
  }
}
