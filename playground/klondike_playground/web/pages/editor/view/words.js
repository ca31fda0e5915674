// A draft's piles, places and rules in words, which cannot wait for the engine.

import { say, sayCount, sayIn, sentences } from "../../../shared/messages.js";
import { label, spokenName } from "../../../board/names.js";
import { cardsIn, columnOf, FOUNDATIONS, isBlank, UNKNOWN } from "../draft.js";

/** @typedef {import("../draft.js").Draft} Draft */
/** @typedef {import("../draft.js").Place} Place */

/** @param {string} pile */
export function pileTitle(pile) {
  const titles = /** @type {Record<string, string>} */ ({
    stock: say("Stock"),
    waste: say("Waste"),
    FC: say("Clubs foundation"),
    FD: say("Diamonds foundation"),
    FH: say("Hearts foundation"),
    FS: say("Spades foundation"),
  });
  return titles[pile] ?? say("Column {column}", { column: pile });
}

/** @param {string} card */
export function spokenCard(card) {
  return card === UNKNOWN ? sayIn("card", "unknown card") : spokenName(card)();
}

/**
 * A pile and what lies in it, for a screen reader.
 * @param {Draft} draft
 * @param {string} pile
 */
export function pileName(draft, pile) {
  const cards = cardsIn(draft, pile);
  const column = columnOf(draft, pile);
  const backs = column?.hidden.length ?? 0;
  const parts = [
    pileTitle(pile),
    backs && sayCount("{count} face down", "{count} face down", backs),
    !(column && cards.length) && sayCount("{count} card", "{count} cards", cards.length),
    ...(column?.run ?? (pile === "stock" ? [] : cards.slice(-1))).map(spokenCard),
  ];
  return parts
    .flatMap((part) => part || [])
    .reduce((most, last) => sayIn("list", "{most}, {last}", { most, last }));
}

/**
 * @param {string} name
 * @param {{reason: string}[]} faults
 */
export function withFaults(name, faults) {
  const reason = sentences(...faults.map((fault) => fault.reason));
  return reason ? say("{name}. Fault: {reason}", { name, reason }) : name;
}

/**
 * @param {string} card
 * @param {string} pile
 */
export function whereItLies(card, pile) {
  const names = { card: label(card), column: pile };
  if (pile === "stock") return say("The {card} is in the stock.", names);
  if (pile === "waste") return say("The {card} is in the waste.", names);
  if (FOUNDATIONS.includes(pile)) return say("The {card} is on its foundation.", names);
  return say("The {card} is in column {column}.", names);
}

/**
 * What a card from the palette would do at the cursor.
 * @param {Draft} draft
 * @param {Place} cursor
 */
export function invitation(draft, cursor) {
  const { pile, at } = cursor;
  const card = cardsIn(draft, pile)[at];
  const names = { column: pile, number: at + 1 };
  if (FOUNDATIONS.includes(pile)) return say("Pick the top card of each foundation.");
  if (card && card !== UNKNOWN) return say("Pick a card to replace the {card}.", { card: label(card) });
  if (pile === "stock") {
    return card
      ? say("Pick card {number} of the stock, if you know it.", names)
      : say("Pick a card to add to the end of the stock.");
  }
  if (pile === "waste") {
    const isFanned = draft.draw > 1 && draft.waste.length > 1;
    if (isBlank(draft, cursor)) {
      return isFanned ? say("Pick the cards that show in the waste, the top one last.") : say("Pick the top card of the waste.");
    }
    return card
      ? say("Pick card {number} of the waste, if you know it.", names)
      : say("Pick a card to lay on the waste.");
  }
  if (isBlank(draft, cursor)) return say("Pick the face-up card of column {column}.", names);
  return card
    ? say("Pick face-down card {number} of column {column}, if you know it.", names)
    : say("Pick a card to add to column {column}.", names);
}

/**
 * What a change of a pile's size has led to. The stock and the waste share the rest of the pack.
 * @param {Draft} draft
 * @param {string} pile
 */
export function newSize(draft, pile) {
  if (pile !== "stock" && pile !== "waste") return say("{pile}.", { pile: pileName(draft, pile) });
  return sayCount(
    "{count} card is in the stock, and {waste} in the waste.",
    "{count} cards are in the stock, and {waste} in the waste.",
    draft.stock.length,
    { waste: draft.waste.length },
  );
}

/** @param {Pick<Draft, "draw">} rules */
export function drawTitle({ draw }) {
  return say("Draw {draw}", { draw });
}
