// A card named by keys: its rank, then its suit, as in notation. A 10 may also be T or 0.

import { rankLetter } from "./names.js";

/**
 * A rank may be typed as the language's own cards show it, or as English ones do.
 * @param {string} typed every key so far
 * @returns {{card?: string} | undefined} no `card` while more must follow; nothing if none can
 */
export function readName(typed) {
  const keys = typed.toUpperCase();
  const own = [..."AJQK"].find((rank) => rankLetter(rank) === keys[0]);
  const [, rank, suit] = /^(10|[0-9ATJQK])([CDHS])?$/.exec(own ? own + keys.slice(1) : keys) ?? [];
  if (!rank) return undefined;
  return suit ? { card: rank.replace(/1?0/, "T").replace("1", "A") + suit } : {};
}
