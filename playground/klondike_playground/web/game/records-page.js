// What the boards without cards share: they show the saved games, and follow every change to them.

import { make, one, set } from "../shared/dom.js";
import { sentences } from "../shared/messages.js";
import { inspectGames, loadGames, savingTrouble, watchGames } from "../store/saved-games.js";
import { cannotSave } from "../store/storage.js";

/**
 * Read the games, and then call `draw` at most once a frame while they change.
 * @param {HTMLElement} board
 * @param {Node[]} parts what `draw` fills
 * @param {() => void} draw
 * @param {AbortSignal} signal
 */
export async function showRecords(board, parts, draw, signal) {
  await loadGames();
  if (signal.aborted) return;
  draw();
  one(board, ".kd-status").before(...parts);
  set(board, { "data-drawn": true });
  let frame = 0;
  watchGames(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => signal.aborted || draw());
    if (savingTrouble()) tell(board, cannotSave(savingTrouble()), "warn");
  }, signal);
  const news = sentences(...(await inspectGames()));
  if (news) tell(board, news, "warn");
}

/**
 * @param {HTMLElement} board
 * @param {string} text
 * @param {"good" | "warn"} tone
 */
export function tell(board, text, tone) {
  const status = one(board, ".kd-status");
  set(status, { "data-tone": tone });
  status.textContent = text;
}

/**
 * Put new children in place, unless they look the same: replacing them would lose the focus.
 * @param {HTMLElement} parent
 * @param {...(HTMLElement | string)} children
 */
export function redraw(parent, ...children) {
  const fresh = make("div", {}, ...children);
  if (fresh.innerHTML !== parent.innerHTML) parent.replaceChildren(...fresh.childNodes);
}

/** @param {[name: string, value: string][]} figures */
export function figuresOf(figures) {
  const pairs = figures.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value)));
  return make("dl", { class: "kd-tallies" }, ...pairs);
}

/**
 * A link that looks like a button, or nothing if the site has no such page.
 * @param {string} label
 * @param {string | undefined} page
 * @param {string} [rest] of the address
 * @param {import("../shared/dom.js").Attributes} [attributes]
 */
export function linkTo(label, page, rest = "", attributes = {}) {
  return page ? make("a", { href: page + rest, class: "kd-go", ...attributes }, label) : "";
}
