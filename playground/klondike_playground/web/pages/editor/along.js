// Play along: the moves of a game that is played somewhere else, and each card named as it turns.

import { say, sentences } from "../../shared/messages.js";
import { label } from "../../board/names.js";
import { Table } from "../../board/table.js";
import { showHint } from "../../session/hint.js";
import { splitMoves } from "../../game/arrival.js";
import { cardsIn, FOUNDATIONS, placesOf, renamed, UNKNOWN, withCard } from "./draft.js";
import { Prospects } from "./prospects.js";
import { markQuestions } from "./view/table.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Place} Place */
/** @typedef {import("../../shared/protocol.js").AlongReply} Reply */

/**
 * A card that is waiting for its name, in a game that is not saved until every card has one.
 * @typedef {{draft: Draft, moves: string, place: Place}} Naming
 */

/** What a card is called in the moves while its own name has been given to another. */
const NAMELESS = "XX";
const DOUBLE_TAP_MS = 500;
const TABLE_KEYS = /^(Arrow.*|[dghw])$/i;

export class Along {
  /** The engine's word on the game, and the draft and moves that it was asked about. */
  #known = /** @type {{reply: Reply, of: string} | null} */ (null);
  /** A slip that is being put right: `choosing` until the wrong card has been picked. */
  #slip = /** @type {Naming | "choosing" | null} */ (null);
  #lastPick = { card: "", at: -Infinity };
  #queue = Promise.resolve();
  /** The game as a hint takes it. */
  #session = { moves: /** @type {string[]} */ ([]), replies: { lesson: { start: "" } } };
  #page;
  #table;
  #prospects;
  #signal;

  /**
   * @param {import("./editor-page.js").EditorPage} page
   * @param {AbortSignal} signal aborted when the draft takes the table again
   */
  constructor(page, signal) {
    this.#page = page;
    this.#signal = signal;
    const commands = {
      undo: () => page.travel("past"),
      redo: () => page.travel("future"),
      hint: () => this.hint(),
    };
    this.#table = new Table(
      page.board,
      {
        act: (action) => this.#act(action),
        command: (command) => commands[command](),
        tell: (text) => page.status.tell(text),
      },
      signal,
    );
    this.#table.enabled = false;
    this.#prospects = new Prospects(page, this.#table, () => this.show());
    signal.addEventListener("abort", () => this.#prospects.dismiss());
    page.palette.offer(new Set(), null);
    page.table.addEventListener("click", (event) => this.#tapped(event), { signal });
  }

  /**
   * @param {string} [told] what has just happened
   * @param {import("../../shared/types.js").Tone} [tone]
   */
  show(told = "", tone = "plain") {
    this.#slip = null;
    this.#prospects.dismiss();
    void this.#inTurn((reply) => {
      this.#draw(reply, told);
      if (tone === "warn" && !reply.questions.length) this.#page.status.tell(told, tone);
    });
  }

  /** The position on the table, or nothing while a card is still to be named. */
  async position() {
    const reply = await this.#settled();
    return reply?.now;
  }

  async hint() {
    if (!(await this.#settled())) return;
    this.#prospects.dismiss();
    const board = { table: this.#table, status: this.#page.status, session: this.#session };
    await showHint(board, this.#page.moment, { along: true });
  }

  async solve() {
    const reply = await this.#settled();
    if (reply && reply.view.status !== "won") await this.#prospects.ask(reply);
  }

  /** Begin to put a slip right or, if that has begun, leave it. */
  correct() {
    void this.#inTurn((reply) => {
      this.#lastPick.card = "";
      this.#slip = this.#slip ? null : "choosing";
      this.#table.clearAdvice();
      this.#prospects.dismiss();
      if (this.#slip) this.#ask(reply, say("Which card is wrong? Pick it on the table, or from those in use."));
      else this.#draw(reply, say("Nothing was changed."));
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key is ours
   */
  takes({ key, target }) {
    const { table } = this.#page;
    // The game is all there is on this page, so its keys need no Tab to the table first.
    if (TABLE_KEYS.test(key) && !table.contains(/** @type {Node} */ (target))) {
      table.focus();
      table.dispatchEvent(new KeyboardEvent("keydown", { key }));
      return true;
    }
    const isOurs = key === "Escape" ? this.#slip !== null : key.toLowerCase() === "c";
    if (isOurs) this.correct();
    return isOurs;
  }

  /** The game once every gesture is answered, unless there is a question to answer first. */
  async #settled() {
    /** @type {Reply | undefined} */
    let settled;
    await this.#inTurn((reply) => {
      if (this.#slip) {
        this.#slip = null;
        this.#draw(reply, "");
      }
      if (reply.questions.length) this.#remind(reply);
      else settled = reply;
    });
    return settled;
  }

  /** @param {Reply} reply */
  #remind({ questions: [question] }) {
    this.#page.status.tell(sentences(say("Name the card first."), question.text), "warn");
  }

  /**
   * Gestures are answered in the order made, each on the game that the last one left.
   * @param {(reply: Reply) => unknown} task
   */
  #inTurn(task) {
    const run = async () => {
      while (!this.#signal.aborted && this.#known?.of !== keyOf(this.#page.now)) {
        const { now } = this.#page;
        const reply = await this.#page.ask({ do: "along", draft: now.draft, moves: now.moves, action: "show" }, this.#signal);
        if (now !== this.#page.now) continue;
        // Moves that do not hold stay saved until the game goes on: the rules may be changed back.
        this.#known = { reply, of: keyOf(now) };
      }
      if (!this.#signal.aborted && this.#known) await task(this.#known.reply);
    };
    return (this.#queue = this.#queue.then(run).catch((error) => {
      if (this.#signal.aborted) return;
      // A draft that the engine will not play can only be mended.
      if (!this.#known) this.#page.change({ along: false });
      this.#page.status.tell(Object(error).message, "warn");
    }));
  }

  /** @param {string} action */
  #act(action) {
    return this.#inTurn(async (before) => {
      const { now } = this.#page;
      if (before.questions.length) return this.#table.refuse(action);
      const reply = await this.#page.ask({ do: "along", draft: now.draft, moves: now.moves, action }, this.#signal);
      if (now !== this.#page.now) return;
      if (reply.choice) return this.#offerPlaces(reply.choice);
      if (!reply.refusal) return this.#keep(now.draft, reply, "", action);
      this.#table.refuse(action);
      this.#page.status.refuse(reply.refusal);
    });
  }

  /** @param {import("../../shared/protocol.js").Destinations} choice */
  #offerPlaces({ text, moves }) {
    this.#prospects.pause();
    this.#page.status.tell(text);
    this.#page.offers.show(moves.map(([name, move]) => [name, () => this.#act(move)]));
  }

  /**
   * @param {Draft} draft
   * @param {Reply} reply
   * @param {string} told
   * @param {string} [action]
   */
  #keep(draft, reply, told, action) {
    this.#slip = null;
    this.#page.record({ draft, moves: reply.moves });
    this.#known = { reply, of: keyOf(this.#page.now) };
    this.#draw(reply, told, action);
  }

  /** @param {MouseEvent} event */
  #tapped({ target }) {
    const card = Object(target).dataset.card;
    if (this.#slip === "choosing" && card) this.#pick(card);
  }

  /** @param {string} card */
  #pick(card) {
    const at = performance.now();
    const isRepeat = card === this.#lastPick.card && at - this.#lastPick.at < DOUBLE_TAP_MS;
    this.#lastPick = { card, at };
    if (isRepeat) return;
    void this.#inTurn((reply) => {
      const { draft, moves } = this.#page.now;
      const [place] = reply.questions;
      if (this.#slip === "choosing") return this.#choose(reply, card);
      if (this.#slip || place) return this.#name(reply, this.#slip ?? { draft, moves, place }, card);
    });
  }

  /**
   * @param {Reply} reply
   * @param {string} card the one that is wrong
   */
  #choose(reply, card) {
    const { draft, moves } = this.#page.now;
    const place = placesOf(draft).get(card);
    const names = { card: label(card) };
    if (!place) return this.#page.status.tell(say("The {card} has not been named. Pick the card that is wrong.", names), "warn");
    if (FOUNDATIONS.includes(place.pile)) return this.#sendToStart(card);
    this.#slip = { draft, moves, place };
    this.#ask(reply, say("Which card is the {card} really?", names), card);
  }

  /** @param {string} card */
  #sendToStart(card) {
    const text = say("The {card} was on its foundation from the start. To change that, choose Correct the start under More.", { card: label(card) });
    this.#page.status.tell(text, "warn");
  }

  /**
   * Give a card its name, in the moves too. If another card had that name, that one was a slip.
   * @param {Reply} before
   * @param {Naming} naming
   * @param {string} card
   */
  async #name(before, { draft: old, moves: played, place }, card) {
    const { now } = this.#page;
    const was = cardsIn(old, place.pile)[place.at];
    const other = was === card ? undefined : placesOf(old).get(card);
    if (other && FOUNDATIONS.includes(other.pile)) return this.#sendToStart(card);
    const moves = renamed(played, { [card]: NAMELESS, [was === UNKNOWN ? NAMELESS : was]: card });
    const draft = withCard(old, place, card);
    if (other) {
      this.#slip = { draft: withCard(draft, other, UNKNOWN), moves, place: other };
      const text = say("Another card was named as the {card}. Which is that one really?", { card: label(card) });
      return this.#ask(before, text, card);
    }
    const isSlip = this.#slip !== null;
    if (isSlip) this.#prospects.dismiss();
    const reply = await this.#page.ask({ do: "along", draft, moves, action: "show" }, this.#signal);
    if (now !== this.#page.now) return;
    const corrected = sentences(say("Corrected."), moves && !reply.dropped && say("Every move still holds."));
    this.#keep(draft, reply, isSlip ? corrected : "");
  }

  /**
   * Put a question that the palette answers.
   * @param {Reply} reply
   * @param {string} text
   * @param {string} [about] a card to mark
   */
  #ask(reply, text, about) {
    const page = this.#page;
    const slip = this.#slip;
    this.#table.enabled = false;
    page.palette.offer(placesOf(slip && slip !== "choosing" ? slip.draft : page.now.draft), (card) => this.#pick(card));
    page.buttons.update("correct", { pressed: slip !== null });
    if (slip) page.offers.show([[say("Cancel"), () => this.correct()]]);
    markQuestions(page.table, reply.questions, about);
    page.status.tell(text, reply.dropped && !slip ? "warn" : "plain");
  }

  /**
   * @param {Reply} reply
   * @param {string} told
   * @param {string} [action]
   */
  #draw(reply, told, action) {
    const { view, questions, start, dropped } = reply;
    const page = this.#page;
    const isStill = !this.#session.replies.lesson.start || this.#session.moves.join(" ") === reply.moves;
    this.#prospects.pause();
    this.#table.draw(view, { action, motion: isStill ? "none" : "move" });
    markQuestions(page.table, questions);
    this.#session.moves = splitMoves(reply.moves);
    this.#session.replies.lesson.start = start;
    const count = say("Moves {number}", { number: this.#session.moves.length });
    page.buttons.facts({ rules: reply.rules, passes: view.passes, count });
    for (const name of ["hint", "solve"]) page.buttons.update(name, { usable: view.status !== "won" });
    const news = sentences(told, dropped);
    if (questions.length) this.#ask(reply, sentences(news, questions[0].text));
    else {
      this.#table.enabled = true;
      page.palette.offer(placesOf(page.now.draft), null);
      page.buttons.update("correct", { pressed: false });
      this.#report(view, news || view.told, Boolean(dropped));
      if (view.status !== "won") this.#prospects.goOn(reply);
    }
    reply.dropped = "";
  }

  /**
   * @param {Reply["view"]} view
   * @param {string} told
   * @param {boolean} isWarning
   */
  #report(view, told, isWarning) {
    const { status } = this.#page;
    if (view.status === "won") status.tell(say("All 52 cards are home. You won!"), "good");
    else if (view.status === "stuck") {
      const text = sentences(told, say("The game is stuck: no move can make progress."));
      status.tell(text, "warn", status.link("rules", "#stuck", say("Why?")));
    } else {
      const welcome = say("Make each move here as you make it in your game. Hint asks the coach.");
      status.tell(told || welcome, isWarning ? "warn" : "plain");
    }
  }
}

/** @param {{draft: Draft, moves: string}} moment */
function keyOf({ draft, moves }) {
  return JSON.stringify([draft, moves]);
}
