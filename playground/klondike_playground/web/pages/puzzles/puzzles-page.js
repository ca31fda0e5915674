// The Puzzles page: what its address asks for, one puzzle after another, and the rating.

import { Buttons } from "../../board/buttons.js";
import { all } from "../../shared/dom.js";
import { say, sentences } from "../../shared/messages.js";
import { offer, Status, unseen } from "../../session/status.js";
import { ratingOf } from "../../store/puzzle-rating.js";
import { askToPersist } from "../../store/notices.js";
import { attempts, attemptsTrouble, inspectAttempts, loadAttempts, noteAttempt, watchAttempts } from "../../store/puzzles.js";
import { engine } from "../../worker/client.js";
import { warnOfErasure } from "../../game/erasure-notice.js";
import { sendKeysToTable, showTrouble } from "../../game/frame.js";
import { mountMenus } from "../../game/menus.js";
import { readQuery, showQuery } from "./address.js";
import { keepPuzzle } from "./bookmark.js";
import { showHelp, showLink, showProgress } from "./dialogs.js";
import { Finder } from "./finder.js";
import { PuzzleTable } from "./puzzle-table.js";
import { sketchedView } from "./sketch.js";
import { Solving } from "./solving.js";
import { drawHeading, drawLinks, drawRating, drawRules, introduction, taskOf } from "./view.js";

/** @typedef {import("./finder.js").Puzzle} Puzzle */
/** @typedef {import("./finder.js").FoundPuzzle} FoundPuzzle */
/** @typedef {import("./address.js").Query} Query */

const PATIENCE_MS = 300;

export class PuzzlesPage {
  /** @type {Query} */
  #query = {};
  /** @type {Solving | undefined} */
  #solving;
  /** @type {Promise<FoundPuzzle> | undefined} */
  #upcoming;
  /** Aborted when the puzzle on the table leaves it. */
  #life = new AbortController();
  /** Aborted when the puzzle being looked for is no longer wanted. There is none between searches. */
  #search = /** @type {AbortController | undefined} */ (undefined);
  /** What the puzzle on the table has done to the player's rating. */
  #ratingChange = 0;
  #finder;
  #signal;
  #loaded = loadAttempts();

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.board = board;
    this.#signal = signal;
    /** @type {import("../../shared/protocol.js").PuzzleSettings} */
    this.settings = JSON.parse(board.dataset.settings ?? "");
    const { settings } = this;
    this.#finder = new Finder(settings);
    const status = (this.status = new Status(board, settings.links, signal));
    const commands = {
      undo: () => this.#solving?.gesture((session) => session.undo()),
      redo: () => this.#solving?.gesture((session) => session.redo()),
      hint: () => this.#solving?.hint(),
    };
    this.table = new PuzzleTable(
      board,
      {
        act: (action) => this.#solving?.gesture((session) => session.act(action)),
        command: (command) => commands[command](),
        tell: (text) => status.tell(text),
      },
      signal,
    );
    this.table.enabled = false;
    this.buttons = new Buttons(
      board,
      {
        ...commands,
        reset: () => this.#solving?.gesture((session) => session.goTo([])),
        onward: () => this.#onward(),
        daily: () => this.open({ day: "today" }),
        mistakes: () => this.open({ set: "mistakes" }),
        themes: () => showProgress(this, signal),
        share: () => showLink(this, signal),
        about: () => showHelp(this, signal),
      },
      signal,
    );
    mountMenus(board, signal);
    sendKeysToTable(board, signal);
    this.#listen(signal);
    void this.open(readQuery(location.search));
  }

  get puzzle() {
    return /** @type {Puzzle | undefined} */ (this.#solving?.puzzle);
  }

  /** @param {Query} query */
  open(query) {
    return this.#take(query, (signal) => this.#finder.find(query, signal));
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    watchAttempts(() => {
      drawRating(this, this.#ratingChange);
      showTrouble(this.board, attemptsTrouble());
    }, signal);
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const { key, ctrlKey, metaKey, altKey, repeat, target } = event;
      if (key.toLowerCase() !== "n" || ctrlKey || metaKey || altKey || Object(target).closest?.("input, dialog")) return;
      // The theme would go to the next page.
      event.stopPropagation();
      if (!repeat && this.#solving?.isOver) this.#onward();
    };
    document.addEventListener("keydown", onKey, { signal, capture: true });
    for (const link of all(this.board, ".kd-whole-game")) {
      const leave = () => {
        // Analyse and the editor have hints, and Analyse can show the hidden cards.
        this.#solving?.decide("helped");
        drawLinks(this, this.puzzle?.game ?? "", true);
      };
      for (const type of ["click", "auxclick"]) link.addEventListener(type, leave, { signal });
    }
    signal.addEventListener("abort", () => {
      this.#life.abort();
      this.#search?.abort();
    });
  }

  #onward() {
    const upcoming = this.#upcoming;
    if (this.#search) return;
    void (upcoming ? this.#take(this.#following, () => upcoming) : this.open(this.#following));
  }

  /** After a link's puzzle, or the day's, come the player's own. */
  get #following() {
    const { theme, set } = this.#query;
    return { theme, set };
  }

  /**
   * @param {Query} query
   * @param {(signal: AbortSignal) => Promise<FoundPuzzle>} find
   */
  async #take(query, find) {
    this.#search?.abort();
    const { signal } = (this.#search = new AbortController());
    this.#upcoming = undefined;
    const waiting = query.set === "mistakes" ? say("Looking through your games…") : say("Laying out the cards…");
    const timer = setTimeout(() => signal.aborted || this.status.tell(waiting, "wait"), PATIENCE_MS);
    try {
      await this.#loaded;
      const found = await find(signal);
      const news = !this.#solving && inspectAttempts();
      if (!signal.aborted) this.#show({ ...found, note: sentences(news, found.note) });
    } catch (error) {
      const again = offer(say("Try again"), () => this.open(query));
      if (!signal.aborted) this.status.tell(Object(error).message, "warn", again);
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.#search = undefined;
    }
  }

  /** @param {FoundPuzzle} found */
  #show({ puzzle, query, note }) {
    const { board, table, status, buttons, settings } = this;
    const isDrawn = !this.#solving && !("awaiting" in board.dataset);
    const wasTried = attempts().some(({ id }) => id === puzzle.id);
    this.#life.abort();
    this.#life = new AbortController();
    this.#finder.chooser.note(puzzle.id);
    // A bad link stays in the address, where its fault can be seen.
    if (!note || this.#solving) showQuery(query);
    this.#query = query;
    if (query.id === undefined && query.day === undefined && !query.set) keepPuzzle(puzzle.id);

    const view = puzzle.sketch && sketchedView(puzzle.sketch);
    if (view && !(isDrawn && puzzle === settings.starters[0][0])) table.draw(view, { motion: "none" });
    drawRules(this, view);
    drawHeading(this, { puzzle, query, isOver: false });
    drawRating(this, (this.#ratingChange = 0));
    drawLinks(this, puzzle.game, false);
    const task = unseen(taskOf(this, puzzle));
    const opening = () => status.tell(introduction(puzzle, wasTried), "plain", task);
    if (note) status.tell(note, "warn", task);
    else opening();

    const replies = settings.starters.find(([{ id }]) => id === puzzle.id)?.[1];
    if (!replies && !Object(navigator).connection?.saveData) engine.start();
    const decided = (/** @type {import("./solving.js").Result} */ result) => this.#decided(puzzle, result);
    const page = { board, table, status, buttons, settings, decided, ended: () => this.#ended(puzzle) };
    this.#solving = new Solving(page, puzzle, { replies, opening }, this.#life.signal);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {import("./solving.js").Result} result
   */
  #decided(puzzle, result) {
    const before = ratingOf(attempts()).rating;
    noteAttempt(puzzle, result, { isAskedFor: Boolean(this.#query.set) });
    askToPersist();
    const { rating } = ratingOf(attempts());
    drawRating(this, (this.#ratingChange = rating - before));
    return rating === before ? "" : say("Your rating is now {rating}.", { rating });
  }

  /** @param {Puzzle} puzzle */
  #ended(puzzle) {
    drawHeading(this, { puzzle, query: this.#query, isOver: true });
    warnOfErasure(this.#signal);
    const upcoming = (this.#upcoming = this.#finder.find(this.#following, this.#life.signal));
    upcoming.then(
      ({ puzzle, query }) => upcoming === this.#upcoming && !query.set && keepPuzzle(puzzle.id),
      () => upcoming === this.#upcoming && (this.#upcoming = undefined),
    );
  }
}
