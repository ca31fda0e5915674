// Sounds, for a player who has turned them on. Nobody else fetches the code that makes them.

/** @typedef {"turn" | "place" | "home" | "refuse" | "deal" | "win"} Sound */

/** @type {Promise<typeof import("./synthesiser.js") | undefined> | undefined} */
let loading;

/** Get ready for the first sound. A game is no worse for a synthesiser that fails to arrive. */
export function loadSounds() {
  if (document.documentElement.dataset.kdSound !== "on") return undefined;
  return (loading ??= import("./synthesiser.js").catch(() => undefined));
}

/** @param {Sound} sound */
export function playSound(sound) {
  void loadSounds()?.then((synthesiser) => synthesiser?.play(sound));
}

/**
 * The sound of a change to the cards.
 * @param {import("../shared/protocol.js").View} view
 * @param {string} [action] the gesture that it answers
 * @returns {Sound}
 */
export function soundOf({ status, last, piles }, action) {
  if (action === "draw") return "turn";
  if (!action) return "place";
  if (status === "won") return "win";
  return piles[`F${last[1]}`]?.cards.includes(last) ? "home" : "place";
}
