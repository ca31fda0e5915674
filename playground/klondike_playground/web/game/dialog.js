// A button made by hand, for the review's panel.

import { make } from "../shared/dom.js";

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
