// A modal sheet.

import { html, render } from "lit-html";

import { all } from "./dom.js";
import { say } from "./messages.js";

export class Dialog {
  element = document.createElement("dialog");
  /** Its latest answer to the reader, for its view to show. */
  told = "";
  #title;
  #view;
  /** What its answers said when it was last drawn. @type {Map<Element, string | null>} */
  #answers = new Map();

  /**
   * Opens at once.
   * @param {string} title
   * @param {(dialog: Dialog) => unknown} view its body, which `redraw` asks for again
   * @param {AbortSignal} signal closes it, when its page is left
   */
  constructor(title, view, signal) {
    const { element, close } = this;
    this.#title = title;
    this.#view = view;
    element.className = "kd-dialog kd-panel";
    element.setAttribute("aria-label", title);
    let isOnBackdrop = false;
    // The whole press must be on the backdrop: selecting text may end there.
    element.addEventListener("pointerdown", ({ target }) => (isOnBackdrop = target === element));
    element.addEventListener("click", ({ target }) => isOnBackdrop && target === element && close());
    // The theme would take some keys as its shortcuts.
    element.addEventListener("keydown", (event) => event.stopPropagation());
    signal.addEventListener("abort", close);
    element.addEventListener("close", () => {
      signal.removeEventListener("abort", close);
      element.remove();
    });
    this.redraw();
    document.body.append(element);
    element.showModal();
  }

  close = () => this.element.close();

  /** @param {string} text */
  tell = (text) => {
    this.told = text;
    this.redraw();
  };

  redraw = () => {
    render(
      html`<div class="kd-dialog-head">
          <h2>${this.#title}</h2>
          <button type="button" class="kd-close" aria-label=${say("Close")} @click=${this.close}></button>
        </div>
        <div class="kd-panel-body kd-form">${this.#view(this)}</div>`,
      this.element,
    );
    // On a small screen, a new answer may lie beyond what the sheet shows.
    const answers = all(this.element, '[role="alert"], [aria-live]');
    const changed = answers.find((each) => each.textContent && each.textContent !== this.#answers.get(each));
    changed?.scrollIntoView({ block: "nearest" });
    this.#answers = new Map(answers.map((each) => [each, each.textContent]));
  };
}
