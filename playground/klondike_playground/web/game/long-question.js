// A question that may keep the engine busy for a while.

import { say, sentences } from "../shared/messages.js";
import { engine } from "../worker/client.js";

const PATIENCE_MS = 250;
/** An early answer stays this long, and each later one twice as long, so that it can be read or heard. */
const READING_MS = 1000;

/**
 * Ask, with progress and a way to cancel. Resolves to nothing if no answer is to be shown.
 * The words of an early reply are shown meanwhile, and it is the answer if the player stops there.
 * @template {import("../shared/protocol.js").Request} Question
 * @param {{status: import("../session/status.js").Status, offers: import("./offers.js").Offers}} board
 * @param {Question} request
 * @param {{doing: string, signal: AbortSignal, cancel: () => void}} wait `cancel` must abort `signal`
 */
export async function askAtLength({ status, offers }, request, { doing, signal, cancel }) {
  const bar = Object.assign(document.createElement("progress"), { value: 0 });
  bar.setAttribute("aria-hidden", "true");
  const asking = new AbortController();
  const stop = () => asking.abort();
  signal.addEventListener("abort", stop);
  /** @type {import("../shared/protocol.js").ReplyTo[Question["do"]] | undefined} */
  let early;
  /** @type {string | undefined} */
  let shown;
  let reading = READING_MS / 2;
  const show = () => {
    if (signal.aborted) return;
    const told = Object(early).told ?? "";
    timer = setTimeout(show, told && told !== shown ? (reading *= 2) : PATIENCE_MS);
    if (told === shown) return;
    shown = told;
    status.tell(told ? sentences(told, say("Still counting…")) : doing, "wait", bar);
    offers.show([told ? [say("Stop"), stop] : [say("Cancel"), cancel]]);
  };
  let timer = setTimeout(show, PATIENCE_MS);
  try {
    signal.throwIfAborted();
    const reply = await engine.ask(request, {
      signal: asking.signal,
      onEarly: (latest) => (early = latest),
      onProgress: (share) => (bar.value = share),
    });
    return signal.aborted ? undefined : reply;
  } catch (error) {
    if (signal.aborted) return;
    if (asking.signal.aborted) return early;
    status.tell(Object(error).message, "warn");
  } finally {
    clearTimeout(timer);
    if (!signal.aborted) offers.show();
  }
}
