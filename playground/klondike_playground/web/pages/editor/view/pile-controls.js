// The cursor's pile again, as a row in which every card is within reach, and the buttons that change it.

import { html } from "lit-html";

import { cardName } from "../../../board/names.js";
import { one, set } from "../../../shared/dom.js";
import { say, sayCount } from "../../../shared/messages.js";
import { draw } from "../../../shared/view.js";
import { cardsIn, columnOf, countOf, FOUNDATIONS, UNKNOWN } from "../draft.js";
import { spokenCard, pileTitle, withFaults } from "./words.js";

/** @typedef {import("../setup.js").Setup} Setup */

/**
 * @param {import("../editor-page.js").EditorPage} page
 * @param {Setup} setup
 */
export function drawPileControls({ board, buttons }, setup) {
  const { draft, cursor } = setup;
  const { pile } = cursor;
  const cards = cardsIn(draft, pile);
  const takesMore = (!FOUNDATIONS.includes(pile) && cards.at(-1) !== UNKNOWN) || cursor.at >= cards.length;
  const row = one(board, ".kd-pile-row");
  const hadFocus = row.contains(document.activeElement);
  draw(row, [...cards, ...(takesMore ? [""] : [])].map((card, at) => chip(setup, card, at)));
  set(row, { "aria-label": pileTitle(pile) });
  const chosen = one(row, '[aria-pressed="true"]');
  row.scrollLeft = chosen.offsetLeft - (row.clientWidth - chosen.offsetWidth) / 2;
  if (hadFocus) chosen.focus({ preventScroll: true });

  const count = countOf(draft, pile);
  const size = columnOf(draft, pile)
    ? sayCount("{count} face down", "{count} face down", count)
    : sayCount("{count} card", "{count} cards", count);
  buttons.facts({ pile: pileTitle(pile), size });
  buttons.update("fewer", { usable: count > 0 });
  buttons.update("unknown", { usable: setup.mayBeUnknown });
  buttons.update("remove", { usable: setup.toRemove.at >= 0 });
}

/**
 * @param {Setup} setup
 * @param {string} card nothing for the place past the pile's end
 * @param {number} at
 */
function chip(setup, card, at) {
  const { draft, cursor } = setup;
  const { pile } = cursor;
  const isFaceDown = at < (pile === "stock" ? draft.stock : (columnOf(draft, pile)?.hidden ?? [])).length;
  const faults = setup.faults.filter((fault) => fault.pile === pile && fault.at === at);
  const isOpen = !card || card === UNKNOWN;
  return html`<button type="button" data-at=${at} ?data-open=${isOpen} ?data-back=${isFaceDown}
    ?data-fault=${faults.length > 0} aria-pressed=${at === cursor.at} tabindex=${at === cursor.at ? 0 : -1}
    @click=${() => setup.goTo({ pile, at })}
    ><span aria-hidden="true">${!isOpen ? cardName(card) : card ? "?" : "+"}</span
    ><span class="kd-unseen">${withFaults(chipName(card, at, isFaceDown), faults)}</span></button>`;
}

/**
 * @param {string} card
 * @param {number} at
 * @param {boolean} isFaceDown
 */
function chipName(card, at, isFaceDown) {
  if (!card) return say("Add a card");
  const names = { number: at + 1, card: spokenCard(card) };
  return isFaceDown ? say("Card {number}, face down: {card}", names) : say("Card {number}: {card}", names);
}
