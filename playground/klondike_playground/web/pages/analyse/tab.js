// What lets a reload return to the same analysis: its game in this tab's storage, and its review's place in the address.

import { splitMoves } from "../../game/arrival.js";

/** @typedef {import("./review.js").Place} Place */
/** @typedef {{game: import("../../game/arrival.js").Game, reveal: boolean, tried: string[]}} Analysis `tried` are a second try's moves */

const KEY = "klondike:analysis";
const VERSION = 1;
/** `#review`, `#review-end`, and `#review-7` or `#try-7` for the seventh move. */
const HASH = /^#(?:review|review-(end)|(review|try)-([1-9]\d*))$/;

/** @param {Analysis} analysis */
export function remember({ game, reveal, tried }) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, game, reveal, tried: tried.join(" ") }));
  } catch {
    // Then a reload starts afresh.
  }
}

/** @returns {Analysis | undefined} */
export function remembered() {
  try {
    const { version, game, reveal, tried = "" } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    const isSound = ["start", "moves", "undone", "deal"].every((field) => typeof game[field] === "string");
    if (version !== VERSION || !isSound) return undefined;
    return { game: { countsAs: "", ...game }, reveal: reveal === true, tried: splitMoves(tried) };
  } catch {
    return undefined;
  }
}

/**
 * The place in a review that the address names, if it names a review.
 * @returns {Partial<Place> | undefined}
 */
export function addressedPlace() {
  const [isReview, end, kind, number] = HASH.exec(location.hash) ?? [];
  if (!isReview) return undefined;
  if (!number) return end ? { screen: "end" } : {};
  return { screen: kind === "try" ? "try" : "move", count: Number(number) - 1 };
}

/** @param {Place | undefined} place */
export function showInAddress(place) {
  const address = new URL(location.href);
  const number = (place?.count ?? 0) + 1;
  const hashes = { verdict: "review", end: "review-end", try: `try-${number}`, move: `review-${number}`, astray: `review-${number}` };
  address.hash = place ? hashes[place.screen] : "";
  try {
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  } catch {
    // Safari refuses more than 100 changes in a few seconds, which a drag along the graph can make.
  }
}
