// Keeps one whole build of the site, in one language, for use without a network.
//
// A file with a hashed name never changes, so the kept copy comes first. Anything else comes from
// the network if it can, so a returning reader sees a new deploy at once. Either way a page names
// its own scripts and engine by hash, and cannot meet another build's.

/**
 * The build writes this above the script. `fixed` and `changing` map paths to hashes, and
 * `marks` are texts that only this build's pages hold. `folder` is this language's, among `folders`.
 * @type {{fixed: Record<string, string>, changing: Record<string, string>, marks: string[],
 *   folder: string, folders: string[]}}
 */
const build = Object(self).BUILD;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
// Also named in web/worker/offline.js. Sites under one origin share its storage.
const openStore = async () => caches.open(`klondike ${root}`);
const LAST_BUILD = `${root}?last-build${build.folder}`;
const NETWORK_PATIENCE_MS = 3000;
const LANES = 3;

const paths = Object.keys({ ...build.fixed, ...build.changing });
/** @param {string} path */
const keyOf = (path) => root + path + (path in build.changing ? `?${build.changing[path]}` : "");

worker.addEventListener("install", (event) => event.waitUntil(keepAll().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds().finally(() => worker.clients.claim())));
// A page asks, once it has no more use for the network.
worker.addEventListener("message", (event) => event.data === "refill" && event.waitUntil(refill()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const path = request.url.slice(root.length).replace(/[?#].*/, "").replace(/(^|\/)index\.html$/, "$1");
  if (Object.hasOwn(build.changing, path)) event.respondWith(networkFirst(request, path));
  else if (Object.hasOwn(build.changing, `${path}/`)) event.respondWith(Response.redirect(`${root}${path}/${new URL(request.url).search}`));
  else if (path.startsWith("assets/")) event.respondWith(keptFirst(request, path));
  else if (request.mode === "navigate") {
    // A home screen's icon or a bookmark may lead to a language that is no longer kept.
    const other = build.folders.find((folder) => folder && path.startsWith(folder)) ?? "";
    const own = build.folder + path.slice(other.length);
    const instead = () => Response.redirect(root + own + new URL(request.url).search);
    if (Object.hasOwn(build.changing, own)) event.respondWith(fetch(request).catch(instead));
  }
});

/** Fails unless every file is kept. The browser then tries again later, and that resumes. */
async function keepAll() {
  const store = await openStore();
  const kept = new Set((await store.keys()).map((request) => request.url));
  const wanted = paths.filter((path) => !kept.has(keyOf(path)));
  const lane = async () => {
    for (let path; (path = wanted.pop()) !== undefined; ) await keep(store, path);
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}

/** @type {Promise<void> | undefined} */
let refilling;

/** Fetch whatever is no longer kept: any site on this origin may empty its caches. */
function refill() {
  return (refilling ??= keepAll()
    .then(noteBuild)
    // The next page asks again.
    .catch(() => {})
    .finally(() => (refilling = undefined)));
}

/** List this build's files for the next build, which spares them. */
async function noteBuild() {
  await (await openStore()).put(LAST_BUILD, new Response(JSON.stringify(paths.map(keyOf))));
}

/**
 * @param {Cache} store
 * @param {string} path
 */
async function keep(store, path) {
  /** @type {RequestCache[]} */
  const tries = path in build.fixed ? ["force-cache", "reload"] : ["no-cache"];
  for (const cache of tries) {
    const response = await fetch(root + path, { cache, priority: "low" });
    const content = await response.arrayBuffer();
    if (response.ok && (await isOfThisBuild(path, content))) {
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      return store.put(keyOf(path), new Response(content, { headers }));
    }
  }
  throw new Error(`${path} is missing, damaged or from another build, so it was not kept.`);
}

/**
 * @param {string} path
 * @param {ArrayBuffer} content
 */
async function isOfThisBuild(path, content) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hash = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash.startsWith(build.fixed[path] ?? build.changing[path])) return true;
  if (path in build.fixed) return false;
  // Some hosts add to pages or recompress pictures, so their hashes cannot be insisted on.
  if (!/(^|\/|\.html)$/.test(path)) return true;
  const page = new TextDecoder().decode(content);
  return page.includes("</html>") && build.marks.every((mark) => page.includes(mark));
}

/** The build before this one stays if it is in the same language, since a tab may still be showing it. */
async function dropOldBuilds() {
  const store = await openStore();
  const previous = (await (await store.match(LAST_BUILD))?.json()) ?? [];
  const needed = new Set([...paths.map(keyOf), ...previous]);
  for (const request of await store.keys()) {
    if (!needed.has(request.url)) await store.delete(request);
  }
  await noteBuild();
}

/**
 * Any call of the Cache API may fail, and the network must then answer.
 * @param {string} key
 */
function keptCopy(key) {
  return openStore()
    .then((store) => store.match(key))
    .catch(() => undefined);
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function keptFirst(request, path) {
  // The engine's worker asks for a reload when the copy that it got was damaged.
  const kept = request.cache !== "reload" && (await keptCopy(root + path));
  return kept || fetch(request);
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function networkFirst(request, path) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<null>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), tooSlow]);
  if (response && response.status < 500) return response;
  return (await keptCopy(keyOf(path))) ?? fresh;
}
