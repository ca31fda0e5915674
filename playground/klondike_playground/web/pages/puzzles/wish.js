// What the page's address asks for.

/**
 * With none of these, a puzzle at the player's level.
 * @typedef {object} Wish
 * @property {string} [id]
 * @property {string} [day] a date, or `today`
 * @property {string} [theme]
 * @property {string} [set] `missed` or `mistakes`
 */

const PARAMETERS = ["id", "day", "theme", "set"];

/**
 * @param {string} query
 * @returns {Wish}
 */
export function readWish(query) {
  const pairs = [...new URLSearchParams(query.toLowerCase())];
  const ours = pairs.filter(([name]) => PARAMETERS.includes(name));
  return Object.fromEntries(ours.map(([name, value]) => [name, value.trim()]));
}

/**
 * Put a wish in the address, so that a reload asks for the same.
 * @param {Wish} wish
 */
export function showWish(wish) {
  const address = new URL(location.href);
  const pairs = Object.entries(wish).filter(([, value]) => value);
  address.search = String(new URLSearchParams(pairs));
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}
