// The Puzzles page: what its address asks for, one puzzle after another, and the rating.

import { Buttons } from "../../board/buttons.js";
import { all, make, set } from "../../shared/dom.js";
import { say, sayCount, sayIn, sentences } from "../../shared/messages.js";
import { Status } from "../../session/status.js";
import { ratingOf } from "../../store/puzzle-rating.js";
import { askToPersist } from "../../store/notices.js";
import { attempts, attemptsTrouble, inspectAttempts, loadAttempts, noteAttempt, watchAttempts } from "../../store/puzzles.js";
import { engine } from "../../worker/client.js";
import { numberText } from "../../game/formats.js";
import { warnOfErasure } from "../../game/erasure-notice.js";
import { sendKeysToTable, showTrouble } from "../../game/frame.js";
import { mountMenus } from "../../game/menus.js";
import { keepPuzzle } from "./bookmark.js";
import { Finder } from "./finder.js";
import { PuzzleTable } from "./puzzle-table.js";
import { sketchedView } from "./sketch.js";
import { Solving } from "./solving.js";
import { readWish, showWish } from "./wish.js";

/** @typedef {import("./finder.js").Puzzle} Puzzle */
/** @typedef {import("./finder.js").Found} Found */
/** @typedef {import("./wish.js").Wish} Wish */

const PATIENCE_MS = 300;
/** A task of more letters than this is set smaller on a phone. */
const SHORT_TASK = 28;

export class PuzzlesPage {
  /** @type {Wish} */
  #wish = {};
  /** @type {Solving | undefined} */
  #solving;
  /** @type {Promise<Found> | undefined} */
  #upcoming;
  /** Aborted when the puzzle on the table leaves it. */
  #life = new AbortController();
  /** Aborted when the puzzle being looked for is no longer wanted. There is none between searches. */
  #search = /** @type {AbortController | undefined} */ (undefined);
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
    /** @param {"showProgress" | "showLink" | "showHelp"} name */
    const dialog = (name) => () =>
      import("./dialogs.js").then(
        (dialogs) => signal.aborted || dialogs[name](this, signal),
        () => status.tell(say("Part of this page did not arrive. Check your connection, and reload it."), "warn"),
      );
    this.buttons = new Buttons(
      board,
      {
        ...commands,
        reset: () => this.#solving?.gesture((session) => session.goTo([])),
        onward: () => this.#onward(),
        daily: () => this.open({ day: "today" }),
        mistakes: () => this.open({ set: "mistakes" }),
        themes: dialog("showProgress"),
        share: dialog("showLink"),
        about: dialog("showHelp"),
      },
      signal,
    );
    mountMenus(board, signal);
    sendKeysToTable(board, signal);
    this.#listen(signal);
    void this.open(readWish(location.search));
  }

  get puzzle() {
    return /** @type {Puzzle | undefined} */ (this.#solving?.puzzle);
  }

  /** @param {Wish} wish */
  open(wish) {
    return this.#take(wish, (signal) => this.#finder.find(wish, signal));
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    watchAttempts(() => {
      this.#showRating();
      showTrouble(this.board, attemptsTrouble());
    }, signal);
    /** @param {KeyboardEvent} event */
    const onKey = ({ key, ctrlKey, metaKey, altKey, repeat }) => {
      const isPlain = !(ctrlKey || metaKey || altKey || repeat);
      if (key.toLowerCase() === "n" && isPlain && this.#solving?.isOver) this.#onward();
    };
    this.board.addEventListener("keydown", onKey, { signal });
    for (const link of all(this.board, ".kd-whole-game")) {
      const leave = () => {
        // Analyse and the editor have hints, and Analyse can show the hidden cards.
        this.#solving?.decide("helped");
        this.#linkToGame(true);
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
    const { theme, set } = this.#wish;
    return { theme, set };
  }

  /**
   * @param {Wish} wish
   * @param {(signal: AbortSignal) => Promise<Found>} find
   */
  async #take(wish, find) {
    this.#search?.abort();
    const { signal } = (this.#search = new AbortController());
    this.#upcoming = undefined;
    const waiting = wish.set === "mistakes" ? say("Looking through your games…") : say("Laying out the cards…");
    const timer = setTimeout(() => signal.aborted || this.status.tell(waiting, "wait"), PATIENCE_MS);
    try {
      await this.#loaded;
      const found = await find(signal);
      const news = !this.#solving && inspectAttempts();
      if (!signal.aborted) this.#show({ ...found, note: sentences(news, found.note) });
    } catch (error) {
      const again = make("button", { type: "button", class: "kd-go-on" }, say("Try again"));
      again.addEventListener("click", () => this.open(wish));
      if (!signal.aborted) this.status.tell(Object(error).message, "warn", again);
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.#search = undefined;
    }
  }

  /** @param {Found} found */
  #show({ puzzle, wish, note }) {
    const { board, table, status, buttons, settings } = this;
    const isDrawn = !this.#solving && !("awaiting" in board.dataset);
    const wasTried = attempts().some(({ id }) => id === puzzle.id);
    const task = puzzle.task ?? settings.tasks[puzzle.goal];
    this.#life.abort();
    this.#life = new AbortController();
    this.#finder.chooser.note(puzzle.id);
    // A bad link stays in the address, where its fault can be seen.
    if (!note || this.#solving) showWish(wish);
    this.#wish = wish;
    if (wish.id === undefined && wish.day === undefined && !wish.set) keepPuzzle(puzzle.id);

    const view = puzzle.sketch && sketchedView(puzzle.sketch);
    if (view && !(isDrawn && puzzle === settings.starters[0][0])) table.draw(view, { motion: "none" });
    set(board, { "data-awaiting": !view, "data-fan": view?.fan ?? 1, "data-over": false });
    set(board, { "data-id": puzzle.id, "data-long-task": task.length > SHORT_TASK, "data-change": false });
    buttons.facts({
      task,
      rules: view ? say("Draw {draw}", { draw: view.fan }) : "",
      passes: view?.passes ?? "",
      par: puzzle.par ? say("Par {par}", { par: puzzle.par }) : "",
      set: this.#setName(wish),
      onward: sayIn("puzzle", "Skip"),
      change: "",
    });
    const heard = () => make("span", { class: "kd-unseen" }, task);
    const opening = () => status.tell(this.#welcome(puzzle, wasTried), "plain", heard());
    if (note) status.tell(note, "warn", heard());
    else opening();

    const replies = settings.starters.find(([{ id }]) => id === puzzle.id)?.[1];
    if (!replies && !Object(navigator).connection?.saveData) engine.start();
    const decided = (/** @type {import("./solving.js").Result} */ result) => this.#decided(puzzle, result);
    const page = { board, table, status, buttons, settings, decided, ended: () => this.#ended() };
    this.#solving = new Solving(page, puzzle, { replies, opening }, this.#life.signal);
    this.#linkToGame(false);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {boolean} wasTried
   */
  #welcome({ par, played }, wasTried) {
    if (played) return played;
    const length = sayCount(
      "It can be done in {count} move, not counting taps on the stock.",
      "It can be done in {count} moves, not counting taps on the stock.",
      par,
    );
    if (wasTried) return sentences(say("You have tried this one, so it is not rated."), length);
    const isNew = attempts().length < 2;
    return sentences(length, isNew && say("The strip shows the waste, then the stock, in order."));
  }

  /** @param {Wish} wish */
  #setName({ day, theme, set }) {
    if (day) return say("Puzzle of the day");
    if (set === "missed") return say("Missed puzzles");
    if (set === "mistakes") return say("My mistakes");
    return this.settings.themes.find(({ id }) => id === theme)?.label ?? "";
  }

  /**
   * @param {Puzzle} puzzle
   * @param {import("./solving.js").Result} result
   */
  #decided(puzzle, result) {
    const before = ratingOf(attempts()).rating;
    noteAttempt(puzzle, result, { isAskedFor: Boolean(this.#wish.set) });
    askToPersist();
    const rating = this.#showRating();
    if (rating === before) return "";
    this.buttons.facts({ change: numberText(rating - before, { signDisplay: "always" }) });
    set(this.board, { "data-change": rating > before ? "up" : "down" });
    return say("Your rating is now {rating}.", { rating });
  }

  #ended() {
    const rating = this.puzzle?.rating;
    set(this.board, { "data-over": true });
    warnOfErasure(this.#signal);
    this.buttons.facts({ onward: say("Next") });
    if (rating) this.buttons.facts({ set: say("Rated {rating}", { rating }) });
    const upcoming = (this.#upcoming = this.#finder.find(this.#following, this.#life.signal));
    upcoming.then(
      ({ puzzle, wish }) => upcoming === this.#upcoming && !wish.set && keepPuzzle(puzzle.id),
      () => upcoming === this.#upcoming && (this.#upcoming = undefined),
    );
  }

  #showRating() {
    const { rating, isProvisional } = ratingOf(attempts());
    // Translators: a rating that is still uncertain.
    this.buttons.facts({ rating: isProvisional ? say("{rating}?", { rating }) : String(rating) });
    return rating;
  }

  /** @param {boolean} isLeaving a game without a number spells out its cards, so it waits for this */
  #linkToGame(isLeaving) {
    const game = this.puzzle?.game ?? "";
    const query = isLeaving || game.startsWith("deal=") ? `?${game}` : "";
    for (const link of all(this.board, ".kd-whole-game")) {
      const { analyse, editor } = this.settings.links;
      set(link, { href: "editor" in link.dataset ? editor + (query && `${query}&seen=all`) : analyse + query });
    }
  }
}
