// A board's buttons and the small facts beside them.

import { all, set } from "../shared/dom.js";

export class Buttons {
  #board;

  /**
   * @param {HTMLElement} board
   * @param {Record<string, (argument: string) => unknown>} actions by the first word of `data-do`
   * @param {AbortSignal} signal
   * @param {(why: string) => void} [tell] answers a press on an unusable button
   */
  constructor(board, actions, signal, tell) {
    this.#board = board;
    for (const button of all(board, "[data-do]")) {
      const words = () => (button.dataset.do ?? "").split(" ");
      if (!actions[words()[0]]) continue;
      set(button, { disabled: false });
      const press = () => {
        const [name, argument] = words();
        if (button.getAttribute("aria-disabled") !== "true") actions[name](argument);
        else if (button.title) tell?.(button.title);
      };
      button.addEventListener("click", press, { signal });
    }
  }

  /**
   * An unusable button is only marked so: a disabled one would drop the keyboard's focus.
   * @param {string} name
   * @param {{usable?: boolean, whyNot?: string, shown?: boolean, pressed?: boolean, text?: string}} state
   */
  update(name, { usable = true, whyNot, shown = true, pressed, text }) {
    for (const button of all(this.#board, `[data-do="${name}"]`)) {
      if (!shown && button === document.activeElement) {
        all(this.#board, '.kd-table[tabindex], [data-do="reset"]')[0]?.focus({ preventScroll: true });
      }
      set(button, {
        hidden: !shown,
        "aria-disabled": !usable && "true",
        title: !usable && whyNot,
        "aria-pressed": pressed?.toString(),
      });
      // A picture may come before the label.
      if (text && button.lastChild && button.textContent !== text) button.lastChild.textContent = text;
    }
  }

  /** @param {Record<string, string>} facts text by `data-fact` */
  facts(facts) {
    for (const fact of all(this.#board, "[data-fact]")) {
      const text = facts[fact.dataset.fact ?? ""];
      if (text !== undefined && fact.textContent !== text) fact.textContent = text;
    }
  }
}
