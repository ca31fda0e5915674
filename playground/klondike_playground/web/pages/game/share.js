// Copying a game: as a link to its deal or its position, or as a frame or a block for a page.

import { make } from "../../board/dom.js";
import { button, note, showDialog } from "./dialog.js";

const FRAME = { title: "Klondike solitaire", width: 480, height: 640, style: "border:0;max-width:100%" };

/**
 * @param {Promise<{start: string, now: string, block: string}>} shared
 * @param {string | undefined} embed the address of the bare board
 * @param {AbortSignal} signal
 * @param {{block?: boolean}} [options]
 */
export async function showShare(shared, embed, signal, { block = false } = {}) {
  const page = location.href.replace(/[?#].*/, "");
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
    const frame = make("iframe", { src: `${embed}?${texts.now}`, ...FRAME }).outerHTML;
    told.before(
      field("This deal, from the start", "link to this deal", `${page}?${texts.start}`),
      field("This very position", "link to this position", `${page}?${texts.now}`),
      embed ? field("This position, for a web page", "embed code", frame) : "",
      block ? field("A board for a MkDocs page", "klondike block", texts.block) : "",
    );
    told.textContent = "Whoever opens a link gets the same cards, under the same rules.";
  } catch (error) {
    told.textContent = Object(error).message;
  }
}
