// Copying a game: as a link to its deal or its position, or as a frame or a block for a page.

import { html } from "lit-html";

import { Dialog } from "../shared/dialog.js";
import { set } from "../shared/dom.js";
import { say } from "../shared/messages.js";
import { answer } from "../shared/view.js";
import { copy } from "./hand-over.js";

/** @typedef {{title: string, name: string, done: string, text: string}} Field `name` is its button's */

/**
 * @param {Promise<import("../shared/protocol.js").Shared>} shared
 * @param {string | undefined} embed the address of the bare board
 * @param {AbortSignal} signal
 * @param {{block?: boolean}} [options]
 */
export async function showShare(shared, embed, signal, { block = false } = {}) {
  let fields = /** @type {Field[]} */ ([]);
  const title = block ? say("Copy a link or a block") : say("Copy a link");
  const view = (/** @type {Dialog} */ { told, tell }) => [
    fields.map((field) => copyField(field, tell)),
    answer(told || say("The game is still loading…")),
  ];
  const { tell } = new Dialog(title, view, signal);
  try {
    fields = fieldsOf(await shared, embed, block);
    tell(say("Whoever opens a link gets the same cards, under the same rules."));
  } catch (error) {
    tell(Object(error).message);
  }
}

/**
 * @param {import("../shared/protocol.js").Shared} texts
 * @param {string | undefined} embed
 * @param {boolean} block
 * @returns {Field[]}
 */
function fieldsOf(texts, embed, block) {
  const page = location.href.replace(/[?#].*/, "");
  const frame = document.createElement("iframe");
  set(frame, { src: `${embed}?${texts.now}`, title: say("Klondike solitaire") });
  set(frame, { width: 480, height: 640, style: "border:0;max-width:100%" });
  return [
    {
      title: say("This deal, from the start"),
      name: say("Copy link to this deal"),
      done: say("Copied the link to this deal."),
      text: `${page}?${texts.start}`,
    },
    {
      title: say("This very position"),
      name: say("Copy link to this position"),
      done: say("Copied the link to this position."),
      text: `${page}?${texts.now}`,
    },
    {
      title: say("This position, for a web page"),
      name: say("Copy embed code"),
      done: say("Copied the embed code."),
      text: embed ? frame.outerHTML : "",
    },
    {
      title: say("A board for a MkDocs page"),
      name: say("Copy klondike block"),
      done: say("Copied the klondike block."),
      text: block ? texts.block : "",
    },
  ].filter(({ text }) => text);
}

/**
 * A text, with a button that copies it.
 * @param {Field} field
 * @param {(outcome: string) => void} tell
 */
export function copyField({ title, name, done, text }, tell) {
  /** @param {any} event */
  const select = ({ target }) => target.select();
  /** @param {any} event */
  const press = async ({ target }) => tell(await copy(text, done, () => target.previousElementSibling.control.focus()));
  const box = text.includes("\n")
    ? html`<textarea rows="5" readonly .value=${text} @focus=${select}></textarea>`
    : html`<input type="text" readonly .value=${text} @focus=${select} />`;
  return html`<div class="kd-buttons kd-field">
    <label>${title}${box}</label>
    <button type="button" aria-label=${name} @click=${press}>${say("Copy")}</button>
  </div>`;
}
