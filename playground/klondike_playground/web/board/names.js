// Cards in speech and in running text.

import { make } from "./dom.js";

/** @type {Record<string, string>} */
const RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
const SUITS = ["clubs", "diamonds", "hearts", "spades"];
const LETTERS = "CDHS";
const SYMBOLS = "♣♦♥♠";

/** @param {string} card such as `TS` */
export function spokenName(card) {
  return `${RANKS[card[0]] ?? card[0]} of ${SUITS[LETTERS.indexOf(card[1])]}`;
}

/** @param {string} card such as `TS`, which becomes `10♠` */
export function label(card) {
  return card[0].replace("T", "10") + SYMBOLS[LETTERS.indexOf(card[1])];
}

/**
 * A card in running text: coloured, with its suit drawn, and named for a screen reader.
 * @param {string} card
 */
export function nameElement(card) {
  const text = label(card);
  const suit = make("span", { "data-suit": card[1] }, text.slice(-1));
  const attributes = { class: "kd-name", role: "img", "aria-label": spokenName(card) };
  return make("span", attributes, text.slice(0, -1), suit);
}

/**
 * Text in which each `9♥` has become a `nameElement`.
 * @param {string} text
 */
export function withNames(text) {
  return text.split(/\b((?:10|[2-9AJQK])[♣♦♥♠])/).map((part, index) => {
    if (index % 2 === 0) return part;
    return nameElement(part[0].replace("1", "T") + LETTERS[SYMBOLS.indexOf(part.slice(-1))]);
  });
}
