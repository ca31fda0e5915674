// A page that a board fills: keys pressed away from the table, and storage trouble.

import { html, render } from "lit-html";

import { one } from "../shared/dom.js";
import { say, sentences } from "../shared/messages.js";
import { cannotSave } from "../store/storage.js";

/**
 * The game is what this page is for, so its keys need no Tab to the table first.
 * @param {HTMLElement} board
 * @param {AbortSignal} signal
 * @param {{scrolls?: boolean}} [page] on a page that scrolls, the arrows are left to do that
 */
export function sendKeysToTable(board, signal, { scrolls = false } = {}) {
  const table = one(board, ".kd-table");
  /** @param {KeyboardEvent} event */
  const send = (event) => {
    const { target, key, ctrlKey, metaKey, shiftKey, altKey, repeat } = event;
    const isTaken = Object(target).closest?.("input, textarea, select, dialog, .kd-table, .kd-menu[data-open]");
    const isOurs = key.startsWith("Arrow") ? !scrolls : /^\S$/.test(key);
    if (isTaken || !isOurs) return;
    const copy = new KeyboardEvent("keydown", { key, ctrlKey, metaKey, shiftKey, altKey, repeat, cancelable: true });
    if (table.dispatchEvent(copy)) return;
    event.preventDefault();
    event.stopPropagation();
    table.focus();
  };
  document.addEventListener("keydown", send, { signal });
}

/**
 * Say, for as long as it lasts, that the game cannot be saved.
 * @param {HTMLElement} board
 * @param {Parameters<typeof cannotSave>[0]} trouble
 */
export function showTrouble(board, trouble) {
  const text = sentences(cannotSave(trouble), say("You can still play."));
  const note = trouble && html`<p class="kd-trouble" role="alert">${text}</p>`;
  // lit keeps its place on the element that it draws before, which must not be drawn into as well.
  render(note, one(board, ".kd-message"), { renderBefore: one(board, ".kd-message .kd-progress") });
}
