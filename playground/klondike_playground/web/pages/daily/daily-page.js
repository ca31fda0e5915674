// The daily deals: today's, the streak and the calendar, for one mode at a time.

import { usualDaily } from "../../game/daily-deal.js";
import { showDailyResult } from "../../game/daily-result.js";
import { recogniseDailies } from "../../game/old-dailies.js";
import { RecordsPage } from "../../game/records-page.js";
import { dailyRecord, dayAfter } from "../../store/daily.js";
import { stampAt, today, watchDate } from "../../store/days.js";
import { savedGames } from "../../store/saved-games.js";
import { dailyView } from "./view/page.js";

/** @typedef {import("../../shared/protocol.js").VariantRecord} Variant */

const FIRST_MONTH = "2000-01";

/** @type {import("../../shared/types.js").Mount} */
export async function mount(board, signal) {
  const page = new DailyPage(board, dailyView, signal);
  await page.start();
  if (signal.aborted) return;
  watchDate(() => page.update(), signal);
  // If the page is left first, the next visit does it.
  recogniseDailies(signal).catch(() => {});
}

export class DailyPage extends RecordsPage {
  modes = this.settings.variants.filter(({ hasDaily }) => hasDaily);
  today = today();
  record = dailyRecord([], "", stampAt());
  /** @type {Variant | undefined} */
  #mode;
  /** As `2026-01`, or nothing while it follows today. */
  #month = "";

  get mode() {
    return (this.#mode ??= usualDaily(this.settings.variants));
  }

  get month() {
    return this.#month || this.today.slice(0, 7);
  }

  /** @override */
  update() {
    const now = stampAt();
    this.today = now.on;
    this.record = dailyRecord(savedGames(), this.mode.id, now);
    this.redraw();
  }

  /** @param {Variant} mode */
  choose(mode) {
    this.#mode = mode;
    this.update();
  }

  /** @param {1 | -1} step */
  canTurn(step) {
    return step < 0 ? this.month > FIRST_MONTH : this.#month !== "";
  }

  /** @param {1 | -1} step */
  turn(step) {
    if (!this.canTurn(step)) return;
    const month = dayAfter(`${this.month}-15`, 30 * step).slice(0, 7);
    this.#month = month < this.today.slice(0, 7) ? month : "";
    this.redraw();
  }

  /** @param {string} date */
  showResult(date) {
    showDailyResult(date, this.mode, { play: this.settings.links.play }, this.signal);
  }
}
