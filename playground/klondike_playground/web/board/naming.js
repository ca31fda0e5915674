// A card named by keys: its rank, then its suit, as in notation. A 10 may also be T or 0.

/**
 * @param {string} typed every key so far
 * @returns {{card?: string} | undefined} no `card` while more must follow; nothing if none can
 */
export function readName(typed) {
  const [, rank, suit] = /^(10|[0-9ATJQK])([CDHS])?$/.exec(typed.toUpperCase()) ?? [];
  if (!rank) return undefined;
  return suit ? { card: rank.replace(/1?0/, "T").replace("1", "A") + suit } : {};
}
