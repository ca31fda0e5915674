// What the page's address asks for.

/**
 * With none of these, a puzzle at the player's level.
 * @typedef {object} Query
 * @property {string} [id]
 * @property {string} [day] a date, or `today`
 * @property {string} [theme]
 * @property {string} [set] `today`, `streak`, `missed` or `mistakes`
 * @property {string} [game] the key of the saved game whose mistakes come first
 */

const PARAMETERS = ["id", "day", "theme", "set", "game"];

/**
 * @param {string} search
 * @returns {Query}
 */
export function readQuery(search) {
  const pairs = [...new URLSearchParams(search)].map(([name, value]) => [name.toLowerCase(), value.trim()]);
  const ours = pairs.filter(([name]) => PARAMETERS.includes(name));
  return Object.fromEntries(ours.map(([name, value]) => [name, name === "game" ? value : value.toLowerCase()]));
}

/** This page, asking for something. @param {Query} query */
export function addressOf(query) {
  const address = new URL(location.href);
  address.search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
  return address.href;
}

/**
 * Put a query in the address, so that a reload asks for the same.
 * @param {Query} query
 * @param {Query} [left] what Back should then ask for, if it is to stay on this page
 */
export function showQuery(query, left) {
  if (addressOf(left ?? query) !== location.href) history.replaceState(history.state, "", addressOf(left ?? query));
  if (left) history.pushState(null, "", addressOf(query));
}

/**
 * Hear of Back and Forward within this page.
 * @param {(query: Query) => void} listener
 * @param {AbortSignal} signal
 */
export function watchQuery(listener, signal) {
  const { pathname } = location;
  /** @param {Event} event */
  const hear = (event) => {
    if (location.pathname !== pathname) return;
    // The theme would fetch the page again.
    event.stopImmediatePropagation();
    listener(readQuery(location.search));
  };
  addEventListener("popstate", hear, { signal, capture: true });
}
