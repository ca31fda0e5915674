// Whoever comes to Play after a win wants another game. Only Back and a reload show the win again.

import { rulesOf } from "../../game/game-name.js";
import { currentGame } from "../../store/saved-games.js";
import { passesOf, usualDeal } from "./dealer.js";

const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let hasComeBack = Boolean(load) && load.type !== "navigate" && new URL(load.name).pathname === location.pathname;
// Instant navigation loads no page, so the entry above says nothing of it.
addEventListener("popstate", () => (hasComeBack = true));
addEventListener("click", ({ target }) => (hasComeBack &&= !Object(target).closest?.("a")), { capture: true });

/**
 * The deal to open on, if the last game is won. A Vegas deal has a price, so none is dealt unasked.
 * @param {import("../../shared/protocol.js").VariantRecord[]} variants
 */
export function dealAfterWin(variants) {
  const last = currentGame();
  if (hasComeBack || last?.state !== "won" || last.scoring === "vegas") return undefined;
  const { variant } = rulesOf(last, variants);
  return variant && usualDeal({ draw: String(variant.draw), passes: passesOf(variant), scoring: last.scoring ?? "standard" });
}
