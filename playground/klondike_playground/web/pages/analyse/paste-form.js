// The Analyse page's form: the text to open, and a Rules menu that shows the open game's rules.

import { one, set } from "../../shared/dom.js";
import { linkRequest } from "../../game/arrival.js";

/** @typedef {import("../../shared/protocol.js").RulesChoice} Rules */

/** @param {Rules} rules */
export const rulesKey = ({ draw, passes }) => `${draw} ${passes}`.trim();

export class PasteForm {
  #form = /** @type {HTMLFormElement} */ (one(document, ".kd-paste"));
  #text = /** @type {HTMLTextAreaElement} */ (one(this.#form, "[name=text]"));
  #menu = /** @type {HTMLSelectElement} */ (one(this.#form, "[name=rules]"));
  #format = /** @type {HTMLSelectElement} */ (one(this.#form, "[name=format]"));

  /**
   * @param {(request: import("../../shared/protocol.js").OpenRequest) => void} open
   * @param {(rules: Rules) => void} changeRules
   */
  constructor(open, changeRules) {
    const menu = this.#menu;
    for (const control of [menu, one(this.#form, "button")]) set(control, { disabled: false });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      open(this.#request());
    });
    menu.addEventListener("change", () => changeRules(this.#rules()));
    this.#text.addEventListener("keydown", (event) => {
      const isOneLine = /^.+$/.test(this.#text.value.trim());
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || !isOneLine) return;
      event.preventDefault();
      open(this.#request());
    });
  }

  /** @param {string} text why the form's request was refused, or nothing */
  showFault(text) {
    const fault = one(this.#form, ".kd-fault");
    fault.textContent = text;
    if (text) fault.scrollIntoView({ block: "nearest" });
  }

  /**
   * Set the menu to a game's rules. A link or a position may bring rules that it does not list.
   * @param {import("../../shared/protocol.js").About} about
   */
  showRules(about) {
    const value = rulesKey(about);
    let option = [...this.#menu.options].find((listed) => listed.value === value);
    if (!option) this.#menu.add((option = new Option(about.rules, value)));
    option.selected = true;
  }

  /** @returns {Rules} */
  #rules() {
    const [draw, passes = ""] = this.#menu.value.split(" ");
    return { draw, passes };
  }

  /** @returns {import("../../shared/protocol.js").OpenRequest} */
  #request() {
    const text = this.#text.value;
    return pastedLink(text) ?? { do: "paste", text, format: this.#format.value, ...this.#rules() };
  }
}

/**
 * The request for a link, with or without its start, and the punctuation of a sentence around it.
 * @param {string} text
 */
function pastedLink(text) {
  const word = text.trim().replace(/[.,)>"'”]{1,3}$/, "");
  const [, query] = /^(?:[^\s?]*\?|(?=\w+=))([^\s#]*)(?:#\S*)?$/.exec(word) ?? [];
  // Another site's `game` is a seed of its own, which the engine refuses by name.
  return query && !new URLSearchParams(query).has("game") ? linkRequest(query) : null;
}
