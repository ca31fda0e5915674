// The graph of a game's chance of winning, with its marks. A slider over it goes to any move.

import { make, set } from "../../shared/dom.js";
import { say } from "../../shared/messages.js";

export const SIGNS = { mistake: "??", slip: "?", good: "!" };

export class ChanceGraph {
  #slider;
  #chances;

  /**
   * @param {import("../../shared/protocol.js").ReviewReply} annotation
   * @param {(count: number) => void} goTo a number of moves
   */
  constructor({ chances, notes }, goTo) {
    this.#chances = chances;
    const last = chances.length - 1;
    const across = (/** @type {number} */ at) => `${((100 * at) / last).toFixed(2)}%`;
    const outline = chances.map((chance, at) => `${across(at)} ${100 - chance}%`).join();
    const area = make("div", { style: `clip-path:polygon(0 100%,${outline},100% 100%)` });
    const marks = notes.map(({ index, mark }) => {
      const style = `left:${across(index)};top:clamp(9px,${100 - chances[index]}%,100% - 9px)`;
      return make("span", { "data-mark": mark, style }, SIGNS[mark]);
    });
    const drawing = make("div", { class: "kd-chances", "aria-hidden": "true" }, area, ...marks);
    const name = say("Chance of winning, move by move");
    this.#slider = make("input", { type: "range", min: 0, max: last, "aria-label": name });
    this.#slider.addEventListener("input", () => goTo(this.#slider.valueAsNumber));
    // The theme would take some keys as its shortcuts.
    this.#slider.addEventListener("keydown", (event) => event.stopPropagation());
    this.element = make("div", { class: "kd-graph" }, drawing, this.#slider);
  }

  /** @param {number} count of moves made */
  show(count) {
    this.#slider.valueAsNumber = count;
    const values = { count, chance: this.#chances[count] };
    set(this.#slider, { "aria-valuetext": say("After move {count}: {chance}%", values) });
  }
}
