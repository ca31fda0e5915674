// The Puzzles page: what its address asks for, one puzzle after another, and the rating.

import { Buttons } from "../../board/buttons.js";
import { all, make, set } from "../../board/dom.js";
import { say, sayCount, sayIn, sentences } from "../../board/messages.js";
import { Status } from "../../session/status.js";
import { ratingOf } from "../../store/puzzle-rating.js";
import { attempts, noteAttempt, puzzleStore } from "../../store/puzzles.js";
import { askToPersist } from "../../store/storage.js";
import { engine } from "../../worker/client.js";
import { sendKeysToTable, showTrouble } from "../game/frame.js";
import { mountMenus } from "../game/menus.js";
import { keepPuzzle, keptPuzzle } from "./bookmark.js";
import { Chooser } from "./choosing.js";
import { Collection, today } from "./collection.js";
import { PuzzleTable } from "./puzzle-table.js";
import { sketchedView } from "./sketch.js";
import { Solving } from "./solving.js";
import { readWish, showWish } from "./wish.js";

/** @typedef {import("../../board/protocol.js").ListedPuzzle} Listed */
/** @typedef {import("../../board/protocol.js").PuzzleRecord & Partial<Listed>} Puzzle */
/** @typedef {import("./wish.js").Wish} Wish */
/** @typedef {{puzzle: Puzzle, wish: Wish, note?: string}} Found `note` says why it is another */

const PATIENCE_MS = 300;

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
  #collection;
  #chooser;

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.board = board;
    /** @type {import("../../board/protocol.js").PuzzleSettings} */
    this.settings = JSON.parse(board.dataset.settings ?? "");
    const { settings } = this;
    this.#collection = new Collection(settings);
    this.#chooser = new Chooser(this.#collection, settings);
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
        themes: dialog("showProgress"),
        share: dialog("showLink"),
        about: dialog("showHelp"),
      },
      signal,
    );
    mountMenus(board, signal);
    sendKeysToTable(board, signal);
    this.#listen(signal);
    const news = puzzleStore.inspect();
    this.#showRating();
    void this.#take(this.#find(readWish(location.search)), news);
  }

  get puzzle() {
    return /** @type {Puzzle | undefined} */ (this.#solving?.puzzle);
  }

  /** @param {Wish} wish */
  open(wish) {
    return this.#take(this.#find(wish));
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    puzzleStore.watch(() => this.#showRating(), signal);
    /** @param {KeyboardEvent} event */
    const onKey = ({ key, ctrlKey, metaKey, altKey, repeat }) => {
      const isPlain = !(ctrlKey || metaKey || altKey || repeat);
      if (key.toLowerCase() === "n" && isPlain && this.#solving?.isOver) this.#onward();
    };
    this.board.addEventListener("keydown", onKey, { signal });
    for (const link of all(this.board, ".kd-whole-game")) {
      const leave = () => {
        // Analyse has hints, and can show the hidden cards.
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
    if (!this.#search) void this.#take(this.#upcoming ?? this.#following());
  }

  /** After a link's puzzle, or the day's, come the player's own. */
  #following() {
    const { theme, set } = this.#wish;
    return this.#find({ theme, set });
  }

  /**
   * The puzzle that is wished for or, with a note, one at the player's level.
   * @param {Wish} wish
   * @returns {Promise<Found>}
   */
  async #find(wish) {
    const found = await this.#lookFor(wish);
    if (typeof found === "object") return { puzzle: found, wish };
    const puzzle = (await this.#atLevel("")) ?? this.settings.starters[0][0];
    return { puzzle, wish: {}, note: sentences(found, say("Here is a puzzle at your level.")) };
  }

  /**
   * @param {Wish} wish
   * @returns {Promise<Puzzle | string | undefined>} a puzzle, or why there is none
   */
  async #lookFor({ id, day, theme = "", set }) {
    const chooser = this.#chooser;
    /** @param {string} text */
    const cut = (text) => (text.length > 24 ? `${text.slice(0, 24)}…` : text);
    if (id === "") return say("This link has no puzzle’s id in it.");
    if (id) {
      const text = cut(id);
      return (await chooser.find(id)) ?? say("No puzzle has the id “{text}”. Check the link.", { text });
    }
    if (day !== undefined) {
      const daily = await this.#collection.idOfDay(day === "today" ? today() : day);
      const text = cut(day);
      return daily ? chooser.find(daily) : say("“{text}” is not a date such as 2026-01-31.", { text });
    }
    if (set === "missed") return (await chooser.nextMissed()) ?? say("No other missed puzzle is waiting.");
    const text = cut(set ?? theme);
    if (set) return say("There is no set of puzzles called “{text}”.", { text });
    if (theme && !this.settings.themes.some((each) => each.id === theme)) {
      return say("There is no theme called “{text}”.", { text });
    }
    return (await this.#atLevel(theme)) ?? (theme && say("No other puzzle has that theme."));
  }

  /** @param {string} theme */
  async #atLevel(theme) {
    const chooser = this.#chooser;
    const id = keptPuzzle();
    const kept = id && id !== this.puzzle?.id ? await chooser.find(id) : undefined;
    if (kept && (!theme || kept.themes.includes(theme))) return kept;
    // The page came with a newcomer's puzzle on its table.
    const isDrawn = !this.#solving && !theme && !id && !attempts().length;
    return isDrawn ? this.settings.starters[0][0] : (chooser.starter(theme) ?? chooser.next(theme));
  }

  /**
   * @param {Promise<Found>} finding
   * @param {string} [news] of the saved data
   */
  async #take(finding, news) {
    this.#search?.abort();
    const { signal } = (this.#search = new AbortController());
    this.#upcoming = undefined;
    const tell = () => signal.aborted || this.status.tell(say("Laying out the cards…"), "wait");
    const timer = setTimeout(tell, PATIENCE_MS);
    try {
      const found = await finding;
      if (!signal.aborted) this.#show({ ...found, note: sentences(news, found.note) });
    } catch (error) {
      if (!signal.aborted) this.status.tell(Object(error).message, "warn");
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
    const task = settings.tasks[puzzle.goal];
    this.#life.abort();
    this.#life = new AbortController();
    this.#chooser.note(puzzle.id);
    // A bad link stays in the address, where its fault can be seen.
    if (!note || this.#solving) showWish(wish);
    this.#wish = wish;
    if (wish.id === undefined && wish.day === undefined && !wish.set) keepPuzzle(puzzle.id);

    const view = puzzle.sketch && sketchedView(puzzle.sketch);
    if (view && !(isDrawn && puzzle === settings.starters[0][0])) table.draw(view, { motion: "none" });
    set(board, { "data-awaiting": !view, "data-fan": view?.fan ?? 1, "data-over": false });
    set(board, { "data-id": puzzle.id, "data-goal": puzzle.goal });
    buttons.facts({
      task,
      rules: view ? say("Draw {draw}", { draw: view.fan }) : "",
      passes: view?.passes ?? "",
      par: say("Par {par}", { par: puzzle.par }),
      set: this.#setName(wish),
      onward: sayIn("puzzle", "Skip"),
      change: "",
    });
    const opening = () => {
      const heard = make("span", { class: "kd-unseen" }, task);
      status.tell(this.#welcome(puzzle, wasTried), "plain", heard);
    };
    if (note) status.tell(note, "warn");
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
  #welcome({ par }, wasTried) {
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
    return this.settings.themes.find(({ id }) => id === theme)?.label ?? "";
  }

  /**
   * @param {Puzzle} puzzle
   * @param {import("./solving.js").Result} result
   */
  #decided(puzzle, result) {
    const before = ratingOf(attempts()).rating;
    noteAttempt(puzzle, result);
    askToPersist();
    showTrouble(this.board, puzzleStore.trouble);
    const rating = this.#showRating();
    if (rating === before) return "";
    const signed = new Intl.NumberFormat(document.documentElement.lang, { signDisplay: "always" });
    this.buttons.facts({ change: signed.format(rating - before) });
    set(this.board, { "data-gain": rating > before });
    return say("Your rating is now {rating}.", { rating });
  }

  #ended() {
    const rating = this.puzzle?.rating;
    set(this.board, { "data-over": true });
    this.buttons.facts({ onward: say("Next") });
    if (rating) this.buttons.facts({ set: say("Rated {rating}", { rating }) });
    const upcoming = (this.#upcoming = this.#following());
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
      set(link, { href: this.settings.links.analyse + query });
    }
  }
}
