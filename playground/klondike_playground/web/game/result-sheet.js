// The sheet that shares a result as a few lines of text.

import { html } from "lit-html";

import { Dialog } from "../shared/dialog.js";
import { one } from "../shared/dom.js";
import { say } from "../shared/messages.js";
import { answer, button, row } from "../shared/view.js";
import { copy } from "./hand-over.js";

/**
 * @param {(string | false | undefined)[]} lines
 * @param {AbortSignal} signal
 * @param {{onward?: unknown, about?: string}} [options] a link to go on by, and what the lines give away
 */
export function showResult(lines, signal, { onward, about = say("It gives away no card and no move.") } = {}) {
  if (signal.aborted || document.querySelector("dialog[open]")) return;
  const text = lines.filter(Boolean).join("\n");
  // It rejects when the player closes the system's sheet, which needs no answer.
  const send = () => navigator.share({ text }).catch(() => {});
  const view = (/** @type {Dialog} */ { element, told, tell }) => {
    const select = () => getSelection()?.selectAllChildren(one(element, ".kd-shared-text"));
    return html`<p class="kd-shared-text">${text}</p>
      ${row(
        button(say("Copy"), () => copy(text, say("Copied your result."), select).then(tell), { kind: "kd-primary" }),
        "share" in navigator ? button(say("Send…"), send) : "",
        onward,
      )}
      ${answer(told || about)}`;
  };
  new Dialog(say("Your result"), view, signal);
}
