// The Puzzles page: what its address asks for, one puzzle after another, and the rating.

import { Buttons } from "../../board/buttons.js";
import { all } from "../../shared/dom.js";
import { say, sentences } from "../../shared/messages.js";
import { offer, Status, unseen } from "../../session/status.js";
import { ratingOf, wouldBeRated } from "../../store/puzzle-rating.js";
import { FIVE, todaysFive } from "../../store/puzzle-sets.js";
import { askToPersist } from "../../store/notices.js";
import { attempts, attemptsTrouble, firstTries, inspectAttempts, loadAttempts, noteAttempt, watchAttempts } from "../../store/puzzles.js";
import { prefer } from "../../store/settings.js";
import { engine } from "../../worker/client.js";
import { warnOfErasure } from "../../game/erasure-notice.js";
import { sendKeysToTable, showTrouble } from "../../game/frame.js";
import { mountMenus } from "../../game/menus.js";
import { readQuery, showQuery, watchQuery } from "./address.js";
import { keepPuzzle } from "./bookmark.js";
import { showCostOfLeaving, showHelp, showLink, showProgress, showThemes } from "./dialogs.js";
import { Finder } from "./finder.js";
import { PuzzleTable } from "./puzzle-table.js";
import { showResult } from "./result.js";
import { sketchedView } from "./sketch.js";
import { Solving } from "./solving.js";
import { costOfHints, drawHeading, drawLinks, drawRating, drawRules, introduction, taskOf } from "./view.js";

/** @typedef {import("./finder.js").Puzzle} Puzzle */
/** @typedef {import("./finder.js").FoundPuzzle} FoundPuzzle */
/** @typedef {import("./address.js").Query} Query */

const PATIENCE_MS = 300;
const MIDDLE_BUTTON = 1;

export class PuzzlesPage {
  /** What is on the table. @type {FoundPuzzle | undefined} */
  #found;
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
      hint: () => this.#solving?.hints.next(),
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
        set: (set) => this.open(this.#found?.query.set === set ? {} : { set }),
        themes: () => showThemes(this, signal),
        draws: () => showThemes(this, signal),
        progress: () => showProgress(this, signal),
        share: () => showLink(this, signal),
        about: () => showHelp(this, signal),
      },
      signal,
      (why) => status.tell(why),
    );
    mountMenus(board, signal);
    sendKeysToTable(board, signal);
    this.#listen(signal);
    void this.open(readQuery(location.search));
  }

  get puzzle() {
    return this.#found?.puzzle;
  }

  /** @param {Query} query */
  open(query, { isBack = false } = {}) {
    return this.#take(query, (signal) => this.#finder.find(query, signal), isBack);
  }

  /** A puzzle in the other draw leaves the table, unless it was asked for or begun. @param {string} draw */
  chooseDraw(draw) {
    prefer("puzzles", draw);
    this.#upcoming = undefined;
    const { puzzle, query } = this.#found ?? {};
    if (!puzzle?.sketch || !query || query.id || query.day || query.set || this.#solving?.session.moves.length) return;
    if (!this.#finder.chooser.suits({ ...puzzle, sketch: puzzle.sketch }, query.theme ?? "")) void this.open(query);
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
    watchQuery((query) => void this.open(query, { isBack: true }), signal);
    /** @param {Event} event */
    const onStrip = ({ target }) => {
      const card = Object(target).closest?.("[data-seen]")?.dataset.seen;
      if (card) void this.#solving?.tapTo(card);
    };
    this.board.addEventListener("click", onStrip, { signal });
    for (const link of all(this.board, ".kd-whole-game")) {
      link.addEventListener("click", (event) => this.#leaveBy(link, event), { signal });
      link.addEventListener("auxclick", (event) => event.button === MIDDLE_BUTTON && this.#leaveBy(link, event), { signal });
    }
    signal.addEventListener("abort", () => {
      this.#life.abort();
      this.#search?.abort();
    });
  }

  /**
   * Analyse and the editor have hints, and Analyse can show the hidden cards.
   * @param {HTMLElement} link
   * @param {Event} event
   */
  #leaveBy(link, event) {
    const [solving, puzzle] = [this.#solving, this.puzzle];
    if (!solving?.stake) return puzzle && drawLinks(this, puzzle, true);
    event.preventDefault();
    // The theme would follow the link all the same.
    event.stopPropagation();
    const leave = () => {
      solving.decide({ result: "helped" });
      link.click();
    };
    showCostOfLeaving(link, leave, this.#life.signal);
  }

  #onward() {
    const [query, entry] = [this.#following, this.#found?.entry];
    if (this.#search) return;
    if (entry && this.#hasResult) return showResult(this, entry, this.#signal);
    const upcoming = this.#upcoming;
    void this.#take(query, (signal) => upcoming ?? this.#finder.find(query, signal, true), false);
  }

  /** After a link's puzzle, or the day's, come the player's own. */
  get #following() {
    const { theme, set, game } = this.#found?.query ?? {};
    return { theme, set, game };
  }

  /** Whether the set on the table has come to its end. */
  get #hasResult() {
    const { entry } = this.#found ?? {};
    if (entry?.day) return todaysFive(attempts(), entry.day).done === FIVE;
    return entry !== undefined && (this.#solving?.outcome?.result ?? "solved") !== "solved";
  }

  /** @returns {import("./solving.js").Stake} */
  get #stake() {
    const { puzzle, entry } = this.#found ?? {};
    if (entry && !entry.day) return "streak";
    if (puzzle && wouldBeRated(attempts(), puzzle)) return "rating";
    return entry?.day && !todaysFive(attempts(), entry.day).results[entry.place] ? "today" : "";
  }

  /**
   * @param {Query} query
   * @param {(signal: AbortSignal) => Promise<FoundPuzzle>} find
   * @param {boolean} isBack whether the browser's history has led here
   */
  async #take(query, find, isBack) {
    this.#search?.abort();
    const { signal } = (this.#search = new AbortController());
    this.#upcoming = undefined;
    const waiting = query.set === "mistakes" ? say("Looking through your games…") : say("Laying out the cards…");
    const timer = setTimeout(() => signal.aborted || this.status.tell(waiting, "wait"), PATIENCE_MS);
    try {
      await this.#loaded;
      const found = await find(signal);
      const news = !this.#solving && inspectAttempts();
      if (!signal.aborted) this.#show({ ...found, note: sentences(news, found.note) }, isBack);
    } catch (error) {
      const again = offer(say("Try again"), () => this.open(query));
      if (!signal.aborted) this.status.tell(Object(error).message, "warn", again);
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.#search = undefined;
    }
  }

  /**
   * @param {FoundPuzzle} found
   * @param {boolean} isBack
   */
  #show(found, isBack) {
    const { puzzle, query, entry, note } = found;
    const { board, table, status, buttons, settings } = this;
    const isDrawn = !this.#solving && !("awaiting" in board.dataset);
    const wasTried = firstTries(attempts()).has(puzzle.id);
    // Back returns to a puzzle that was solved or missed, but not to each that was skipped.
    const left = !isBack && this.#found && this.#solving?.outcome ? { ...this.#found.query, id: this.#found.puzzle.id } : undefined;
    this.#life.abort();
    this.#life = new AbortController();
    this.#finder.chooser.note(puzzle.id);
    // A bad link stays in the address, where its fault can be seen.
    if (!note || this.#solving) showQuery(query, left);
    this.#found = found;
    if (query.id === undefined && query.day === undefined && !query.set) keepPuzzle(puzzle.id);

    const view = puzzle.sketch && sketchedView(puzzle.sketch);
    table.goalCard = /^(\w\w) [io]n /.exec(puzzle.goal)?.[1] ?? "";
    if (view && !(isDrawn && puzzle === settings.starters[0][0])) table.draw(view, { motion: "none" });
    drawRules(this, view);
    drawRating(this, (this.#ratingChange = 0));
    drawLinks(this, puzzle, false);
    const task = unseen(taskOf(this, puzzle));
    const opening = () => status.tell(introduction(found, wasTried, this.#stake), "plain", task);
    if (note) status.tell(sentences(note, costOfHints(this.#stake)), "warn", task);
    else opening();

    const replies = settings.starters.find(([{ id }]) => id === puzzle.id)?.[1];
    if (!replies && !Object(navigator).connection?.saveData) engine.start();
    const decided = (/** @type {import("./solving.js").Outcome} */ outcome) => this.#decided(found, outcome);
    const calls = { decided, stake: () => this.#stake, ratingChange: () => this.#ratingChange, ended: () => this.#ended() };
    const page = { board, table, status, buttons, settings, ...calls };
    this.#solving = new Solving(page, puzzle, { replies, trained: query.theme, opening }, this.#life.signal);
    this.#drawHeading();
    if (entry && !query.id && !isBack && this.#hasResult) void showResult(this, entry, this.#signal);
  }

  #drawHeading() {
    const { isOver = false, outcome } = this.#solving ?? {};
    if (this.#found) drawHeading(this, this.#found, { isOver, isDecided: outcome !== undefined, hasResult: this.#hasResult });
  }

  /**
   * @param {FoundPuzzle} found
   * @param {import("./solving.js").Outcome} outcome
   */
  #decided({ puzzle, query, entry }, outcome) {
    const before = ratingOf(attempts()).rating;
    noteAttempt(puzzle, { ...outcome, ...entry }, { isAskedFor: Boolean(query.set) });
    askToPersist();
    const { rating } = ratingOf(attempts());
    drawRating(this, (this.#ratingChange = rating - before));
    this.#drawHeading();
    return rating === before ? "" : say("Your rating is now {rating}.", { rating });
  }

  #ended() {
    this.#drawHeading();
    warnOfErasure(this.#signal);
    if (this.#hasResult) return;
    const upcoming = (this.#upcoming = this.#finder.find(this.#following, this.#life.signal, true));
    upcoming.then(
      ({ puzzle, query }) => upcoming === this.#upcoming && !query.set && keepPuzzle(puzzle.id),
      () => upcoming === this.#upcoming && (this.#upcoming = undefined),
    );
  }
}
