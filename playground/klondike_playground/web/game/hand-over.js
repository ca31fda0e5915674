// Giving the player a file, or a text for the clipboard.

import { Dialog } from "../shared/dialog.js";
import { say } from "../shared/messages.js";
import { button, row } from "../shared/view.js";
import { isIos } from "../worker/wasm-gc.js";

/**
 * A download saves nothing in an iPhone's home-screen app, so there the system's share sheet takes the file.
 * @param {File} file
 * @param {AbortSignal} signal
 */
export async function handOver(file, signal) {
  const shared = { files: [file] };
  if (!isIos() || !navigator.canShare?.(shared)) return download(file);
  /** @param {() => void} refused closing the sheet is no refusal */
  const share = (refused) => navigator.share(shared).catch(({ name }) => name === "AbortError" || refused());
  // The sheet opens only just after a tap, and the file may have taken longer than that to make.
  await share(() => {
    const again = () => {
      dialog.close();
      void share(() => download(file));
    };
    const dialog = new Dialog(say("Your file is ready"), () => row(button(say("Save it"), again, { kind: "kd-primary" })), signal);
  });
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} text
 * @param {string} done what to say if it is copied
 * @param {() => void} select for a page on plain HTTP, which has no clipboard
 * @returns {Promise<string>} what to say
 */
export async function copy(text, done, select) {
  try {
    await navigator.clipboard.writeText(text);
    return done;
  } catch {
    select();
    return say("This browser will not let the page copy. The text is selected for you.");
  }
}
