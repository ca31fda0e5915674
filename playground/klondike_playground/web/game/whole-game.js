// What the Play and Analyse pages share: a whole game on the felt, with the coach beside it.

import { Buttons } from "../board/buttons.js";
import { say, sentences } from "../shared/messages.js";
import { Coach } from "./coach.js";
import { set } from "../shared/dom.js";
import { engine } from "../worker/client.js";
import { followHint } from "../session/hint.js";
import { Replies } from "../session/replies.js";
import { Session } from "../session/session.js";
import { detail, reporting, Status, unseen } from "../session/status.js";
import { Table } from "../board/table.js";
import { preferences, toggleTray } from "../store/settings.js";
import { sendSafeCardUp } from "./auto-play.js";
import { splitMoves, visit } from "./arrival.js";
import { Offers } from "./offers.js";
import { Tutor } from "./tutor.js";

/** @typedef {import("./arrival.js").Opened} Opened */
/** @typedef {import("./offers.js").Offer} Offer */
/** @typedef {{text?: string, offers: Offer[]}} WayOn its first offer is the best */

/**
 * What a page decides for itself.
 * @typedef {object} Options
 * @property {Record<string, () => unknown>} actions its own buttons
 * @property {(change: import("../session/session.js").Change) => void} changed
 * @property {() => void} restart
 * @property {(isWon: boolean) => Promise<WayOn>} [wayOn] where to go from a game's end
 * @property {() => unknown} [review] open the game's review
 * @property {() => boolean} [isReviewed] whether the game has had its review
 * @property {() => void} [helped] a hint or the solver was asked, or the tutor has warned
 * @property {boolean} [hasTutor]
 * @property {() => string} [firstHintStage]
 * @property {(told: string) => void} [prompt] say what to do next, in place of what a move did
 * @property {() => void} solverPlays
 * @property {() => string} lineWarning what it costs to let the solver play
 */

const PATIENCE_MS = 300;
const MOST_LINKED = 350;

export class WholeGame {
  /** Whether the cards on the felt are a game that may be played. */
  isOpen = false;
  /** Whether a game has been asked for and has not yet come. */
  isFetching = false;
  /** Whether the page's review has the status line and the offers. */
  isUnderReview = false;
  /** Whether the rest of a hint, which the player is following, has the status line. */
  isOnHint = false;
  /** Whether the loss on the table has had its review. Moves that leave it stuck do not change that. */
  isLossReviewed = false;
  /** Each game has its own, on a page that has one. @type {Tutor | undefined} */
  tutor;
  /** Aborted when the player no longer wants the game that was asked for. */
  #opening = new AbortController();
  /** Aborted when the game on the table leaves it. */
  #gameLife = new AbortController();
  /** Aborted to keep a safe card from going up by itself. */
  #autoPlay = new AbortController();
  #board;
  #settings;
  #signal;

  /**
   * @param {HTMLElement} board
   * @param {import("./arrival.js").PageSettings} settings
   * @param {Options} options
   * @param {AbortSignal} signal
   */
  constructor(board, settings, options, signal) {
    this.#board = board;
    this.#settings = settings;
    this.#signal = signal;
    this.options = options;
    this.prebuilt = new Replies({ start: settings.game.start }, settings.replies);
    const status = (this.status = new Status(board, settings.links, signal));
    // The offer deals at once and the tool opens the choices, so the two must not share a name.
    const nameTool = (/** @type {string[]} */ labels) =>
      this.buttons.update("new", { text: labels.includes(say("New game")) ? say("Choose game") : say("New game") });
    this.offers = new Offers(board, nameTool);
    const commands = {
      undo: () => this.gesture(() => this.session.undo()),
      redo: () => this.gesture(() => this.session.redo()),
      hint: () =>
        this.gesture(() => {
          options.helped?.();
          return this.coach.hint();
        }),
    };
    /** @type {Table} */
    this.table = new Table(
      board,
      {
        act: (action) => this.gesture(() => this.session.act(action)),
        command: (command) => commands[command](),
        tell: (text) => status.tell(text),
      },
      signal,
    );
    this.table.enabled = false;
    this.session = this.#newSession(this.prebuilt);
    this.coach = new Coach(this, signal);
    const actions = {
      ...commands,
      tray: toggleTray,
      edit: () => this.gesture(async () => visit(await this.#inEditor())),
      finish: () => this.gesture(() => this.session.finish()),
      solve: () =>
        this.gesture(() => {
          options.helped?.();
          return this.coach.solve();
        }),
      review: () => options.review?.(),
    };
    this.buttons = new Buttons(board, { ...actions, ...options.actions }, signal, (why) => status.tell(why));
    this.commands = commands;
    this.#updateButtons();
    signal.addEventListener("abort", () => {
      this.#opening.abort();
      this.close();
    });
  }

  /** The moves and undone moves, as a record holds them. */
  get history() {
    return { moves: this.session.moves.join(" "), undone: this.session.undone.join(" ") };
  }

  /**
   * Do something to the game on the table, which shows that no other game is wanted.
   * @param {() => unknown} act
   */
  gesture(act) {
    if (!this.isOpen) return this.status.tell(say("The game is still loading…"), "wait");
    this.#opening.abort();
    this.#autoPlay.abort();
    this.coach.interrupt();
    return act();
  }

  /**
   * Ask the engine for a game, in place of any that was asked for before.
   * @param {import("../shared/protocol.js").OpenRequest} request
   * @param {Promise<Opened | undefined>} [kept] its reply, if that was kept from an earlier visit
   * @returns {Promise<Opened | undefined>} nothing if it is no longer wanted; rejects if refused
   */
  async fetch(request, kept) {
    this.#opening.abort();
    const { signal } = (this.#opening = new AbortController());
    if (this.#signal.aborted) return;
    this.isFetching = true;
    const timer = setTimeout(() => {
      const text =
        engine.state === "ready" ? say("Laying out the cards…") : say("The game is still loading…");
      if (!signal.aborted) this.status.tell(text, "wait");
    }, PATIENCE_MS);
    try {
      const opened = (kept && (await kept)) ?? (await engine.ask(request, { signal }));
      return signal.aborted ? undefined : opened;
    } catch (error) {
      if (signal.aborted) return;
      if (this.isOpen) this.report();
      throw error;
    } finally {
      clearTimeout(timer);
      if (signal === this.#opening.signal) this.isFetching = false;
    }
  }

  /**
   * Like `fetch`, but a refusal goes to the status line.
   * @param {import("../shared/protocol.js").OpenRequest} request
   */
  fetchOrTell(request) {
    return this.fetch(request).catch((error) => void this.status.tell(error.message, "warn"));
  }

  /**
   * The links and the block that show the game as it stands, once every gesture is answered.
   * @param {import("./arrival.js").Game} game
   */
  async share(game) {
    await this.session.settled;
    const { reveal } = this.session.replies.lesson;
    return engine.ask({ do: "share", game: { ...game, ...this.history }, reveal });
  }

  /** The editor's address for the game as it stands, with only the cards that have shown. */
  async #inEditor() {
    await this.session.settled;
    const { start, reveal } = this.session.replies.lesson;
    const { moves } = this.session;
    // A server may refuse a long address, which only the engine can shorten.
    const query =
      moves.length > MOST_LINKED
        ? (await this.share({ start, deal: "", countsAs: "", ...this.history })).now
        : `position=${start}&moves=${moves.join()}`;
    return `${this.#settings.links.editor}?${query}${reveal ? "" : "&seen=all"}`;
  }

  /**
   * Show the hidden cards, or hide them, and change nothing else.
   * @param {boolean} reveal
   */
  async reveal(reveal) {
    const { session } = this;
    await session.settled;
    const { moves } = session;
    session.replies = new Replies({ start: session.replies.lesson.start, reveal });
    const { view } = await session.replies.ask(moves, "show", this.#signal);
    if (!view || session !== this.session || session.moves !== moves) return;
    this.table.draw((session.view = view), { motion: "none" });
  }

  /** Take no more gestures until a game is opened. */
  close() {
    this.isOpen = this.table.enabled = false;
    this.#gameLife.abort();
    this.coach.dismiss();
  }

  /**
   * Put a game on the table, at once.
   * @param {Omit<Opened, "about">} opened
   * @param {{motion?: "move" | "deal" | "none", reveal?: boolean, told?: string}} [options]
   */
  open({ game, view }, { motion = "none", reveal = false, told = "" } = {}) {
    this.#opening.abort();
    this.coach.dismiss();
    const isPrebuilt = game.start === this.#settings.game.start && !reveal;
    if (isPrebuilt) void this.prebuilt.preload();
    // No reply to this game was built, so its player should not wait for an idle moment as well.
    else if (!Object(navigator).connection?.saveData) engine.start();
    const replies = isPrebuilt ? this.prebuilt : new Replies({ start: game.start, reveal });
    const [moves, undone] = [game.moves, game.undone].map(splitMoves);
    this.session = Object.assign(this.#newSession(replies), { moves, undone, view });
    this.isOpen = this.table.enabled = true;
    this.isOnHint = this.isLossReviewed = false;
    set(this.#board, { "data-awaiting": false, "data-fan": view.fan });
    this.table.draw(view, { motion });
    this.#updateButtons();
    this.report(told);
    this.coach.thinkAhead();
  }

  /**
   * Say how the game stands.
   * @param {string} [news] what has just happened, if not the last move
   */
  report(news) {
    const { status, session, options } = this;
    const told = news ?? session.view?.told ?? "";
    if (session.view?.status === "stuck") {
      const why = status.link("rules", "#stuck", say("Why?"));
      // With cards still to turn, the game does not look stuck.
      const stock = session.view.piles.stock.hidden > 0 && detail(say("None of the stock cards that can still come up has a place."), why);
      status.tell(say("The game is stuck: no move can make progress."), "warn", stock || why, unseen(told));
      return this.offerWaysOut();
    }
    if (session.view?.status !== "won") {
      const canFinish = session.view?.finish.length && !session.running;
      if (canFinish) status.tell(say("The columns hide nothing now, so you will win. Press Finish game."), "good", unseen(told));
      else if (options.prompt && news === undefined && told) options.prompt(told);
      else status.tell(told);
      return this.offers.show();
    }
    status.tell(say("All 52 cards are home. You won!"), "good");
    void this.#offerEnding(true);
  }

  offerWaysOut() {
    void this.#offerEnding(false);
  }

  /**
   * The first offer is the one main button: the way back after a loss that has had no review, or else the way on.
   * @param {boolean} isWon
   */
  async #offerEnding(isWon) {
    const { status, offers, options } = this;
    const { message } = status;
    const { view } = this.session;
    // The way on depends on this game's result, which the page is about to save.
    await Promise.resolve();
    this.isLossReviewed ||= Boolean(options.isReviewed?.());
    const way = (await options.wayOn?.(isWon)) ?? { offers: [] };
    if (!this.isOpen || this.session.view !== view) return;
    if (way.text && message && status.message === message) {
      if (isWon) status.tell(sentences(say("You won!"), way.text), "good");
      else status.tell(sentences(message.text, way.text), "warn");
    }
    const hasMoved = this.session.moves.length > 0;
    const wayBack = isWon ? [] : this.#wayBack();
    /** @type {Offer[]} */
    const restart = !isWon && hasMoved ? [[say("Restart"), options.restart]] : [];
    const all = wayBack.length ? [...wayBack, ...restart, ...way.offers] : [...way.offers, ...restart];
    if (options.review && hasMoved && !wayBack.length && (isWon || way.offers.length < 2)) all.push([say("Review"), options.review]);
    offers.show(all.map(([label, action], at) => [label, action, at === 0]));
  }

  /** After the solver has found no win. */
  offerWayBack() {
    if (this.isLossReviewed || this.options.isReviewed?.()) this.offerWaysOut();
    else this.offers.show(this.#wayBack());
  }

  /**
   * The main button after a loss, if the page has a review, and the game a move and no review yet.
   * @returns {Offer[]}
   */
  #wayBack() {
    const { review } = this.options;
    return review && this.session.moves.length && !this.isLossReviewed ? [[say("See what went wrong"), review, true]] : [];
  }

  /**
   * Each game has a session of its own, so that no late reply can reach the next game.
   * @param {Replies} replies
   */
  #newSession(replies) {
    this.#gameLife.abort();
    this.#gameLife = new AbortController();
    this.#gameLife.signal.addEventListener("abort", () => this.#autoPlay.abort());
    if (this.options.hasTutor) this.tutor = new Tutor(this, this.#gameLife.signal);
    /** @type {import("../session/session.js").Listener} */
    const listener = {
      changed: (change) => this.#changed(change),
      meant: (action, view) => (preferences().tap === "column" && view.columnTaps?.[action]) || action,
      ...reporting(this.table, this.status, (waiting) => this.#updateButtons(waiting)),
    };
    return new Session(replies, listener, this.#gameLife.signal);
  }

  /** @param {import("../session/session.js").Change} change */
  #changed(change) {
    const { kind, view, action } = change;
    this.isLossReviewed &&= view.status === "stuck";
    this.table.draw(view, { action });
    this.#updateButtons();
    if (!this.coach.changed(change) && !this.isUnderReview) this.report(kind === "undo" ? say("Move undone.") : undefined);
    this.isOnHint = followHint(this.session, change);
    this.options.changed(change);
    this.tutor?.changed(change);
    this.coach.thinkAhead();
    this.#autoPlay.abort();
    void sendSafeCardUp(this, change, (this.#autoPlay = new AbortController()).signal);
  }

  /** @param {boolean} [waiting] whether a move is waiting, which Undo would take back */
  #updateButtons(waiting = false) {
    const { buttons, isOpen } = this;
    const { moves, undone, view, running } = this.session;
    buttons.update("undo", { usable: moves.length > 0 || waiting });
    buttons.update("review", { usable: moves.length + undone.length > 0, whyNot: say("There are no moves to review yet.") });
    buttons.update("redo", { usable: undone.length > 0 });
    buttons.update("finish", { shown: Boolean(view?.finish.length), usable: !running });
    const whyNot = isOpen ? say("This game is won already.") : say("The game is still loading…");
    for (const name of ["hint", "solve"]) {
      buttons.update(name, { usable: isOpen && view?.status !== "won", whyNot });
    }
  }
}
