// The tray: the cards of the waste and stock that the player has seen, in the order that they come.

import { html, nothing, render } from "lit-html";

import { all, one, set } from "../shared/dom.js";
import { say, sayCount } from "../shared/messages.js";
import { cardName } from "./names.js";

/** @typedef {import("../shared/protocol.js").View} View */

/** The tiles in each of a narrow tray's two rows, as in its style sheet. */
const ROW = 12;

export class Tray {
  /** @type {View | undefined} */
  #view;
  #element = document.createElement("div");
  #board;

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.#board = board;
    set(this.#element, { class: "kd-tray", role: "group", "aria-label": say("Seen cards") });
    const setting = new MutationObserver(() => this.draw(this.#view));
    setting.observe(document.documentElement, { attributeFilter: ["data-kd-tray"] });
    signal.addEventListener("abort", () => setting.disconnect());
  }

  /** @param {View} [view] */
  draw(view) {
    this.#view = view;
    const isOn = document.documentElement.dataset.kdTray === "on" || this.#board.dataset.page === "puzzles";
    for (const button of all(this.#board, '[data-do="tray"]')) {
      set(button, { "aria-pressed": String(isOn) });
    }
    const felt = one(this.#board, ".kd-felt");
    const seen = isOn ? view?.seen : undefined;
    set(felt, { "data-tray": Boolean(seen) });
    if (!view || !seen) return this.#element.remove();
    render(trayView(view, seen), this.#element);
    if (this.#element.isConnected) return;
    // On a phone held sideways, an inline board has room beside its felt and none below.
    if ("beside" in this.#board.dataset) one(this.#board, ".kd-progress").before(this.#element);
    else felt.append(this.#element);
  }
}

/**
 * @param {View} view
 * @param {import("../shared/protocol.js").Seen} seen
 */
function trayView({ piles, fan }, { stock, tops }) {
  const waste = piles.waste.cards;
  const unseen = piles.stock.hidden - stock.length;
  const wraps = secondRowStart([...waste, ...stock], tops, unseen);
  /** @type {(code: string, part: string) => unknown} */
  const tile = (code, part) => {
    const isTop = tops.includes(code);
    const note = isTop ? html`<span class="kd-unseen">${say("(on top)")}</span>` : nothing;
    return html`<span data-part=${part} data-seen=${code} ?data-top=${isTop} ?data-now=${code === waste.at(-1)}
      ?data-wraps=${code === wraps}>${cardName(code)}${note}</span>`;
  };
  const parts = [
    {
      part: "waste",
      count: sayCount("{count} in the waste", "{count} in the waste", waste.length),
      tiles: waste.map((code) => tile(code, "waste")),
    },
    {
      part: "stock",
      count: sayCount("{count} to come", "{count} to come", stock.length),
      tiles: stock.map((code) => tile(code, "stock")),
    },
    {
      part: "unseen",
      count: sayCount("{count} unseen", "{count} unseen", unseen),
      tiles: Array(unseen).fill(html`<span data-part="unseen"></span>`),
    },
  ].filter(({ tiles }) => tiles.length);
  // A screen reader hears each count just before its cards, and so is spared the key.
  const key = parts.map(({ part, count }) => html`<span data-part=${part}>${count}</span>`);
  const cards = parts.map(({ count, tiles }) => html`<b class="kd-unseen">${count}</b>${tiles}`);
  return html`<p class="kd-tray-key" aria-hidden="true">${key}</p><p class="kd-tray-cards" data-fan=${fan}>${cards}</p>`;
}

/**
 * The card to begin a narrow tray's second row, so that the cards of one tap stay together.
 * @param {string[]} cards
 * @param {string[]} tops
 * @param {number} unseen
 */
function secondRowStart(cards, tops, unseen) {
  if (cards.length <= ROW) return undefined;
  const at = [ROW, ROW - 1, ROW - 2].find((at) => tops.includes(cards[at - 1]));
  return at && cards.length + unseen - at <= ROW ? cards[at] : undefined;
}
