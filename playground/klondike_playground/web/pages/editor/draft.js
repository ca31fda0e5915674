// A draft, and the changes that can be made to one. Any card may go anywhere: Python finds the faults.

/** @typedef {import("../../shared/protocol.js").Draft} Draft */
/** @typedef {import("../../shared/protocol.js").DraftPlace} Place */
/** @typedef {Pick<Draft, "draw" | "passes">} Rules */

export const UNKNOWN = "??";
export const COLUMNS = [..."1234567"];
export const FOUNDATIONS = ["FC", "FD", "FH", "FS"];
export const PILES = ["stock", "waste", ...FOUNDATIONS, ...COLUMNS];
const RANKS = "A23456789TJQK";
const PACK_SIZE = 52;

/** @param {number} count */
const unknowns = (count) => /** @type {string[]} */ (Array(Math.max(0, count)).fill(UNKNOWN));

/**
 * A table with no card named: empty, or laid out for a deal.
 * @param {Rules} rules
 * @param {"deal" | "empty"} shape
 */
export function newDraft({ draw, passes }, shape) {
  const columns = COLUMNS.map((_, at) =>
    shape === "deal" ? { hidden: unknowns(at), run: [UNKNOWN] } : { hidden: [], run: [] },
  );
  const piles = { columns, foundations: [0, 0, 0, 0], stock: [], waste: [] };
  return changed({ ...piles, rest: "stock", draw, passes, passNumber: 1 }, () => {});
}

/**
 * @param {Draft} draft
 * @param {string} pile
 * @returns {Draft["columns"][number] | undefined}
 */
export function columnOf(draft, pile) {
  return draft.columns[COLUMNS.indexOf(pile)];
}

/**
 * A pile's cards in the order of its places.
 * @param {Draft} draft
 * @param {string} pile
 */
export function cardsIn(draft, pile) {
  if (pile === "stock" || pile === "waste") return draft[pile];
  const column = columnOf(draft, pile);
  if (column) return [...column.hidden, ...column.run];
  const height = draft.foundations[FOUNDATIONS.indexOf(pile)];
  return [...RANKS.slice(0, height)].map((rank) => rank + pile[1]);
}

/**
 * Where each named card lies. Of two places, the one that is no foundation is given.
 * @param {Draft} draft
 */
export function placesOf(draft) {
  const places = /** @type {Map<string, Place>} */ (new Map());
  for (const pile of [...FOUNDATIONS, ...COLUMNS, "waste", "stock"]) {
    cardsIn(draft, pile).forEach((card, at) => card !== UNKNOWN && places.set(card, { pile, at }));
  }
  return places;
}

/** @param {Draft} draft */
export function hasUnknown(draft) {
  return PILES.some((pile) => cardsIn(draft, pile).includes(UNKNOWN));
}

/**
 * Whether a place holds a face-up card that is still to be named.
 * @param {Draft} draft
 * @param {Place} place
 */
export function isBlank(draft, { pile, at }) {
  const cards = cardsIn(draft, pile);
  return pile !== "stock" && at === cards.length - 1 && cards[at] === UNKNOWN;
}

/**
 * Every such place, the columns' first.
 * @param {Draft} draft
 */
export function blanksOf(draft) {
  return [...COLUMNS, "waste"]
    .map((pile) => ({ pile, at: cardsIn(draft, pile).length - 1 }))
    .filter((place) => isBlank(draft, place));
}

/**
 * Where a card goes that is given to a pile as a whole.
 * @param {Draft} draft
 * @param {string} pile
 * @returns {Place}
 */
export function openPlace(draft, pile) {
  const cards = cardsIn(draft, pile);
  const end = { pile, at: cards.length };
  if (pile === "stock") return cards.includes(UNKNOWN) ? { pile, at: cards.indexOf(UNKNOWN) } : end;
  const top = { pile, at: end.at - 1 };
  return isBlank(draft, top) ? top : end;
}

/**
 * How many cards a pile's stepper counts: a column's face-down ones, or all of any other pile.
 * @param {Draft} draft
 * @param {string} pile
 */
export function countOf(draft, pile) {
  return (columnOf(draft, pile)?.hidden ?? cardsIn(draft, pile)).length;
}

/**
 * Put a card in a place, or on the pile if the place is past its end. A foundation takes it with
 * all that lies under it, and a waste that was counted keeps its size.
 * @param {Draft} draft
 * @param {Place} place
 * @param {string} card
 */
export function withCard(draft, place, card) {
  return changed(draft, (copy) => {
    write(copy, place, card);
    trim(copy.waste, "waste", card === UNKNOWN ? 0 : copy.waste.length - draft.waste.length);
  });
}

/**
 * Take a card away. A face-down one that was named stays, unknown, as does one in the stock or a new deal.
 * @param {Draft} draft
 * @param {Place} place
 */
export function withoutCard(draft, place) {
  const { pile, at } = place;
  const isKnown = cardsIn(draft, pile)[at] !== UNKNOWN;
  const column = columnOf(draft, pile);
  const isHidden = pile === "stock" || at < (column?.hidden.length ?? 0);
  return changed(draft, (copy) => {
    if (FOUNDATIONS.includes(pile)) copy.foundations[FOUNDATIONS.indexOf(pile)] = at;
    else if (isKnown && (isHidden || isDeal(draft))) write(copy, place, UNKNOWN);
    else if (column && isBlank(draft, place)) copy.columns[COLUMNS.indexOf(pile)] = { hidden: [], run: [] };
    else {
      const [cards, index] = slot(copy, place);
      cards.splice(index, 1);
      if (!isKnown) fix(copy, pile);
    }
  });
}

/**
 * One card more or fewer in what `countOf` counts. Unknown cards go before named ones.
 * @param {Draft} draft
 * @param {string} pile
 * @param {1 | -1} step
 */
export function resized(draft, pile, step) {
  return changed(draft, (copy) => {
    const suit = FOUNDATIONS.indexOf(pile);
    if (suit >= 0) {
      copy.foundations[suit] = Math.max(0, Math.min(RANKS.length, copy.foundations[suit] + step));
      return;
    }
    const cards = columnOf(copy, pile)?.hidden ?? cardsIn(copy, pile);
    if (step > 0 && !hasSpare(draft, pile)) return;
    if (step > 0) pad(cards, pile, 1);
    else if (!trim(cards, pile, 1)) cards.splice(pile === "stock" ? -1 : 0, 1);
    fix(copy, pile);
  });
}

/**
 * Move a face-up card to another pile, with the cards that lie on it in a column.
 * @param {Draft} draft
 * @param {Place} from
 * @param {string} pile
 */
export function moved(draft, from, pile) {
  const isRun = COLUMNS.includes(from.pile) && COLUMNS.includes(pile);
  const cards = cardsIn(draft, from.pile).slice(from.at, isRun ? undefined : from.at + 1);
  return changed(draft, (copy) => {
    if (FOUNDATIONS.includes(from.pile)) copy.foundations[FOUNDATIONS.indexOf(from.pile)] = from.at;
    else {
      const [source, index] = slot(copy, from);
      source.splice(index, cards.length);
    }
    for (const card of cards) write(copy, openPlace(copy, pile), card);
  });
}

/**
 * A changed copy, in which the pile that holds the rest of the pack has grown or shrunk to suit.
 * @param {Draft} draft
 * @param {(copy: Draft) => void} change
 */
export function changed(draft, change) {
  const copy = structuredClone(draft);
  change(copy);
  for (const { hidden, run } of copy.columns) if (hidden.length && !run.length) run.push(UNKNOWN);
  if (copy.rest === "out") return copy;
  pad(copy[copy.rest], copy.rest, PACK_SIZE - total(copy));
  for (const pile of /** @type {const} */ ([copy.rest, "stock", "waste"])) {
    trim(copy[pile], pile, total(copy) - PACK_SIZE);
  }
  return copy;
}

/**
 * Where the next card will most likely go, after one has been put at `place`.
 * @param {Draft} draft
 * @param {Place} place
 * @returns {Place}
 */
export function placeAfter(draft, { pile, at }) {
  const column = columnOf(draft, pile);
  const next = { pile, at: Math.min(at + 1, cardsIn(draft, pile).length) };
  if (pile === "stock" || (pile === "waste" && cardsIn(draft, pile)[next.at] === UNKNOWN)) return next;
  if (!column) return openPlace(draft, pile);
  if (at < column.hidden.length && (next.at < column.hidden.length || isBlank(draft, next))) return next;
  if (!isDeal(draft)) return openPlace(draft, pile);
  // Whoever has named face-down cards is going through the whole deal.
  const isThorough = column.hidden.some((card) => card !== UNKNOWN);
  const later = COLUMNS.slice(Number(pile)).find((each) => cardsIn(draft, each).includes(UNKNOWN));
  if (isThorough && later) return { pile: later, at: cardsIn(draft, later).indexOf(UNKNOWN) };
  const blanks = blanksOf(draft);
  return blanks.find((blank) => blank.pile > pile) ?? blanks[0] ?? openPlace(draft, "stock");
}

/**
 * Whether the cards lie in the shape of a new deal.
 * @param {Draft} draft
 */
export function isDeal({ columns, foundations, waste }) {
  const isDealt = columns.every(({ hidden, run }, at) => hidden.length === at && run.length === 1);
  return isDealt && !waste.length && !foundations.some(Boolean);
}

/**
 * Whether a draft has all 52 cards, and a name for each that is face up.
 * @param {Draft} draft
 */
export function isGame(draft) {
  return draft.rest !== "out" && !blanksOf(draft).length;
}

/**
 * Moves in which some cards go by other names.
 * @param {string} moves
 * @param {Record<string, string>} names the new by the old
 */
export function renamed(moves, names) {
  return moves.replace(/\S\S(?=-)/g, (card) => names[card] ?? card);
}

/** @param {Draft} draft */
function total(draft) {
  return PILES.flatMap((pile) => cardsIn(draft, pile)).length;
}

/**
 * Whether the pack has an unknown card to give to a pile.
 * @param {Draft} draft
 * @param {string} pile
 */
function hasSpare(draft, pile) {
  if (draft.rest === "out") return total(draft) < PACK_SIZE;
  return ["stock", "waste"].some((other) => other !== pile && cardsIn(draft, other).includes(UNKNOWN));
}

/**
 * Once the stock or the waste has been given a size, the other holds the rest of the pack.
 * @param {Draft} draft
 * @param {string} pile
 */
function fix(draft, pile) {
  if (draft.rest === pile) draft.rest = pile === "stock" ? "waste" : "stock";
}

/**
 * The list that holds a place, and its index there.
 * @param {Draft} draft
 * @param {Place} place
 * @returns {[string[], number]}
 */
function slot(draft, { pile, at }) {
  const column = columnOf(draft, pile);
  if (!column) return [cardsIn(draft, pile), at];
  return at < column.hidden.length ? [column.hidden, at] : [column.run, at - column.hidden.length];
}

/**
 * @param {Draft} draft
 * @param {Place} place
 * @param {string} card
 */
function write(draft, place, card) {
  if (FOUNDATIONS.includes(place.pile)) {
    draft.foundations[FOUNDATIONS.indexOf(`F${card[1]}`)] = RANKS.indexOf(card[0]) + 1;
    return;
  }
  const [cards, index] = slot(draft, place);
  cards[Math.min(index, cards.length)] = card;
}

/**
 * Add unknown cards at the end that is furthest from play.
 * @param {string[]} cards
 * @param {string} pile
 * @param {number} count
 */
function pad(cards, pile, count) {
  cards.splice(pile === "stock" ? cards.length : 0, 0, ...unknowns(count));
}

/**
 * Take up to `count` unknown cards from that end, and return how many went.
 * @param {string[]} cards
 * @param {string} pile
 * @param {number} count
 */
function trim(cards, pile, count) {
  let taken = 0;
  for (; taken < count && cards.includes(UNKNOWN); taken++) {
    cards.splice(pile === "stock" ? cards.lastIndexOf(UNKNOWN) : cards.indexOf(UNKNOWN), 1);
  }
  return taken;
}
