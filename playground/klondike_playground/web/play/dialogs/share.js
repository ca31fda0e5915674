// Copying a game: as a link to its deal or its position, or as a block for a page.

import { make } from "../../dom.js";
import { button, note, showDialog } from "./dialog.js";

/**
 * @param {Promise<{start: string, now: string, block: string}>} shared
 * @param {string | undefined} page the address that the links lead to
 * @param {AbortSignal} signal
 * @param {{block?: boolean}} [options]
 */
export async function showShare(shared, page, signal, { block = false } = {}) {
  const told = note("The game is still loading…");
  told.setAttribute("aria-live", "polite");
  showDialog(block ? "Copy a link or a block" : "Copy a link", [told], signal);

  /** @type {(title: string, name: string, text: string) => HTMLElement} */
  const field = (title, name, text) => {
    const box = text.includes("\n")
      ? make("textarea", { rows: 5 })
      : make("input", { type: "text" });
    Object.assign(box, { readOnly: true, value: text, onfocus: () => box.select() });
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(text);
        told.textContent = `Copied the ${name}.`;
      } catch {
        // A page on plain HTTP has no clipboard.
        box.focus();
        told.textContent = "This browser will not let the page copy. The text is selected for you.";
      }
    };
    const action = button("Copy", copy, { "aria-label": `Copy ${name}` });
    return make("div", { class: "kd-buttons kd-field" }, make("label", {}, title, box), action);
  };

  try {
    const texts = await shared;
    told.before(
      field("This deal, from the start", "link to this deal", `${page}?${texts.start}`),
      field("This very position", "link to this position", `${page}?${texts.now}`),
      block ? field("A board for a MkDocs page", "klondike block", texts.block) : "",
    );
    told.textContent = "Whoever opens a link gets the same cards, under the same rules.";
  } catch (error) {
    told.textContent = Object(error).message;
  }
}
