// The statistics, and the two things that start them afresh.

import { all } from "../shared/dom.js";
import { say, sentences } from "../shared/messages.js";
import { savingTrouble } from "../store/saved-games.js";
import { countedDeals, resetStatistics, summary } from "../store/statistics.js";
import { cannotSave } from "../store/storage.js";
import { bestVegasScore, runningTotal, settleTotal } from "../store/vegas.js";

/** What is done only after a question, and what is said of each answer. */
const ERASURES = {
  statistics: {
    act: resetStatistics,
    question: say("Erase all your statistics for good?"),
    yes: say("Erase them"),
    no: say("Keep them"),
    done: say("Your statistics have been reset."),
    kept: say("Your statistics are kept."),
  },
  total: {
    act: settleTotal,
    question: say("Set the Vegas total back to zero?"),
    yes: say("Start from zero"),
    no: say("Keep it"),
    done: say("The total starts again with your next Vegas deal."),
    kept: say("Your total is kept."),
  },
};

/** @typedef {import("../shared/protocol.js").VariantRecord} Variant */
/** @typedef {Variant & ReturnType<typeof summary> & {vegas?: number}} Column */

export class Statistics {
  columns = /** @type {Column[]} */ ([]);
  vegas = { deals: 0, total: 0 };
  /** @type {typeof ERASURES.total | undefined} */
  asked;
  told = "";
  #variants;
  #redraw;

  /**
   * @param {Variant[]} variants
   * @param {() => void} redraw
   */
  constructor(variants, redraw) {
    this.#variants = variants;
    this.#redraw = redraw;
  }

  /** Work the figures out again. */
  count(deals = [...countedDeals().values()]) {
    this.columns = this.#variants.map((each) => ({ ...each, ...summary(each.id, deals), vegas: bestVegasScore(each.id) }));
    this.vegas = runningTotal();
  }

  /** @param {string} text */
  tell = (text) => {
    this.told = text;
    this.count();
    this.#redraw();
  };

  /** @param {keyof typeof ERASURES} what */
  ask(what) {
    this.asked = ERASURES[what];
    this.tell(this.asked.question);
    all(document, ".kd-erasure button").at(-1)?.focus();
  }

  /** @param {boolean} isYes */
  async answer(isYes) {
    const { asked } = this;
    if (!asked) return;
    if (isYes) await asked.act();
    this.asked = undefined;
    this.tell(isYes ? sentences(asked.done, cannotSave(savingTrouble())) : asked.kept);
    all(document, ".kd-erasure .kd-reset")[0]?.focus();
  }
}
