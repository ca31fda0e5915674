// The buttons under the status line: what the player might do about what it says.

import { html, nothing, render } from "lit-html";

import { one } from "../shared/dom.js";

/** @typedef {[label: string, action: () => unknown, isMain?: boolean]} Offer */

export class Offers {
  /** An offer that follows all the others until it is withdrawn. */
  standing = /** @type {Offer | null} */ (null);
  #shown = /** @type {Offer[]} */ ([]);
  #lastPressed = "";
  #board;
  #row;
  #changed;

  /**
   * @param {HTMLElement} board
   * @param {(labels: string[]) => void} [changed]
   */
  constructor(board, changed) {
    this.#changed = changed;
    this.#board = board;
    this.#row = one(board, ".kd-offers");
  }

  /**
   * The second tap of a double tap must not press a button that the first has put in its place.
   * @param {string} label
   * @param {() => unknown} action
   * @param {MouseEvent} event
   */
  #press(label, action, { detail }) {
    if (detail > 1 && label !== this.#lastPressed) return;
    this.#lastPressed = label;
    action();
  }

  /** Take the standing offer away, and leave the others. */
  withdraw() {
    this.stand(null);
  }

  /** @param {Offer | null} standing takes the place of the standing offer, at once */
  stand(standing) {
    const others = this.#shown.filter((offer) => offer !== this.standing);
    this.standing = standing;
    this.show(others);
  }

  /**
   * Buttons are reused in their places, so that one keeps the focus from step to step.
   * @param {Offer[]} [offers]
   */
  show(offers = []) {
    this.#shown = this.standing ? [...offers, this.standing] : offers;
    const hadFocus = this.#row.contains(document.activeElement);
    /** @param {Offer} offer */
    const button = ([label, action, isMain]) =>
      html`<button type="button" data-offer class=${isMain ? "kd-primary" : nothing} @click=${(/** @type {MouseEvent} */ event) => this.#press(label, action, event)}>${label}</button>`;
    // The standing offer has a button of its own, which offers that come later cannot take over under a finger.
    render([offers.map(button), this.standing ? button(this.standing) : nothing], this.#row);
    this.#changed?.(this.#shown.map(([label]) => label));
    if (hadFocus && !this.#row.contains(document.activeElement)) one(this.#board, ".kd-table").focus({ preventScroll: true });
  }
}
