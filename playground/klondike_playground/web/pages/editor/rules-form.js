// The Rules dialog's actions. Each takes effect at once, and choosing the first again loses nothing.

import { changed, UNKNOWN } from "./draft.js";

export class RulesForm {
  #page;
  /** The rules as they were, and then the modes: the first with a draw gives it its passes. */
  #usual;
  /** The pass that is wanted, which a lower limit holds down. */
  #pass;

  /**
   * @param {import("./editor-page.js").EditorPage} page
   * @param {import("../../shared/protocol.js").VariantRecord[]} variants
   */
  constructor(page, variants) {
    this.#page = page;
    this.#usual = [page.now.draft, ...variants.filter(({ isMode }) => isMode)];
    this.#pass = page.now.draft.passNumber;
  }

  get now() {
    return this.#page.now;
  }

  /** @param {number} draw */
  setDraw = (draw) => this.#change({ draw, passes: this.#usual.find((rules) => rules.draw === draw)?.passes ?? null });

  /** @param {number | null} passes */
  setPasses = (passes) => this.#change({ passes });

  /** @param {number} pass */
  setPass = (pass) => this.#change({ passNumber: (this.#pass = pass) });

  /** @param {boolean} isOut */
  setRestOut = (isOut) => {
    const stock = [...this.now.draft.stock];
    while (isOut && stock.at(-1) === UNKNOWN) stock.pop();
    this.#change({ rest: isOut ? "out" : "stock", stock });
  };

  /** @param {Partial<import("./draft.js").Draft>} changes */
  #change(changes) {
    const draft = changed({ ...this.now.draft, ...changes }, (copy) => {
      copy.passNumber = Math.min(this.#pass, copy.passes ?? Infinity);
    });
    this.#page.change({ draft });
  }
}
