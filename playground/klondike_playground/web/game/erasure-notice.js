// The one warning that an iPhone or iPad erases a site's storage, with the two ways round that.

import { html, render } from "lit-html";

import { Dialog } from "../shared/dialog.js";
import { say } from "../shared/messages.js";
import { button, row } from "../shared/view.js";
import { isFirstTime } from "../store/notices.js";
import { isIos } from "../worker/wasm-gc.js";
import { exportFile } from "./backup-buttons.js";

/**
 * Call this at a pause in play, once there is something to lose. An app on the home screen is safe.
 * @param {AbortSignal} signal
 */
export function warnOfErasure(signal) {
  const isInstalled = Object(navigator).standalone || matchMedia("(display-mode: standalone)").matches;
  if (!isIos() || isInstalled || signal.aborted || !isFirstTime("erasure")) return;
  const notice = Object.assign(document.createElement("aside"), { className: "kd-dialog kd-panel kd-notice" });
  const close = () => notice.remove();
  const warn = (/** @type {string} */ text) =>
    render(
      html`<p role="alert">${text}</p>
        <button type="button" class="kd-close" aria-label=${say("Close")} @click=${close}></button>
        ${row(button(say("Save a copy"), save, { kind: "kd-primary" }), button(say("Add to Home Screen"), install))}`,
      notice,
    );
  const save = () => exportFile(warn, signal);
  const install = () => {
    close();
    showSteps(signal);
  };
  signal.addEventListener("abort", close);
  document.body.append(notice);
  warn(say("This browser can erase your games and progress after a week without a visit."));
}

/** No page can put itself on an iPhone's home screen. @param {AbortSignal} signal */
function showSteps(signal) {
  const view = (/** @type {Dialog} */ { told, tell }) =>
    html`<p>${say("From the Home Screen, nothing is erased. It starts empty, so bring your games along.")}</p>
      <ol>
        <li>${say("Save a copy, with the button below.")}</li>
        <li>${say("In the browser, choose Share, then Add to Home Screen.")}</li>
        <li>${say("Open the new icon, and choose Import in My games.")}</li>
      </ol>
      ${row(button(say("Save a copy"), () => exportFile(tell, signal), { kind: "kd-primary" }))}
      <p class="kd-fault" role="alert">${told}</p>`;
  new Dialog(say("Add to Home Screen"), view, signal);
}
