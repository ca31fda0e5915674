// Keeps the table's markup equal to a view. `boards/felt.py` writes the same markup.

import { all, set } from "../shared/dom.js";
import { say } from "../shared/messages.js";
import { spokenName } from "./names.js";

/** @typedef {import("../shared/protocol.js").View} View */

const STOCK_BACKS = 3;
/** Only the editor has cards with no name. */
const UNKNOWN = "??";

/** @param {HTMLElement} piece a pile, or a card in one */
export function pileOf(piece) {
  return piece.dataset.pile ?? piece.parentElement?.dataset.pile ?? "";
}

/**
 * The piles that take a card, as the engine listed them.
 * @param {HTMLElement} card
 */
export function targetsOf(card) {
  return card.dataset.targets?.split(" ").filter(Boolean) ?? [];
}

/**
 * A card and, in a column, whatever lies on it.
 * @param {HTMLElement} card
 */
export function runFrom(card) {
  const column = card.closest(".kd-column");
  const cards = column ? all(column, ".kd-card") : [card];
  return cards.slice(cards.indexOf(card));
}

/**
 * The text of the move that takes a card to a pile.
 * @param {HTMLElement} card
 * @param {string} pile
 */
export function moveText(card, pile) {
  const code = card.dataset.card ?? "";
  return `${code}-${pile === `F${code[1]}` ? "F" : pile}`;
}

/**
 * The pile that a move takes its card to.
 * @param {string} move
 */
export function destination(move) {
  const [code, to = ""] = move.split("-");
  return to === "F" ? `F${code[1]}` : to;
}

/**
 * Draw a view. A card that stays face up keeps its element, so that it can be animated.
 * @param {HTMLElement} table
 * @param {Pick<View, "piles" | "stock" | "fan" | "targets" | "last">} view
 * @param {boolean} playable
 */
export function drawCards(table, view, playable) {
  const drawn = all(table, ".kd-pile > :is([data-card], [data-unknown])");
  const faces = new Map(drawn.map((card) => [card.dataset.card ?? card.dataset.unknown, card]));
  set(table, { "data-stock": view.stock });
  for (const pile of all(table, ".kd-pile")) {
    const id = pileOf(pile);
    const { name, hidden, cards, peek } = view.piles[id];
    const inSight = pile.matches(".kd-column") ? cards.length : id === "waste" ? view.fan : 1;
    const buried = Math.max(0, cards.length - inSight);
    const backs = drawBacks(pile, id === "stock" ? Math.min(hidden, STOCK_BACKS) : hidden, peek);
    const fronts = cards.map((code, index) => {
      const key = code === UNKNOWN ? `${id} ${index}` : code;
      const card = faces.get(key) ?? newCard("kd-card");
      // A draft may hold a card twice.
      faces.delete(key);
      set(card, { "aria-hidden": index < buried && "true" });
      setNumber(card, "--i", id === "waste" ? Math.max(0, index - buried) : index);
      if (code === UNKNOWN) {
        set(card, { class: `kd-card ${index === cards.length - 1 ? "kd-blank" : "kd-back"}`, "data-unknown": key });
        return card;
      }
      const targets = playable ? view.targets[code] : undefined;
      set(card, {
        "data-card": code,
        "data-in": id,
        role: targets ? "button" : "img",
        "aria-label": spokenName(code)(),
        "data-targets": targets?.join(" "),
        "data-last": code === view.last,
      });
      return card;
    });
    setChildren(pile, [...backs, ...fronts]);
    set(pile, {
      role: playable && id === "stock" ? "button" : cards.length ? "group" : "img",
      "aria-label": name,
      "data-count": id === "stock" && hidden,
      "data-revealed": Boolean(peek),
    });
    setNumber(pile, "--backs", backs.length);
    setNumber(pile, "--faces", cards.length);
  }
}

/** @param {string} className */
export const newCard = (className) => Object.assign(document.createElement("div"), { className });

/**
 * @param {HTMLElement} pile
 * @param {number} count
 * @param {string[]} [peek]
 */
function drawBacks(pile, count, peek) {
  const old = all(pile, ".kd-back");
  return Array.from({ length: count }, (_, index) => {
    const back = old[index] ?? newCard("kd-card kd-back");
    const code = peek?.[index] === UNKNOWN ? undefined : peek?.[index];
    set(back, {
      "data-peek": code,
      role: code && "img",
      "aria-label": code && say("{card}, face down", { card: spokenName(code) }),
    });
    setNumber(back, "--i", index);
    return back;
  });
}

/**
 * @param {HTMLElement} element
 * @param {string} property
 * @param {number} value
 */
function setNumber(element, property, value) {
  const { style } = element;
  if (style.getPropertyValue(property) !== String(value)) style.setProperty(property, `${value}`);
}

/**
 * Like `replaceChildren`, but leaves alone the cards that are in place already.
 * @param {HTMLElement} pile
 * @param {HTMLElement[]} cards
 */
function setChildren(pile, cards) {
  for (const old of all(pile, ".kd-card")) if (!cards.includes(old)) old.remove();
  cards.forEach((card, index) => {
    if (pile.children[index] !== card) pile.insertBefore(card, pile.children[index] ?? null);
  });
}
