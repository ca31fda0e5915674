// A board's status line: what just happened, or why a move was refused.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

import { withNames } from "../board/names.js";
import { all, one } from "../shared/dom.js";
import { say } from "../shared/messages.js";
import { button, draw } from "../shared/view.js";
import { engine } from "../worker/client.js";

/** @typedef {{text: string, extras: unknown[], lasting?: unknown}} Message `lasting` is an offer that outlasts a refusal */

/**
 * A button in a message's last line: a row of its own would take room from the cards.
 * @param {string} label
 * @param {() => unknown} action
 */
export const offer = (label, action) => button(label, action, { kind: "kd-go-on" });

/** One that looks like a link, where the next thing to do is elsewhere. @type {typeof offer} */
export const quietOffer = (label, action) => button(label, action, { kind: "kd-go-on kd-why" });

/**
 * A paragraph under a message's first words, which become its heading.
 * @param {string} text
 * @param {...unknown} extras
 */
export const detail = (text, ...extras) => text && html`<span class="kd-detail">${withNames(text)} ${extras}</span>`;

/**
 * Words that only a screen reader is given.
 * @param {string} text
 */
export const unseen = (text) => text && html`<span class="kd-unseen">${withNames(text)}</span>`;

/**
 * Each message has elements of its own, so that a screen reader says even a repeated one.
 * @param {Message} message
 */
function messageView(message) {
  const extras = message.extras.filter(Boolean).map((extra) => [" ", extra]);
  return message.text ? [keyed(message, html`<span>${withNames(message.text)}${extras}</span>`)] : [];
}

export class Status {
  /** What was said last. Keep it, to ask later whether it is still on show. @type {Message | undefined} */
  message;
  #board;
  #line;
  #links;
  #waiting = false;

  /**
   * @param {HTMLElement} board
   * @param {Record<string, string>} links
   * @param {AbortSignal} signal
   */
  constructor(board, links, signal) {
    this.#board = board;
    this.#line = one(board, '[role="status"]');
    this.#links = links;
    let state = engine.state;
    const follow = () => {
      if (this.#waiting && state !== engine.state) this.waiting(true);
      state = engine.state;
    };
    engine.addEventListener("change", follow, { signal });
  }

  /** Whether the line tells of a wait. */
  get isWaiting() {
    return this.#line.dataset.tone === "wait";
  }

  /**
   * @param {string} text
   * @param {import("../shared/types.js").Tone} [tone]
   * @param {...unknown} extras such as a `link` or an `offer`
   */
  tell(text, tone = "plain", ...extras) {
    const line = this.#line;
    const message = (this.message = { text, extras });
    const hadFocus = line.contains(document.activeElement);
    line.dataset.tone = tone;
    // The page came with this greeting, which need not be painted again.
    if (text !== line.querySelector(".kd-welcome")?.textContent) draw(line, messageView(message));
    // The keyboard's focus passes from one offer to the next.
    if (hadFocus) (all(line, "button").at(-1) ?? one(this.#board, ".kd-table")).focus({ preventScroll: true });
  }

  /**
   * Show what to do next. Only a screen reader is told what has happened, since the cards show it.
   * @param {string} next
   * @param {string} told
   */
  prompt(next, told) {
    this.#line.dataset.next = next;
    this.tell(told, "prompt");
  }

  /**
   * A link to a place on one of the site's pages, or nothing if the site has no such page.
   * @param {"rules" | "strategy" | "planning"} page
   * @param {string} rest what follows the page's address, such as `#building`
   * @param {string} text
   */
  link(page, rest, text) {
    const address = this.#links[page];
    return address === undefined ? "" : html`<a href=${address + rest}>${text}</a>`;
  }

  /** @param {import("../shared/protocol.js").Refusal} refusal */
  refuse({ reason, rule }) {
    const lasting = this.message?.lasting;
    this.tell(reason, "warn", this.link("rules", `#${rule}`, say("See the rule")), lasting);
    this.keep(lasting);
  }

  /** @param {unknown} lasting one of the message's offers, to be made again if a move is refused */
  keep(lasting) {
    if (this.message) this.message.lasting = lasting;
  }

  /** @param {boolean} waiting */
  waiting(waiting) {
    this.#waiting = waiting;
    if (!waiting) {
      if (this.isWaiting) this.tell("");
    } else if (engine.state === "failed") {
      this.tell(say("Your move is kept, and will be made once the game has loaded."), "wait");
    } else if (engine.state === "ready") {
      this.tell(say("Your move will be made in a moment."), "wait");
    } else {
      this.tell(say("The game is still loading. Your move will be made in a moment."), "wait");
    }
  }
}

/**
 * The part of a session's listener that every board has: it shows why an action came to nothing.
 * @param {import("../board/table.js").Table} table
 * @param {Status} status
 * @param {(waiting: boolean) => void} onWaiting
 * @returns {Pick<import("./session.js").Listener, "refused" | "waiting" | "failed">}
 */
export function reporting(table, status, onWaiting) {
  return {
    refused(action, refusal) {
      table.refuse(action);
      status.refuse(refusal);
    },
    waiting(waiting) {
      status.waiting(waiting);
      onWaiting(waiting);
    },
    failed(message, action) {
      if (action) table.refuse(action);
      status.tell(message, "warn");
    },
  };
}
