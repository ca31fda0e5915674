// The tray: the cards of the waste and stock that the player has seen, in the order that they come.

import { all, make, one, set } from "../shared/dom.js";
import { say, sayCount } from "../shared/messages.js";
import { nameElement } from "./names.js";

/** @typedef {import("../shared/protocol.js").View} View */

/** The tiles in each of a narrow tray's two rows, as in its style sheet. */
const ROW = 12;

export class Tray {
  /** @type {View | undefined} */
  #view;
  #element = make("div", { class: "kd-tray", role: "group", "aria-label": say("Seen cards") });
  #board;

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.#board = board;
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
    this.#element.replaceChildren(...parts(view, seen));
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
function parts({ piles, fan }, { stock, tops }) {
  const waste = piles.waste.cards;
  const unseen = piles.stock.hidden - stock.length;
  const wraps = secondRowStart([...waste, ...stock], tops, unseen);
  /** @type {(code: string, part: string) => HTMLElement} */
  const tile = (code, part) => {
    const isTop = tops.includes(code);
    const note = isTop ? [make("span", { class: "kd-unseen" }, say("(on top)"))] : [];
    const marks = { "data-top": isTop, "data-now": code === waste.at(-1), "data-wraps": code === wraps };
    return make("span", { "data-part": part, ...marks }, nameElement(code), ...note);
  };
  const keys = [
    ["waste", sayCount("{count} in the waste", "{count} in the waste", waste.length)],
    ["stock", sayCount("{count} to come", "{count} to come", stock.length)],
    ["unseen", sayCount("{count} unseen", "{count} unseen", unseen)],
  ];
  const tiles = [
    waste.map((code) => tile(code, "waste")),
    stock.map((code) => tile(code, "stock")),
    Array.from({ length: unseen }, () => make("span", { "data-part": "unseen" })),
  ];
  // A screen reader hears each count just before its cards, and so is spared the key.
  const shown = keys.flatMap((key, at) => (tiles[at].length ? [{ key, cards: tiles[at] }] : []));
  const key = shown.map(({ key: [part, text] }) => make("span", { "data-part": part }, text));
  const cards = shown.flatMap(({ key: [, text], cards }) => [
    make("b", { class: "kd-unseen" }, text),
    ...cards,
  ]);
  return [
    make("p", { class: "kd-tray-key", "aria-hidden": "true" }, ...key),
    make("p", { class: "kd-tray-cards", "data-fan": fan }, ...cards),
  ];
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
