// What the page's address asks for.

/**
 * With none of these, a puzzle at the player's level.
 * @typedef {object} Query
 * @property {string} [id]
 * @property {string} [day] a date, or `today`
 * @property {string} [theme]
 * @property {string} [set] `missed` or `mistakes`
 */

const PARAMETERS = ["id", "day", "theme", "set"];

/**
 * @param {string} search
 * @returns {Query}
 */
export function readQuery(search) {
  const pairs = [...new URLSearchParams(search.toLowerCase())];
  const ours = pairs.filter(([name]) => PARAMETERS.includes(name));
  return Object.fromEntries(ours.map(([name, value]) => [name, value.trim()]));
}

/**
 * Put a query in the address, so that a reload asks for the same.
 * @param {Query} query
 */
export function showQuery(query) {
  const address = new URL(location.href);
  const pairs = Object.entries(query).filter(([, value]) => value);
  address.search = String(new URLSearchParams(pairs));
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}
