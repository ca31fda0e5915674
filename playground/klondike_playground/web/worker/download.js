// Fetching a runtime file whole, or saying why not.

import { say } from "../shared/messages.js";

/** A failure whose message is fit for the reader. */
export class DownloadError extends Error {}

/**
 * @param {import("./site.js").Download} file
 * @param {string} root
 * @param {(bytes: number) => void} onBytes
 */
export async function download(file, root, onBytes) {
  let counted = 0;
  /** @param {number} received */
  const report = (received) => {
    onBytes(received - counted);
    counted = received;
  };
  // A bad copy may be the browser's own, so the second try goes past its cache and replaces it.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const content = await read(new URL(file.url, root), cache, file.size, report);
    if (content && (await matches(content, file.sha256))) return content;
  }
  throw new DownloadError(say("The card engine arrived damaged or cut short. Try again."));
}

/**
 * @param {URL} url
 * @param {RequestCache} cache
 * @param {number} size
 * @param {(received: number) => void} report
 * @returns {Promise<Uint8Array<ArrayBuffer> | null>} null if it is not of that size
 */
async function read(url, cache, size, report) {
  const response = await fetch(url, { cache, priority: "low" }).catch(() => null);
  if (!response?.ok || !response.body) {
    if (response && cache !== "reload") return null;
    throw new DownloadError(
      response?.status === 404
        ? say(
            "Part of the card engine is missing from the server. If the site has just been updated, reload the page.",
          )
        : say("The card engine could not be downloaded. Check your connection and try again."),
    );
  }
  const content = new Uint8Array(size);
  const reader = response.body.getReader();
  let received = 0;
  for (;;) {
    const { done, value } = await reader.read().catch(() => ({ done: true, value: undefined }));
    if (done || !value) return received === size ? content : null;
    if (received + value.length > size) return reader.cancel().then(() => null);
    content.set(value, received);
    received += value.length;
    report(received);
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} content
 * @param {string} sha256 the start of it, in hexadecimal
 */
async function matches(content, sha256) {
  // Browsers keep hashing from pages on plain HTTP, where the size has to do.
  if (!crypto.subtle) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(sha256);
}
