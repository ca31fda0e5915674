// What a player is told or asked only once.

import { sayIn } from "../shared/messages.js";
import { Store } from "./storage.js";

/** @type {Store<{given: string[]}>} */
const notices = new Store({
  name: "notices",
  title: sayIn("saved data", "settings"),
  version: 1,
  empty: () => ({ given: [] }),
  isValid: ({ given }) => Array.isArray(given),
});

/**
 * True only the first time that this browser asks.
 * @param {"persist" | "erasure"} notice
 */
export function isFirstTime(notice) {
  if (notices.read().given.includes(notice)) return false;
  notices.update(({ given }) => given.push(notice));
  return true;
}

/** Ask the browser not to clear this site's storage when it runs short. It may ask the player, whose answer stands. */
export function askToPersist() {
  // A page that is not served securely has no `storage`.
  if (isFirstTime("persist")) navigator.storage?.persist().catch(() => {});
}
