// A page that a board fills: keys pressed away from the table, and storage trouble.

import { all, make, one, set } from "../shared/dom.js";
import { say, sentences } from "../shared/messages.js";
import { cannotSave } from "../store/storage.js";

/**
 * The game is all there is on this page, so Undo and the arrows need no Tab to the table first.
 * @param {HTMLElement} board
 * @param {AbortSignal} signal
 */
export function sendKeysToTable(board, signal) {
  const table = one(board, ".kd-table");
  /** @param {KeyboardEvent} event */
  const send = (event) => {
    const { target, key, ctrlKey, metaKey, shiftKey, altKey } = event;
    const isIdle = target === document.body || Object(target).matches?.(".kd-tools button");
    const isOurs = ctrlKey || metaKey ? /^[zy]$/i.test(key) : key.startsWith("Arrow");
    if (!isIdle || !isOurs || altKey) return;
    event.preventDefault();
    table.focus();
    table.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, metaKey, shiftKey }));
  };
  document.addEventListener("keydown", send, { signal });
}

/**
 * Say, for as long as it lasts, that the game cannot be saved.
 * @param {HTMLElement} board
 * @param {Parameters<typeof cannotSave>[0]} trouble
 */
export function showTrouble(board, trouble) {
  const [shown] = all(board, ".kd-trouble");
  if (!trouble && !shown) return;
  const note = shown ?? make("p", { class: "kd-trouble", role: "alert" });
  const text = sentences(cannotSave(trouble), say("You can still play."));
  if (!shown) one(board, ".kd-message").prepend(note);
  if (trouble && note.textContent !== text) note.textContent = text;
  set(note, { hidden: !trouble });
}
