// What the build says of the site, through the tag that loads us, and what instant navigation
// leaves to be put right.

/**
 * @typedef {{url: string, size: number, sha256: string}} Download
 * @typedef {Record<"loader" | "glue" | "wasm" | "library" | "engine", Download>} Downloads
 * @typedef {{files: Downloads, lock: object, offline: boolean}} Settings
 */

/** @param {string} url of one of our scripts */
const folderOf = (url) => url.replace(/(.*\/scripts\.\w+\/).*/, "$1");

const folder = folderOf(import.meta.url);
/** The address of the site's root, ending in a slash. */
export const siteRoot = new URL("../../../", folder).href;
export const workerUrl = `${folder}worker/worker.js`;

/**
 * One of our files, as a page named it. Instant navigation may have changed the page's address since.
 * @param {string} address
 */
export const assetUrl = (address) => siteRoot + address.slice(address.lastIndexOf("assets/klondike/"));

/** @type {string | undefined} */
let written;
/** @type {string | undefined} */
let firstBuild;

/** Only a page with a board has one, and the reader may leave that page before the engine starts. */
function readTag() {
  const tag = /** @type {HTMLScriptElement | null} */ (document.querySelector("script[data-klondike]"));
  written ??= tag?.dataset.klondike;
  return tag;
}

/** @returns {Settings} */
export function siteSettings() {
  readTag();
  return JSON.parse(written ?? "");
}

/** Whether plain.js found this browser too old to play, and has told the reader. */
export const isTooOld = document.documentElement.hasAttribute("data-kd-too-old");

/** Whether instant navigation has brought in a page from another build of the site. */
export function isOutdated() {
  const tag = readTag();
  if (!tag) return false;
  const build = `${folderOf(tag.src)} ${tag.dataset.klondike}`;
  // Against the first page's own word, so that a reload always ends it.
  return build !== (firstBuild ??= build);
}

/** On a site that works offline, a page with no board tells its build too. */
function offlineBuild() {
  const tag = document.querySelector("script[data-build]");
  return tag instanceof HTMLScriptElement && `${tag.src} ${tag.dataset.build}`;
}

function followInstantNavigation() {
  const first = offlineBuild();
  let shown = /** @type {Element[]} */ ([]);
  Object(window).document$?.subscribe(() => {
    if (offlineBuild() !== first) location.reload();
    // Material keeps hold of every page that it has replaced. Cut loose, their boards can be freed.
    for (const element of shown) if (!element.isConnected) element.remove();
    shown = [...document.querySelectorAll("klondike-board, .md-content__inner > *")];
  });
}

// Material's script may run after ours.
if ("document$" in window) followInstantNavigation();
else addEventListener("DOMContentLoaded", followInstantNavigation);
