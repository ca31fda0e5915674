// How a game reaches a page, in its settings or in a link, and how it is sent to another.

/** @typedef {import("../shared/protocol.js").GameRecord} Game */
/** @typedef {import("../shared/protocol.js").Opened} Opened */
/** @typedef {import("../shared/protocol.js").PageSettings} PageSettings */

const PARAMETERS = ["deal", "deck", "position", "moves", "draw", "passes", "scoring"];
const OWN = ["game", "again", "daily", "next"];
/** The end of a link to the editor that opens Play along. */
export const ALONG = "#along";
/** Like `ALONG`, and it asks "Can I still win?". */
export const SOLVE = "#solve";

/**
 * The request that opens a query's game, if it names one. Other parameters are not ours.
 * @param {string} query
 * @returns {import("../shared/protocol.js").LinkRequest | null}
 */
export function linkRequest(query) {
  const pairs = [...new URLSearchParams(query)]
    .map(([name, value]) => [name.toLowerCase(), value])
    .filter(([name]) => PARAMETERS.includes(name));
  return pairs.length ? { do: "link", pairs, length: query.length } : null;
}

/** @param {import("../shared/protocol.js").LinkRequest | null} link */
export function hasUnknownCards(link) {
  return Boolean(link?.pairs.some(([name, cards]) => /deck|position/.test(name) && cards.includes("??")));
}

/**
 * Only the editor can hold a game with unknown cards.
 * @param {import("../shared/protocol.js").LinkRequest | null} link
 * @param {Record<string, string>} links
 * @returns {string} its address there, if the link has such cards and the site an editor
 */
export function editorAddress(link, { editor }) {
  return link && hasUnknownCards(link) && editor ? `${editor}?${new URLSearchParams(link.pairs)}` : "";
}

/**
 * A query that names one of the player's own games, a daily deal or their next deal, and no other cards.
 * @param {string} query
 */
export function ownLink(query) {
  const pairs = new URLSearchParams(query);
  const isOwn = OWN.some((name) => pairs.has(name)) && !/[?&](deal|deck|position)=/i.test(query);
  return isOwn ? pairs : null;
}

/**
 * A link is used once, so that a reload resumes the game.
 * @param {...string} others parameters of the page's own
 */
export function dropLink(...others) {
  const address = new URL(location.href);
  for (const name of [...address.searchParams.keys()]) {
    if ([...PARAMETERS, ...OWN, ...others].includes(name.toLowerCase())) address.searchParams.delete(name);
  }
  if ([ALONG, SOLVE].includes(address.hash)) address.hash = "";
  // Material has made the links within this page absolute, with the game's link in them.
  for (const link of document.links) {
    if (link.pathname === location.pathname && link.search === location.search) {
      link.search = address.search;
    }
  }
  history.replaceState(history.state, "", address);
}

/** @param {string} text moves separated by spaces */
export function splitMoves(text) {
  return text.split(" ").filter(Boolean);
}

/**
 * @param {string[]} moves
 * @param {string[]} first
 */
export function startsWith(moves, first) {
  return first.every((move, at) => move === moves[at]);
}

/**
 * A page's settings, with its links made absolute: instant navigation changes what they are
 * relative to.
 * @param {HTMLElement} board
 * @returns {PageSettings}
 */
export function pageSettings(board) {
  const settings = JSON.parse(board.dataset.settings ?? "");
  for (const [name, link] of Object.entries(settings.links)) {
    settings.links[name] = new URL(link, location.href).href;
  }
  return settings;
}

/**
 * Go to another page as a click would, so that instant navigation keeps the engine running.
 * @param {string} href
 */
export function visit(href) {
  const link = Object.assign(document.createElement("a"), { href });
  document.body.append(link);
  link.click();
  link.remove();
}
