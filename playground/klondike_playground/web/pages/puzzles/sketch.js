// A puzzle's first view, as far as it can be drawn without the engine.

import { say } from "../../shared/messages.js";

const PILES = ["stock", "waste", "FC", "FD", "FH", "FS", ..."1234567"];

/** @param {string} cards run together */
const split = (cards) => /** @type {string[]} */ (cards.match(/../g) ?? []);

/**
 * Any uncovered card can be picked up. The engine will say what comes of it.
 * @param {import("../../shared/protocol.js").Sketch} sketch
 * @returns {import("../../shared/protocol.js").View}
 */
export function sketchedView({ cards, hidden, toCome, tops, stock, rules: [fan, number, passes] }) {
  const piles = PILES.map((pile, at) => {
    const column = Number(pile);
    const named = { stock: say("Stock"), waste: say("Waste") }[pile] ?? say("Foundation");
    const name = column ? say("Column {column}", { column }) : named;
    const backs = column || !at ? hidden[column || 0] : 0;
    return { name, hidden: backs, cards: split(cards[at]) };
  });
  const uncovered = piles.flatMap((pile, at) => pile.cards.slice(Number(PILES[at]) ? 0 : -1));
  return {
    piles: Object.fromEntries(piles.map((pile, at) => [PILES[at], pile])),
    targets: Object.fromEntries(uncovered.map((card) => [card, []])),
    seen: { stock: split(toCome), tops: split(tops) },
    passes: passes ? say("Pass {number} of {passes}", { number, passes }) : "",
    stock,
    fan,
    status: "playing",
    finish: [],
    score: 0,
    solved: false,
    told: "",
    last: "",
  };
}
