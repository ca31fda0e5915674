// What the editor keeps: the position being set up, the moves played along, and the way back.

import { say } from "../shared/messages.js";
import { Store } from "./storage.js";

/** @typedef {import("../shared/protocol.js").Draft} Draft */
/** @typedef {import("../shared/protocol.js").DraftPlace} Place */

/**
 * @typedef {object} Moment
 * @property {Draft} draft
 * @property {Place} cursor where the next card goes
 * @property {string} moves played along from the draft
 * @property {boolean} along whether Play along is on show, and not the draft
 */

/** @typedef {{now: Moment | null, past: Moment[], future: Moment[]}} Work both lists end nearest to now */

/** How many steps Undo can take back. */
const MOST_STEPS = 100;

/** @type {(value: any, least: number, most: number) => boolean} */
const isWithin = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

/** @param {any} cards */
const isPile = (cards) =>
  cards.length <= 104 &&
  cards.every((/** @type {any} */ card) => typeof card === "string" && /^([2-9TJQKA][CDHS]|\?\?)$/.test(card));

/** @param {Moment} moment */
function isMoment({ draft, cursor, moves, along }) {
  return (
    draft.columns.length === 7 &&
    draft.columns.every(({ hidden, run }) => isPile(hidden) && isPile(run)) &&
    draft.foundations.length === 4 &&
    draft.foundations.every((height) => isWithin(height, 0, 13)) &&
    isPile(draft.stock) &&
    isPile(draft.waste) &&
    ["stock", "waste", "out"].includes(draft.rest) &&
    isWithin(draft.draw, 1, 99) &&
    (draft.passes === null || isWithin(draft.passes, 1, Infinity)) &&
    isWithin(draft.passNumber, 1, Infinity) &&
    /^([1-7]|F[CDHS]|stock|waste)$/.test(cursor.pile) &&
    isWithin(cursor.at, 0, 208) &&
    typeof moves === "string" &&
    typeof along === "boolean"
  );
}

/** @type {Store<Work>} */
export const workStore = new Store({
  name: "editor",
  title: say("position in the editor"),
  version: 1,
  empty: () => /** @type {Work} */ ({ now: null, past: [], future: [] }),
  isValid: ({ now, past, future }) => [now, ...past, ...future].every(isMoment),
});

/**
 * Go on to another moment, as one step for Undo.
 * @param {Moment} from
 * @param {Moment} to
 */
export function stepTo(from, to) {
  return workStore.update((work) => {
    Object.assign(work, { now: to, past: [...work.past, from].slice(-MOST_STEPS), future: [] });
  });
}

/**
 * Change the present moment, and leave Undo and Redo as they are.
 * @param {Moment} now
 */
export function amend(now) {
  return workStore.update((work) => void (work.now = now));
}

/**
 * Undo, with `past`, or redo.
 * @param {Moment} from
 * @param {"past" | "future"} side
 */
export function travel(from, side) {
  return workStore.update((work) => {
    work.now = work[side].pop() ?? from;
    if (work.now !== from) work[side === "past" ? "future" : "past"].push(from);
  });
}
