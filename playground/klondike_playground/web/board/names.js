// Cards in speech and in running text.

import { html, nothing } from "lit-html";

import { term } from "../shared/messages.js";

/** @type {Record<string, import("../shared/messages.js").Term[]>} each one's index and name */
const RANKS = {
  A: [term("index of an Ace", "A"), term("rank", "Ace")],
  J: [term("index of a Jack", "J"), term("rank", "Jack")],
  Q: [term("index of a Queen", "Q"), term("rank", "Queen")],
  K: [term("index of a King", "K"), term("rank", "King")],
};
for (const rank of "23456789T") {
  RANKS[rank] = Array(2).fill(term("rank", "{number}", { number: rank.replace("T", "10") }));
}
/** @type {Record<string, [symbol: string, name: import("../shared/messages.js").Term]>} */
const SUITS = {
  C: ["♣", term("suit", "clubs")],
  D: ["♦", term("suit", "diamonds")],
  H: ["♥", term("suit", "hearts")],
  S: ["♠", term("suit", "spades")],
};

/** Cards by their labels: the language's own, over the English ones that an author may write. */
const LABELLED = new Map(
  [false, true].flatMap((isOwn) =>
    Object.entries(RANKS).flatMap(([rank, [index]]) =>
      Object.entries(SUITS).map(([suit, [symbol]]) => [
        (isOwn ? index() : rank.replace("T", "10")) + symbol,
        rank + suit,
      ]),
    ),
  ),
);

/** @param {string} card such as `TS`, which is "10 of spades" */
export function spokenName([rank, suit]) {
  return term("card", "{rank} of {suit}", { rank: RANKS[rank][1], suit: SUITS[suit][1] });
}

/** @param {string} card such as `TS`, which is "10♠" */
export function label([rank, suit]) {
  return term("card", "{rank}{suit}", { rank: RANKS[rank][0], suit: SUITS[suit][0] });
}

/**
 * A card in running text: coloured, with its suit drawn, and named for a screen reader.
 * @param {string} card
 */
export function cardName(card) {
  const [rank, suit] = card;
  const index = RANKS[rank][0]();
  // For the reader who has chosen the English letters.
  const isTranslated = index !== rank.replace("T", "10");
  return html`<span class="kd-name" role="img" aria-label=${spokenName(card)()} ?data-red=${"DH".includes(suit)}
    data-english=${isTranslated ? rank : nothing}
    >${isTranslated ? html`<span>${index}</span>` : index}<span data-suit=${suit}>${SUITS[suit][0]}</span></span>`;
}

/** What this language's cards show for a rank. @param {string} rank */
export const rankLetter = (rank) => RANKS[rank][0]();

/** The court cards' letters in this language, from the King down. */
export const courtLetters = () => [..."KQJ"].map(rankLetter).join(" ");

/**
 * Text in which each `9♥` has become a `cardName`.
 * @param {string} text
 */
export function withNames(text) {
  return text.split(/([\p{L}\d]{1,3}[♣♦♥♠])/u).flatMap((part) => {
    const card = LABELLED.get(part);
    return card ? cardName(card) : part || [];
  });
}
