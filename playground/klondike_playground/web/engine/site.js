// What the build says of the site, through the tag that loads us, and what instant navigation
// leaves to be put right.

/**
 * @typedef {{url: string, size: number, sha256: string}} Download
 * @typedef {Record<"loader" | "glue" | "wasm" | "library" | "engine", Download>} Downloads
 * @typedef {{files: Downloads, lock: object, offline: boolean}} Settings
 */

const findTag = () =>
  /** @type {HTMLScriptElement} */ (document.querySelector("script[data-klondike]"));
/** @param {HTMLScriptElement} tag */
const buildOf = (tag) => `${tag.src.split("/").at(-2)} ${tag.dataset.klondike}`;

const tag = findTag();
const build = buildOf(tag);

/** The address of the site's root, ending in a slash. */
export const siteRoot = new URL("../../../", tag.src).href;
export const workerUrl = new URL("engine/worker.js", tag.src).href;
/** @type {Settings} */
export const settings = JSON.parse(tag.dataset.klondike ?? "");

/** Whether plain.js found this browser too old to play, and has told the reader. */
export const isTooOld = document.documentElement.hasAttribute("data-kd-too-old");

/** Whether instant navigation has brought in a page from another build of the site. */
export const isOutdated = () => buildOf(findTag()) !== build;

// Such a page needs its own scripts and engine, which only a full load gives it.
new MutationObserver((_, observer) => {
  if (!isOutdated()) return;
  observer.disconnect();
  location.reload();
}).observe(document.head, { childList: true });

// Material keeps hold of every page that it has replaced. Cut loose, their boards can be freed.
let shown = /** @type {Element[]} */ ([]);
// Not sooner, since Material's script may run after ours.
addEventListener("DOMContentLoaded", () => {
  Object(window).document$?.subscribe(() => {
    for (const element of shown) if (!element.isConnected) element.remove();
    shown = [...document.querySelectorAll("klondike-board, .md-content__inner > *")];
  });
});
