// Copying a game: as a link to its deal or its position, or as a frame or a block for a page.

import { make } from "../shared/dom.js";
import { say } from "../shared/messages.js";
import { button, note, showDialog } from "./dialog.js";

const FRAME = {
  title: say("Klondike solitaire"),
  width: 480,
  height: 640,
  style: "border:0;max-width:100%",
};

/**
 * @param {Promise<import("../shared/protocol.js").Shared>} shared
 * @param {string | undefined} embed the address of the bare board
 * @param {AbortSignal} signal
 * @param {{block?: boolean}} [options]
 */
export async function showShare(shared, embed, signal, { block = false } = {}) {
  const page = location.href.replace(/[?#].*/, "");
  const told = note(say("The game is still loading…"));
  told.setAttribute("aria-live", "polite");
  showDialog(block ? say("Copy a link or a block") : say("Copy a link"), [told], signal);

  const field = copyField.bind(null, told);

  try {
    const texts = await shared;
    const frame = make("iframe", { src: `${embed}?${texts.now}`, ...FRAME }).outerHTML;
    told.before(
      field(
        say("This deal, from the start"),
        say("Copy link to this deal"),
        say("Copied the link to this deal."),
        `${page}?${texts.start}`,
      ),
      field(
        say("This very position"),
        say("Copy link to this position"),
        say("Copied the link to this position."),
        `${page}?${texts.now}`,
      ),
      embed
        ? field(
            say("This position, for a web page"),
            say("Copy embed code"),
            say("Copied the embed code."),
            frame,
          )
        : "",
      block
        ? field(
            say("A board for a MkDocs page"),
            say("Copy klondike block"),
            say("Copied the klondike block."),
            texts.block,
          )
        : "",
    );
    told.textContent = say("Whoever opens a link gets the same cards, under the same rules.");
  } catch (error) {
    told.textContent = Object(error).message;
  }
}

/**
 * A text, with a button that copies it.
 * @param {HTMLElement} told where the outcome is said
 * @param {string} title
 * @param {string} name the button's
 * @param {string} done
 * @param {string} text
 */
export function copyField(told, title, name, done, text) {
  const box = text.includes("\n")
    ? make("textarea", { rows: 5 })
    : make("input", { type: "text" });
  Object.assign(box, { readOnly: true, value: text, onfocus: () => box.select() });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      told.textContent = done;
    } catch {
      // A page on plain HTTP has no clipboard.
      box.focus();
      told.textContent = say(
        "This browser will not let the page copy. The text is selected for you.",
      );
    }
  };
  const action = button(say("Copy"), copy, { "aria-label": name });
  return make("div", { class: "kd-buttons kd-field" }, make("label", {}, title, box), action);
}
