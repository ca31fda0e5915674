// Turning the service worker on or off. It is built by assets/offline.py.

/** @param {string} root */
const storeName = (root) => `klondike ${root}`;

/**
 * Hand the service worker a checked file, which it would otherwise download a second time.
 * @param {string} root
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} content
 */
export async function keepOffline(root, path, content) {
  try {
    const store = await caches.open(storeName(root));
    const kept = await store.match(root + path);
    if ((await kept?.blob())?.size !== content.length) await store.put(root + path, new Response(content));
  } catch {
    // Storage is full or forbidden, which must not stop the game.
  }
}

/**
 * Remove what an earlier build left here, so that `mkdocs serve` is never answered from it.
 * @param {string} root
 */
export async function removeOffline(root) {
  const registration = await navigator.serviceWorker.getRegistration(root);
  const isOurs = registration?.active?.scriptURL.startsWith(`${root}klondike-offline.`);
  if (isOurs && (await registration?.unregister())) await caches.delete(storeName(root));
}
