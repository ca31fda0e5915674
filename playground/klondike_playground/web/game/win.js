// A win that the solver has found. It is told at once, and then shortens until the player uses it.

import { html, render } from "lit-html";

import { quietOffer } from "../session/status.js";
import { say, sayCount, sentences } from "../shared/messages.js";
import { engine } from "../worker/client.js";
import { splitMoves } from "./arrival.js";

/** @typedef {{start: string, moves: string}} Game */

/** How long it looks for a shorter win, unless the player asks for more. */
const LOOKING_MS = 4800;

export class Win {
  /** The end of its message, which leaves the page when anything else is said. */
  #ending = document.createElement("span");
  #search = new AbortController();
  #isShortest = false;
  #game;
  #line;

  /**
   * @param {Game} game
   * @param {string[]} line
   */
  constructor(game, line) {
    this.#game = game;
    this.#line = line;
  }

  /**
   * The rest of this win, if a game has kept to it. A new search might begin with a longer one.
   * @param {Game} game
   */
  restFor(game) {
    const before = splitMoves(this.#game.moves);
    const way = [...before, ...this.#line];
    const played = splitMoves(game.moves);
    const isOnWay = game.start === this.#game.start && played.every((move, at) => move === way[at]);
    if (!isOnWay || played.length === way.length || played.length < before.length) return undefined;
    const rest = new Win(game, way.slice(played.length));
    rest.#isShortest = this.#isShortest;
    return rest;
  }

  /** The line, which from now on stays as it is. */
  take() {
    this.#search.abort();
    return this.#line;
  }

  /**
   * @param {import("../session/status.js").Status} status
   * @param {AbortSignal} signal abort it when the position changes
   * @param {string} [warning]
   */
  tell(status, signal, warning = "") {
    const show = (/** @type {string} */ ending, /** @type {unknown} */ more = "") => {
      const won = sayCount(
        "The solver looked at the hidden cards, and won in {count} move.",
        "The solver looked at the hidden cards, and won in {count} moves.",
        this.#line.length,
      );
      // On a line of its own, so that the buttons below stay still as it changes.
      render(html`<br />${ending}`, this.#ending);
      status.tell(sentences(say("Yes."), won, warning), "good", this.#ending, more);
    };
    const proved = say("No win is shorter.");
    if (this.#isShortest) return show(proved);
    const looking = say("Looking for a shorter win…");
    signal.addEventListener("abort", () => this.#search.abort());
    /** @param {import("../shared/protocol.js").Shortened} shorter */
    const onEarly = ({ line }) => {
      this.#line = line;
      if (this.#ending.isConnected) show(looking);
    };
    const look = async (isBrief = false) => {
      if (signal.aborted) return;
      show(looking);
      const search = (this.#search = new AbortController());
      const timer = isBrief ? setTimeout(() => search.abort(), LOOKING_MS) : undefined;
      // If the search fails or is stopped, the win in hand still stands.
      const reply = await engine
        .ask({ do: "shorten", ...this.#game, line: this.#line }, { signal: search.signal, onEarly, idle: true })
        .catch(() => null);
      clearTimeout(timer);
      this.#isShortest = reply?.isShortest ?? false;
      if (!this.#ending.isConnected) return;
      const more = !reply && !signal.aborted && quietOffer(say("Look further"), () => look());
      show(this.#isShortest ? proved : say("A shorter win may exist."), more);
    };
    void look(true);
  }
}
