// A question that may keep the engine busy for a while.

import { say } from "../shared/messages.js";
import { engine } from "../worker/client.js";

const PATIENCE_MS = 250;

/**
 * Ask, with progress and a way to cancel. Resolves to nothing if no answer is to be shown.
 * @template {import("../shared/protocol.js").Request} Question
 * @param {{status: import("../session/status.js").Status, offers: import("./offers.js").Offers}} board
 * @param {Question} request
 * @param {{doing: string, signal: AbortSignal, cancel: () => void}} wait `cancel` must abort `signal`
 */
export async function askAtLength({ status, offers }, request, { doing, signal, cancel }) {
  const bar = Object.assign(document.createElement("progress"), { value: 0 });
  bar.setAttribute("aria-hidden", "true");
  const timer = setTimeout(() => {
    if (signal.aborted) return;
    status.tell(doing, "wait", bar);
    offers.show([[say("Cancel"), cancel]]);
  }, PATIENCE_MS);
  try {
    const reply = await engine.ask(request, { signal, onProgress: (share) => (bar.value = share) });
    return signal.aborted ? undefined : reply;
  } catch (error) {
    if (!signal.aborted) status.tell(Object(error).message, "warn");
  } finally {
    clearTimeout(timer);
    if (!signal.aborted) offers.show();
  }
}
