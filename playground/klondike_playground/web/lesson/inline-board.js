// A board in a page of prose: a task, a line to step through, or a game to play.

import { Buttons } from "../board/buttons.js";
import { say, sentences } from "../shared/messages.js";
import { followHint, showHint } from "../session/hint.js";
import { all, set, settingsOf } from "../shared/dom.js";
import { Replies } from "../session/replies.js";
import { Session } from "../session/session.js";
import { reporting, Status } from "../session/status.js";
import { Table } from "../board/table.js";
import { Bookmark } from "../store/kept-boards.js";
import { preferences } from "../store/settings.js";
import { Stepper } from "../session/stepper.js";
import { drawControls, drawLinks, drawMessage } from "./view.js";

/** @typedef {import("../shared/types.js").Step} Step */
/** @typedef {import("../shared/protocol.js").View} View */

export class InlineBoard {
  /** The line on show. While there is one, the reader is watching, not playing. */
  stepper = /** @type {Stepper | null} */ (null);
  /** Whether any of the moves on the board were played for the reader. */
  wasShown = false;
  /** Aborted at each change, to drop answers about an earlier position. */
  #moment = new AbortController();
  #bookmark;

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.element = board;
    const settings = (this.settings = settingsOf(board));
    const replies = new Replies(settings.lesson, settings.replies);
    this.isPlayable = ["task", "play"].includes(board.dataset.kind ?? "");
    replies.prebuiltOnly = !this.isPlayable;
    const status = (this.status = new Status(board, settings.links, signal));
    const commands = {
      undo: () => this.#takeOver(() => session.undo()),
      redo: () => this.#takeOver(() => session.redo()),
      hint: () => this.#hint(),
    };
    /** @type {Table} */
    this.table = new Table(
      board,
      {
        act: (action) => this.#takeOver(() => session.act(action)),
        command: (command) => commands[command](),
        tell: (text) => status.tell(text),
      },
      signal,
    );
    const reports = reporting(this.table, status, (waiting) => drawControls(this, waiting));
    /** @type {Session} */
    const session = (this.session = new Session(
      replies,
      {
        ...reports,
        changed: (change) => this.#changed(change),
        failed: (message, action) => {
          reports.failed(message, action);
          this.stepper?.fallBack();
          drawControls(this);
        },
      },
      signal,
    ));
    this.buttons = new Buttons(
      board,
      {
        ...commands,
        reset: () => this.#reset(),
        finish: () => this.#takeOver(() => session.finish()),
        solution: () => this.#watch(settings.solution ?? []).play(),
        line: (index) => this.#watch(settings.lines?.[Number(index)] ?? []).next(),
        back: () => this.stepper?.back(),
        next: () => this.stepper?.next(),
        run: () => {
          if (this.stepper?.playing) this.stepper.stop();
          else void this.stepper?.play();
          drawControls(this);
        },
      },
      signal,
    );
    if (!this.isPlayable) this.#watch(settings.lines?.[0] ?? []);
    drawControls(this);
    this.#bookmark = new Bookmark(board);
    const { kept } = this.#bookmark;
    if (kept) this.#restore(kept);
    // The tray is drawn from a view, and the page came without one.
    else if (board.dataset.kind === "play" && preferences().tray === "on") void session.goTo([]);

    const nearby = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && replies.preload(),
      { rootMargin: "100% 0px" },
    );
    nearby.observe(board);
    // The observer reports late while a page loads, and a first move should not wait for it.
    if (board === document.querySelector("klondike-board")) void replies.preload();
    signal.addEventListener("abort", () => {
      nearby.disconnect();
      this.stepper?.stop();
      this.#moment.abort();
    });
  }

  /** @param {import("../store/kept-boards.js").KeptBoard} kept */
  #restore({ moves, undone, shown, watching, cache }) {
    const { solution, lines } = this.settings;
    const steps = watching && (watching.line < 0 ? solution : lines?.[watching.line]);
    const stepper = steps && this.#watch(steps);
    if (stepper) stepper.index = Math.min(watching.step, steps.length);
    this.wasShown = shown;
    if (cache && cache.of === this.#build) this.session.resume(moves, undone, cache.view);
    else if (!stepper) void this.session.goTo(moves, undone);
    // The page may have been left in the middle of a step.
    if (stepper && !(this.session.view && stepper.hasArrived)) void stepper.jump(stepper.index);
  }

  /** Changes whenever the board does, or the engine's answers to it. */
  get #build() {
    return this.settings.replies?.split("/").at(-1);
  }

  /** @param {View} view */
  #keep(view) {
    const { moves, undone } = this.session;
    const stepper = this.stepper;
    const line = this.settings.lines?.indexOf(stepper?.steps ?? []) ?? -1;
    const watching = stepper ? { line, step: stepper.index } : undefined;
    const cache = { of: this.#build, view };
    this.#bookmark.keep({ moves, undone, shown: this.wasShown, watching, cache });
  }

  /** @param {Step[]} steps */
  #watch(steps) {
    this.stepper?.stop();
    this.wasShown = true;
    return (this.stepper = new Stepper(
      this.session,
      steps,
      this.element.dataset.kind === "dealing",
    ));
  }

  /**
   * The reader plays on from whatever the board shows.
   * @param {() => unknown} gesture
   */
  #takeOver(gesture) {
    this.stepper?.stop();
    this.stepper = null;
    const answered = gesture();
    drawControls(this);
    return answered;
  }

  #reset() {
    if (this.isPlayable) this.#takeOver(() => this.session.goTo([]));
    else void this.stepper?.restart();
  }

  async #hint() {
    const { hint } = this.settings;
    if (hint) return this.status.tell(hint);
    if (!all(this.element, '[data-do="hint"]').length) return;
    await this.session.settled;
    await showHint(this, this.#moment.signal);
  }

  /** @param {import("../session/session.js").Change} change */
  #changed(change) {
    const { kind, view, action } = change;
    this.#moment.abort();
    this.#moment = new AbortController();
    const { moves } = this.session;
    const isNewlySolved = view.solved && !("solved" in this.element.dataset);
    // A first move by hand starts a try of the reader's own, however the board got back there.
    if (kind === "move" && moves.length === 1 && !this.stepper) this.wasShown = false;
    this.table.draw(view, { action, motion: kind === "resume" ? "none" : "move" });
    this.#keep(view);
    set(this.element, { "data-moved": moves.length > 0, "data-solved": view.solved });
    drawLinks(this);
    drawControls(this);
    const hasSpoken = drawMessage(this, view, { isUndo: kind === "undo", isNewlySolved }) || followHint(this.session, change);
    const hasStrayed = !this.stepper && !view.solved && !this.#onSolution();
    if (this.settings.watch && hasStrayed && !hasSpoken) void this.#checkReach();
    if (isNewlySolved && !this.wasShown && kind !== "resume") {
      const detail = { moves: moves.length, par: this.settings.par };
      this.element.dispatchEvent(new CustomEvent("klondike-solved", { bubbles: true, detail }));
    }
  }

  #onSolution() {
    const solution = this.settings.solution?.flatMap(([moves]) => moves) ?? [];
    return this.session.moves.every((move, index) => move === solution[index]);
  }

  async #checkReach() {
    const { signal } = this.#moment;
    const { replies, moves } = this.session;
    // This is only a courtesy, so a failure to find out is not worth a message.
    const reply = await replies.ask(moves, "reach", signal).catch(() => null);
    if (reply?.obstacle && !signal.aborted) {
      this.status.tell(sentences(reply.obstacle, say("Undo, and try another way.")), "warn");
    }
  }
}
