// Draws a draft: on the felt, and the cursor's pile again as a row, where every card is within reach.

import { all, make, one, set } from "../../shared/dom.js";
import { say, sayCount, sentences } from "../../shared/messages.js";
import { nameElement } from "../../board/names.js";
import { cardsIn, columnOf, countOf, FOUNDATIONS, isBlank, UNKNOWN } from "./draft.js";
import { cardName, pileName, pileTitle } from "./words.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Place} Place */
/** @typedef {import("../../shared/protocol.js").DraftFault} Fault */

const STOCK_BACKS = 3;
const WIDEST_FAN = 3;

/**
 * Take away the cards, and all that either way of drawing has left on the table.
 * @param {HTMLElement} table
 */
export function clearTable(table) {
  set(table, { "aria-activedescendant": false, "data-stock": "empty" });
  const marks = ["id", "aria-current", "data-cursor", "data-chosen", "data-fault", "data-revealed", "data-hint"];
  for (const pile of all(table, ".kd-pile")) {
    pile.replaceChildren();
    for (const mark of marks) pile.removeAttribute(mark);
  }
}

/**
 * @param {HTMLElement} table
 * @param {Draft} draft
 * @param {Place} cursor
 * @param {Fault[]} faults
 */
export function drawDraft(table, draft, cursor, faults) {
  for (const element of all(table, ".kd-pile")) {
    const pile = element.dataset.pile ?? "";
    const cards = cardsIn(draft, pile);
    const column = columnOf(draft, pile);
    const backs = column?.hidden.length ?? 0;
    const own = faults.filter((fault) => fault.pile === pile);
    const first = column || pile === "stock" ? 0 : Math.max(0, cards.length - inSight(draft, pile));
    const isChosen = cursor.pile === pile;
    const shown = cards.slice(first, pile === "stock" ? STOCK_BACKS : undefined);
    const pieces = shown.map((card, index) => {
      const at = first + index;
      const piece = cardElement(card, pile, pile === "stock" || at < backs, isBlank(draft, { pile, at }));
      piece.style.setProperty("--i", String(at < backs ? index : index - backs));
      set(piece, {
        "data-at": pile !== "stock" && at,
        "data-chosen": isChosen && pile !== "stock" && cursor.at === at,
        "data-fault": own.some((fault) => fault.at === at),
      });
      return piece;
    });
    const isAdding = isChosen && column && cards.length > 0 && cursor.at >= cards.length;
    const room = isAdding ? [make("div", { class: "kd-room" })] : [];
    element.replaceChildren(...pieces, ...room);
    element.style.setProperty("--backs", String(backs));
    element.style.setProperty("--faces", String(cards.length - backs));
    const isMarked = (/** @type {string} */ mark) => pieces.some((piece) => piece.hasAttribute(mark));
    set(element, {
      id: `kd-pile-${pile}`,
      role: "button",
      "aria-label": withFaults(pileName(draft, pile), own),
      "aria-current": isChosen && "true",
      "data-count": pile === "stock" && cards.length,
      "data-revealed": Boolean(column?.hidden.some((card) => card !== UNKNOWN)),
      "data-chosen": isChosen && !isAdding && !isMarked("data-chosen"),
      "data-fault": own.length > 0 && !isMarked("data-fault"),
    });
  }
  set(table, { "aria-activedescendant": `kd-pile-${cursor.pile}` });
}

/**
 * @param {HTMLElement} board
 * @param {Draft} draft
 * @param {Place} cursor
 * @param {Fault[]} faults
 */
export function drawPileRow(board, draft, cursor, faults) {
  const { pile } = cursor;
  const row = one(board, ".kd-pile-row");
  const cards = cardsIn(draft, pile);
  const backs = pile === "stock" ? cards.length : (columnOf(draft, pile)?.hidden.length ?? 0);
  const takesMore = !FOUNDATIONS.includes(pile) && cards.at(-1) !== UNKNOWN;
  const hadFocus = row.contains(document.activeElement);
  const count = cards.length + Number(takesMore || cursor.at >= cards.length);
  // Buttons are reused, so that a quick second tap or the keyboard's focus finds the same one.
  while (row.children.length > count) row.lastElementChild?.remove();
  while (row.children.length < count) row.append(make("button", { type: "button" }));
  all(row, "button").forEach((chip, at) => {
    const card = cards[at];
    const own = faults.filter((fault) => fault.pile === pile && fault.at === at);
    const name = withFaults(chipName(card, at, at < backs), own);
    const face = card && card !== UNKNOWN ? nameElement(card) : card ? "?" : "+";
    chip.replaceChildren(
      make("span", { "aria-hidden": "true" }, face),
      make("span", { class: "kd-unseen" }, name),
    );
    set(chip, {
      "data-at": at,
      "data-open": !card || card === UNKNOWN,
      "data-back": at < backs,
      "data-fault": own.length > 0,
      "aria-pressed": String(at === cursor.at),
      tabindex: at === cursor.at ? 0 : -1,
    });
  });
  set(row, { "aria-label": pileTitle(pile) });
  const chosen = one(row, '[aria-pressed="true"]');
  row.scrollLeft = chosen.offsetLeft - (row.clientWidth - chosen.offsetWidth) / 2;
  if (hadFocus) chosen.focus({ preventScroll: true });
  const size = countOf(draft, pile);
  one(board, '[data-fact="pile"]').textContent = pileTitle(pile);
  one(board, '[data-fact="size"]').textContent = columnOf(draft, pile)
    ? sayCount("{count} face down", "{count} face down", size)
    : sayCount("{count} card", "{count} cards", size);
}

/**
 * @param {Draft} draft
 * @param {string} pile
 */
function inSight(draft, pile) {
  return pile === "waste" ? Math.min(WIDEST_FAN, draft.draw) : 1;
}

/**
 * @param {string} card
 * @param {string} pile
 * @param {boolean} isFaceDown
 * @param {boolean} isToName
 */
function cardElement(card, pile, isFaceDown, isToName) {
  const isKnown = card !== UNKNOWN;
  if (isToName) return make("div", { class: "kd-card kd-blank" });
  if (isKnown && !isFaceDown) return make("div", { class: "kd-card", "data-card": card, "data-in": pile });
  return make("div", { class: "kd-card kd-back", "data-peek": isKnown && pile !== "stock" && card });
}

/**
 * @param {string | undefined} card
 * @param {number} at
 * @param {boolean} isFaceDown
 */
function chipName(card, at, isFaceDown) {
  if (!card) return say("Add a card");
  const names = { number: at + 1, card: cardName(card) };
  return isFaceDown ? say("Card {number}, face down: {card}", names) : say("Card {number}: {card}", names);
}

/**
 * @param {string} name
 * @param {Fault[]} faults
 */
function withFaults(name, faults) {
  if (!faults.length) return name;
  const reason = sentences(...faults.map((fault) => fault.reason));
  return say("{name}. Fault: {reason}", { name, reason });
}
