// The editor's marks on the felt. The cards themselves are drawn by the board, as on any table.

import { drawCards, pileOf } from "../../../board/cards.js";
import { all, one, set } from "../../../shared/dom.js";
import { cardsIn, columnOf, PILES, UNKNOWN } from "../draft.js";
import { pileName, withFaults } from "./words.js";

/** @typedef {import("../draft.js").Draft} Draft */

const WIDEST_FAN = 3;

/**
 * Take away the cards, and all that either use of the editor has left on the table.
 * @param {HTMLElement} table
 */
export function clearTable(table) {
  set(table, { "aria-activedescendant": false });
  const marks = ["id", "aria-current", "data-cursor", "data-chosen", "data-fault", "data-room", "data-hint"];
  for (const pile of all(table, ".kd-pile")) {
    pile.replaceChildren();
    for (const mark of marks) pile.removeAttribute(mark);
  }
}

/**
 * @param {HTMLElement} table
 * @param {import("../setup.js").Setup} setup
 */
export function drawDraft(table, { draft, cursor, faults }) {
  const piles = Object.fromEntries(PILES.map((pile) => [pile, pileView(draft, pile)]));
  drawCards(table, { piles, stock: "empty", fan: WIDEST_FAN, targets: {}, last: "" }, false);
  for (const element of all(table, ".kd-pile")) {
    const pile = pileOf(element);
    const size = cardsIn(draft, pile).length;
    const own = faults.filter((fault) => fault.pile === pile);
    const isChosen = cursor.pile === pile;
    const cards = pile === "stock" ? [] : all(element, ".kd-card");
    const first = size - cards.length;
    cards.forEach((card, index) => {
      const at = first + index;
      set(card, {
        "data-at": at,
        "data-chosen": isChosen && cursor.at === at,
        "data-fault": own.some((fault) => fault.at === at),
      });
    });
    const hasCard = (/** @type {{at: number}} */ { at }) => at >= first && at < size;
    const isAdding = isChosen && Boolean(columnOf(draft, pile)) && size > 0 && cursor.at >= size;
    set(element, {
      id: `kd-pile-${pile}`,
      role: "button",
      "aria-label": withFaults(piles[pile].name, own),
      "aria-current": isChosen && "true",
      "data-room": isAdding,
      "data-chosen": isChosen && !isAdding && !hasCard(cursor),
      "data-fault": own.length > 0 && !own.some(hasCard),
    });
  }
  set(table, { "aria-activedescendant": `kd-pile-${cursor.pile}` });
}

/**
 * In Play along, turn up the unknown cards that are to be named, and light the one asked for.
 * @param {HTMLElement} table
 * @param {import("../../../shared/protocol.js").CardQuestion[]} questions
 * @param {string} wrong a card whose name is being corrected
 */
export function markQuestions(table, questions, wrong = "") {
  const unknown = questions.map(({ on, depth }) => all(one(table, `[data-pile="${on}"]`), ".kd-card").at(-depth));
  for (const card of unknown) card?.classList.replace("kd-back", "kd-blank");
  for (const card of all(table, ".kd-card")) {
    set(card, { "data-chosen": !wrong && card === unknown[0], "data-blunder": card.dataset.card === wrong });
  }
}

/**
 * The cards of a pile that are in sight.
 * @param {Draft} draft
 * @param {string} pile
 * @returns {import("../../../shared/protocol.js").PileView}
 */
function pileView(draft, pile) {
  const name = pileName(draft, pile);
  const cards = cardsIn(draft, pile);
  const column = columnOf(draft, pile);
  if (pile === "stock") return { name, hidden: cards.length, cards: [] };
  if (!column) return { name, hidden: 0, cards: cards.slice(pile === "waste" ? -Math.min(WIDEST_FAN, draft.draw) : -1) };
  const isNamed = column.hidden.some((card) => card !== UNKNOWN);
  return { name, hidden: column.hidden.length, cards: column.run, peek: isNamed ? column.hidden : undefined };
}
