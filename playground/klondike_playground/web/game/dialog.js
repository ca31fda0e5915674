// A modal sheet, and the controls that go in one.

import { all, make } from "../shared/dom.js";
import { say } from "../shared/messages.js";

/**
 * @param {string} title
 * @param {Node[]} parts
 * @param {AbortSignal} signal closes it, when its page is left
 */
export function showDialog(title, parts, signal) {
  const close = make("button", { type: "button", class: "kd-close", "aria-label": say("Close") });
  const head = make("div", { class: "kd-dialog-head" }, make("h2", {}, title), close);
  const body = make("div", { class: "kd-panel-body kd-form" }, ...parts);
  const dialog = make("dialog", { class: "kd-dialog kd-panel", "aria-label": title }, head, body);
  const shut = () => dialog.close();
  let isOnBackdrop = false;
  close.addEventListener("click", shut);
  // The whole press must be on the backdrop: selecting text may end there.
  dialog.addEventListener("pointerdown", ({ target }) => (isOnBackdrop = target === dialog));
  dialog.addEventListener("click", ({ target }) => isOnBackdrop && target === dialog && shut());
  // The theme would take some keys as its shortcuts.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  signal.addEventListener("abort", shut);
  dialog.addEventListener("close", () => {
    signal.removeEventListener("abort", shut);
    dialog.remove();
  });
  // On a small screen, an answer may lie beyond what the sheet shows.
  new MutationObserver((changes) => {
    const answers = all(body, '[role="alert"], [aria-live]').filter((answer) => answer.textContent);
    const changed = answers.find((answer) => changes.some(({ target }) => answer.contains(target)));
    changed?.scrollIntoView({ block: "nearest" });
  }).observe(body, { subtree: true, childList: true, characterData: true });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {import("../shared/dom.js").Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** @param {...Node} buttons */
export function row(...buttons) {
  return make("div", { class: "kd-buttons" }, ...buttons);
}

/** @param {...(Node | string)} text */
export function note(...text) {
  return make("p", { class: "kd-note" }, ...text);
}
