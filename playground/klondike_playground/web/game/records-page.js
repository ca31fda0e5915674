// What the boards without cards share: they show the saved games, and follow every change to them.

import { html, nothing, render } from "lit-html";

import { one, set } from "../shared/dom.js";
import { sentences } from "../shared/messages.js";
import { inspectGames, loadGames, savedGames, savingTrouble, watchGames } from "../store/saved-games.js";
import { cannotSave } from "../store/storage.js";
import { pageSettings } from "./arrival.js";
import { warnOfErasure } from "./erasure-notice.js";
import { recoverGames } from "./recovery.js";

export class RecordsPage {
  #status;
  #view;

  /**
   * @param {HTMLElement} board
   * @param {(page: any) => unknown} view
   * @param {AbortSignal} signal
   */
  constructor(board, view, signal) {
    this.board = board;
    this.#status = one(board, ".kd-status");
    this.#view = view;
    this.signal = signal;
    this.settings = /** @type {import("../shared/protocol.js").RecordSettings} */ (/** @type {unknown} */ (pageSettings(board)));
  }

  /** Read the games, and then `update` at most once a frame while they change. */
  async start() {
    const { signal } = this;
    await loadGames();
    if (signal.aborted) return;
    this.update();
    set(this.board, { "data-drawn": true });
    let frame = 0;
    watchGames(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => signal.aborted || this.update());
      if (savingTrouble()) this.tell(cannotSave(savingTrouble()), "warn");
    }, signal);
    const news = sentences(...(await inspectGames()));
    if (news) this.tell(news, "warn");
    if (savedGames().some(({ state }) => state !== "new")) warnOfErasure(signal);
    void recoverGames(signal);
  }

  /** Work out again what the page shows, and draw it. */
  update() {
    this.redraw();
  }

  redraw() {
    render(this.#view(this), this.board, { renderBefore: this.#status });
  }

  /** @type {import("./backup-buttons.js").Tell} */
  tell = (text, tone) => {
    set(this.#status, { "data-tone": tone });
    this.#status.textContent = text;
  };
}

/** @param {[name: string, value: string][]} figures */
export const tallies = (figures) =>
  html`<dl class="kd-tallies">${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;

/**
 * A link that looks like a button, or nothing if the site has no such page.
 * @param {string} label
 * @param {string | undefined} page
 * @param {string} [rest] of the address
 */
export const linkTo = (label, page, rest = "") => (page ? html`<a href=${page + rest} class="kd-go">${label}</a>` : nothing);
