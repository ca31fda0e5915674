// A board in a page of prose: a task, a line to step through, or a game to play.

import { Buttons } from "../board/buttons.js";
import { say, sayCount, sentences } from "../shared/messages.js";
import { showHint } from "../session/hint.js";
import { all, set, settingsOf } from "../shared/dom.js";
import { Replies } from "../session/replies.js";
import { Session } from "../session/session.js";
import { Status } from "../session/status.js";
import { Table } from "../board/table.js";
import { Bookmark } from "../store/kept-boards.js";
import { preferences } from "../store/settings.js";
import { Stepper } from "../session/stepper.js";

/** @typedef {import("../shared/types.js").Step} Step */
/** @typedef {import("../shared/protocol.js").View} View */

export class InlineBoard {
  /** The line on show. While there is one, the reader is watching, not playing. */
  #stepper = /** @type {Stepper | null} */ (null);
  /** Whether any of the moves on the board were played for the reader. */
  #shown = false;
  /** Aborted at each change, to drop answers about an earlier position. */
  #moment = new AbortController();
  #board;
  #settings;
  #playable;
  #status;
  #table;
  #session;
  #buttons;
  #bookmark;

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.#board = board;
    const settings = (this.#settings = settingsOf(board));
    const replies = new Replies(settings.lesson, settings.replies);
    this.#playable = ["task", "play"].includes(board.dataset.kind ?? "");
    replies.prebuiltOnly = !this.#playable;
    const status = (this.#status = new Status(board, settings.links, signal));
    const session = (this.#session = new Session(
      replies,
      {
        changed: (change) => this.#changed(change),
        refused: (action, refusal) => {
          this.#table.refuse(action);
          status.refuse(refusal);
        },
        waiting: (waiting) => {
          status.waiting(waiting);
          this.#updateButtons(waiting);
        },
        failed: (message, action) => {
          if (action) this.#table.refuse(action);
          status.tell(message, "warn");
          this.#stepper?.fallBack();
          this.#updateButtons();
        },
      },
      signal,
    ));
    const commands = {
      undo: () => this.#takeOver(() => session.undo()),
      redo: () => this.#takeOver(() => session.redo()),
      hint: () => this.#hint(),
    };
    this.#table = new Table(
      board,
      {
        act: (action) => this.#takeOver(() => session.act(action)),
        command: (command) => commands[command](),
        tell: (text) => status.tell(text),
      },
      signal,
    );
    this.#buttons = new Buttons(
      board,
      {
        ...commands,
        reset: () => this.#reset(),
        finish: () => this.#takeOver(() => session.finish()),
        solution: () => this.#watch(settings.solution ?? []).play(),
        line: (index) => this.#watch(settings.lines?.[Number(index)] ?? []).next(),
        back: () => this.#stepper?.back(),
        next: () => this.#stepper?.next(),
        run: () => {
          if (this.#stepper?.playing) this.#stepper.stop();
          else void this.#stepper?.play();
          this.#updateButtons();
        },
      },
      signal,
    );
    if (!this.#playable) this.#watch(settings.lines?.[0] ?? []);
    this.#updateButtons();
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
      this.#stepper?.stop();
      this.#moment.abort();
    });
  }

  /** @param {import("../store/kept-boards.js").KeptBoard} kept */
  #restore({ moves, undone, shown, watching, cache }) {
    const { solution, lines } = this.#settings;
    const steps = watching && (watching.line < 0 ? solution : lines?.[watching.line]);
    const stepper = steps && this.#watch(steps);
    if (stepper) stepper.index = Math.min(watching.step, steps.length);
    this.#shown = shown;
    if (cache && cache.of === this.#build) this.#session.resume(moves, undone, cache.view);
    else if (!stepper) void this.#session.goTo(moves, undone);
    // The page may have been left in the middle of a step.
    if (stepper && !(this.#session.view && stepper.hasArrived)) void stepper.jump(stepper.index);
  }

  /** Changes whenever the board does, or the engine's answers to it. */
  get #build() {
    return this.#settings.replies?.split("/").at(-1);
  }

  /** @param {View} view */
  #keep(view) {
    const { moves, undone } = this.#session;
    const stepper = this.#stepper;
    const line = this.#settings.lines?.indexOf(stepper?.steps ?? []) ?? -1;
    const watching = stepper ? { line, step: stepper.index } : undefined;
    const cache = { of: this.#build, view };
    this.#bookmark.keep({ moves, undone, shown: this.#shown, watching, cache });
  }

  /** @param {Step[]} steps */
  #watch(steps) {
    this.#stepper?.stop();
    this.#shown = true;
    return (this.#stepper = new Stepper(
      this.#session,
      steps,
      this.#board.dataset.kind === "dealing",
    ));
  }

  /**
   * The reader plays on from whatever the board shows.
   * @param {() => unknown} gesture
   */
  #takeOver(gesture) {
    this.#stepper?.stop();
    this.#stepper = null;
    const answered = gesture();
    this.#updateButtons();
    return answered;
  }

  #reset() {
    if (this.#playable) this.#takeOver(() => this.#session.goTo([]));
    else void this.#stepper?.restart();
  }

  async #hint() {
    const { hint } = this.#settings;
    if (hint) return this.#status.tell(hint);
    if (!all(this.#board, '[data-do="hint"]').length) return;
    await this.#session.settled;
    const board = { table: this.#table, status: this.#status, session: this.#session };
    await showHint(board, this.#moment.signal);
  }

  /** @param {import("../session/session.js").Change} change */
  #changed({ kind, view, action }) {
    this.#moment.abort();
    this.#moment = new AbortController();
    const { moves } = this.#session;
    const newlySolved = view.solved && !("solved" in this.#board.dataset);
    // A first move by hand starts a try of the reader's own, however the board got back there.
    if (kind === "move" && moves.length === 1 && !this.#stepper) this.#shown = false;
    this.#table.draw(view, { action, motion: kind === "resume" ? "none" : "move" });
    this.#keep(view);
    set(this.#board, { "data-moved": moves.length > 0, "data-solved": view.solved });
    // The steps of a deal are no moves.
    const links = this.#board.dataset.kind === "dealing" ? null : this.#board.parentElement;
    for (const link of links ? all(links, ".kd-carry-on, .kd-edit") : []) {
      const [start] = (link.getAttribute("href") ?? "").split("&moves=");
      set(link, { href: moves.length ? `${start}&moves=${moves.join()}` : start });
    }
    this.#updateButtons();
    this.#report(view, kind === "undo", newlySolved);
    if (newlySolved && !this.#shown && kind !== "resume") {
      const detail = { moves: moves.length, par: this.#settings.par };
      this.#board.dispatchEvent(new CustomEvent("klondike-solved", { bubbles: true, detail }));
    }
  }

  /**
   * @param {View} view
   * @param {boolean} undone
   * @param {boolean} newlySolved
   */
  #report(view, undone, newlySolved) {
    const status = this.#status;
    const told = undone ? say("Move undone.") : view.told;
    const note = this.#stepper?.note;
    if (note) status.tell(note, view.solved ? "good" : view.comment?.[0]);
    else if (newlySolved && this.#playable) status.tell(this.#praise(view), "good");
    else if (view.comment) status.tell(view.comment[1], view.comment[0]);
    else if (view.status === "won")
      status.tell(say("All 52 cards are home. The game is won!"), "good");
    else if (view.status === "stuck") {
      const text = sentences(told, say("The game is stuck: no move can make progress."));
      status.tell(text, "warn", status.link("rules", "#stuck", say("See the rule")));
    } else {
      status.tell(told, view.solved && this.#playable ? "good" : "plain");
      const strayed = !this.#stepper && !view.solved && !this.#onSolution();
      if (this.#settings.watch && strayed) void this.#checkReach();
    }
  }

  /** @param {View} view */
  #praise(view) {
    const { par, success } = this.#settings;
    const count = this.#session.moves.length;
    const point = success ?? view.comment?.[1] ?? view.told;
    if (this.#shown) return sentences(say("That meets the goal."), point);
    if (!par) return sentences(say("Well done!"), point);
    const score =
      count === par
        ? say("You matched par.")
        : sayCount(
            "That took {count} move; par is {par}.",
            "That took {count} moves; par is {par}.",
            count,
            { par },
          );
    return sentences(say("Well done!"), point, score);
  }

  #onSolution() {
    const solution = this.#settings.solution?.flatMap(([moves]) => moves) ?? [];
    return this.#session.moves.every((move, index) => move === solution[index]);
  }

  async #checkReach() {
    const { signal } = this.#moment;
    const { replies, moves } = this.#session;
    // This is only a courtesy, so a failure to find out is not worth a message.
    const reply = await replies.ask(moves, "reach", signal).catch(() => null);
    if (reply?.obstacle && !signal.aborted) {
      this.#status.tell(sentences(reply.obstacle, say("Undo, and try another way.")), "warn");
    }
  }

  /** @param {boolean} [waiting] whether a move is waiting, which Undo would take back */
  #updateButtons(waiting = false) {
    const buttons = this.#buttons;
    const stepper = this.#stepper;
    const { moves, view } = this.#session;
    const moved = moves.length > 0 || waiting;
    const stepping = stepper !== null && (!this.#playable || stepper.steps.length > 1);
    const [finish] = all(this.#board, '[data-do="finish"]');
    const canFinish = finish && !stepping && (view ? view.finish.length > 0 : !finish.hidden);
    buttons.update("undo", { usable: moved, shown: !stepping });
    buttons.update("reset", { usable: moved || (this.#playable && stepping) });
    buttons.update("hint", { shown: !stepping && !canFinish });
    buttons.update("solution", { shown: !stepping && !canFinish });
    buttons.update("finish", { shown: Boolean(canFinish) });
    buttons.update("back", { shown: stepping, usable: Boolean(stepper?.index) });
    buttons.update("next", { shown: stepping, usable: !stepper?.atEnd });
    buttons.update("run", {
      shown: stepping,
      text: stepper?.playing ? say("Pause") : say("Play all"),
    });
    this.#settings.lines?.forEach((steps, index) => {
      buttons.update(`line ${index}`, { pressed: steps === stepper?.steps });
    });
    buttons.facts({
      step: stepping
        ? say("{step} of {steps}", { step: stepper.index, steps: stepper.steps.length })
        : "",
      moves: say("Moves {number}", { number: moves.length }),
      ...(view && { passes: view.passes, score: say("Score {score}", { score: view.score }) }),
    });
  }
}
