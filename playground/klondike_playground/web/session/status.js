// A board's status line: what just happened, or why a move was refused.

import { make, one } from "../shared/dom.js";
import { say } from "../shared/messages.js";
import { engine } from "../worker/client.js";
import { withNames } from "../board/names.js";

export class Status {
  #line;
  #links;
  #waiting = false;

  /**
   * @param {HTMLElement} board
   * @param {Record<string, string>} links
   * @param {AbortSignal} signal
   */
  constructor(board, links, signal) {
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
   * @param {...(Node | string)} extras such as a `link`
   */
  tell(text, tone = "plain", ...extras) {
    this.#line.dataset.tone = tone;
    // The page came with this greeting, which need not be painted again.
    if (text === this.#line.querySelector(".kd-welcome")?.textContent) return;
    const after = extras.flatMap((extra) => (extra ? [" ", extra] : []));
    this.#line.replaceChildren(...(text ? [make("span", {}, ...withNames(text), ...after)] : []));
  }

  /**
   * A link to a place on one of the site's pages, or nothing if the site has no such page.
   * @param {"rules" | "strategy" | "planning"} page
   * @param {string} rest what follows the page's address, such as `#building`
   * @param {string} text
   */
  link(page, rest, text) {
    const address = this.#links[page];
    return address === undefined ? "" : make("a", { href: address + rest }, text);
  }

  /** @param {import("../shared/protocol.js").Refusal} refusal */
  refuse({ reason, rule }) {
    this.tell(reason, "warn", this.link("rules", `#${rule}`, say("See the rule")));
  }

  /** @param {boolean} waiting */
  waiting(waiting) {
    this.#waiting = waiting;
    if (!waiting) {
      if (this.#line.dataset.tone === "wait") this.tell("");
    } else if (engine.state === "failed") {
      this.tell(say("Your move is kept, and will be made once the game has loaded."), "wait");
    } else {
      this.tell(say("The game is still loading. Your move will be made in a moment."), "wait");
    }
  }
}
