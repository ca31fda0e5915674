// The statistics sheet, with export, import and reset.

import { Dialog } from "../../shared/dialog.js";
import { all } from "../../shared/dom.js";
import { say, sentences } from "../../shared/messages.js";
import { savingTrouble } from "../../store/saved-games.js";
import { resetStatistics } from "../../store/statistics.js";
import { cannotSave } from "../../store/storage.js";
import { settleTotal } from "../../store/vegas.js";
import { statisticsView } from "./view/statistics.js";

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

export class StatisticsSheet {
  /** @type {typeof ERASURES.total | undefined} */
  asked;
  #dialog;

  /**
   * @param {import("../../shared/protocol.js").VariantRecord[]} variants
   * @param {AbortSignal} signal
   */
  constructor(variants, signal) {
    this.variants = variants;
    this.signal = signal;
    this.#dialog = new Dialog(say("Statistics"), (dialog) => statisticsView(this, dialog), signal);
    this.#dialog.element.classList.add("kd-halves");
  }

  /** @param {keyof typeof ERASURES} what */
  ask(what) {
    this.asked = ERASURES[what];
    this.#dialog.tell(this.asked.question);
    all(this.#dialog.element, "button").at(-1)?.focus();
  }

  /** @param {boolean} isYes */
  async answer(isYes) {
    const { asked } = this;
    if (!asked) return;
    if (isYes) await asked.act();
    this.asked = undefined;
    this.#dialog.tell(isYes ? sentences(asked.done, cannotSave(savingTrouble())) : asked.kept);
    all(this.#dialog.element, ".kd-reset")[0].focus();
  }
}
