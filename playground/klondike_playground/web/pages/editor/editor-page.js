// The editor's page: the work and its Undo, which of its two uses is on show, and the ways out.

import { Buttons } from "../../board/buttons.js";
import { one, set } from "../../shared/dom.js";
import { say, sentences } from "../../shared/messages.js";
import { Status } from "../../session/status.js";
import { amend, stepTo, travel, workStore } from "../../store/editor-work.js";
import { preferences } from "../../store/settings.js";
import { engine } from "../../worker/client.js";
import { ALONG, dropLink, linkRequest, pageSettings, SOLVE, visit } from "../../game/arrival.js";
import { mountMenus } from "../../game/menus.js";
import { Offers } from "../../game/offers.js";
import { Along } from "./along.js";
import { blanksOf, hasUnknown, isGame, newDraft, openPlace, PILES, placesOf } from "./draft.js";
import { Palette } from "./palette.js";
import { RulesForm } from "./rules-form.js";
import { Setup } from "./setup.js";
import { showExport, showHelp, showNew, showRules } from "./view/dialogs.js";
import { drawFrame } from "./view/frame.js";
import { clearTable } from "./view/table.js";

/** @typedef {import("../../store/editor-work.js").Moment} Moment */
/** @typedef {import("./draft.js").Draft} Draft */

const PATIENCE_MS = 300;
/** Keys that the theme would take, to leave the page or open its search. */
const THEME_KEYS = /^[np,.sf/]$/;

/** @type {import("../../shared/types.js").Mount} */
export function mount(board, signal) {
  void new EditorPage(board, signal).arrive();
}

export class EditorPage {
  /** @type {Moment} */
  now;
  /** @type {Setup | Along | undefined} */
  #mode;
  #modeLife = new AbortController();
  #moment = new AbortController();
  #signal;

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.board = board;
    this.#signal = signal;
    const { links, variants } = pageSettings(board);
    this.table = one(board, ".kd-table");
    this.status = new Status(board, links, signal);
    this.offers = new Offers(board);
    this.palette = new Palette(board, signal);
    const draw = Number(preferences().draw);
    const passes = variants.find((each) => each.isMode && each.draw === draw)?.passes ?? null;
    this.now = startOf(newDraft({ draw, passes }, "deal"));
    const along = () => (this.#mode instanceof Along ? this.#mode : undefined);
    const setup = () => (this.#mode instanceof Setup ? this.#mode : undefined);
    this.buttons = new Buttons(
      board,
      {
        new: () => showNew((shape) => this.change(startOf(newDraft(this.now.draft, shape))), signal),
        undo: () => this.travel("past"),
        redo: () => this.travel("future"),
        rules: () => showRules(new RulesForm(this, variants), signal),
        along: () => this.#withGame(() => this.change({ along: true })),
        fewer: () => setup()?.resize(-1),
        extra: () => setup()?.resize(1),
        unknown: () => setup()?.leaveUnknown(),
        remove: () => setup()?.remove(),
        hint: () => along()?.hint(),
        correct: () => along()?.correct(),
        edit: () => this.#withPosition((draft) => this.change(startOf(draft))),
        start: () => this.change({ along: false }, say("Play along will keep the moves that still hold.")),
        solve: () => this.#solve(),
        analyse: () =>
          this.#withGame((draft) =>
            hasUnknown(draft) ? this.#solve() : this.#leave(draft, links.analyse, "query"),
          ),
        play: () => this.#withGame((draft) => this.#leave(draft, links.play, "filled")),
        export: () =>
          this.#withPosition(async (draft) =>
            showExport(await this.ask({ do: "export", draft }, this.moment), signal),
          ),
        help: () => showHelp(signal),
      },
      signal,
    );
    mountMenus(board, signal);
    // Before the table's own listener: while a card is wanted, 9 and H are its name.
    document.addEventListener("keydown", (event) => this.#typed(event), { signal, capture: true });
    document.addEventListener("keydown", (event) => this.#key(event), { signal });
    workStore.watch(() => this.#take(workStore.read()), signal);
    signal.addEventListener("abort", () => {
      this.#modeLife.abort();
      this.#moment.abort();
    });
  }

  /** Aborted at the next change, so that a late answer is dropped. */
  get moment() {
    return this.#moment.signal;
  }

  /** Show the saved work, and then whatever the link gives. */
  async arrive() {
    const link = linkRequest(location.search);
    const seen = new URLSearchParams(location.search).get("seen");
    const { hash } = location;
    const news = workStore.inspect();
    const work = workStore.read();
    if (!link) return this.#take(work, news, news ? "warn" : "plain");
    // The saved work is not laid out if a link is about to replace it.
    this.now = work.now ?? this.now;
    this.status.tell(say("Laying out the cards…"), "wait");
    const own = { draft: this.now.draft, moves: this.now.along ? this.now.moves : "" };
    const piles = seen === null ? {} : { seen: seen === "all" ? PILES : seen.split(","), own };
    try {
      const { draft, moves, hidden, whole } = await this.ask({ ...link, do: "edit", ...piles }, this.moment);
      const back = placesOf(this.now.draft).size > 0 && say("Undo brings back what was here.");
      const along = moves !== "" || (isGame(draft) && [ALONG, SOLVE].includes(hash));
      const isReady = !along && isGame(draft);
      const isFromPlay = along && hash === ALONG && hasUnknown(draft);
      const told = sentences(
        news,
        hidden,
        isReady && say("Press Play along, or change any card."),
        isFromPlay && say("Some cards are unknown, so this is Play along. To play with them shuffled, choose Play under More."),
        back,
      );
      this.record({ ...startOf(draft), moves, along });
      this.#show(told, isReady ? "good" : "plain");
      if (hash === SOLVE && along) void this.#solve();
      if (whole && !along) this.offers.show([[say("Show the hidden cards"), () => this.change(startOf(whole))]]);
    } catch (error) {
      const fault = sentences(say("This link cannot be opened."), Object(error).message);
      if (!this.#mode && !this.#signal.aborted) this.#take(work, fault, "warn");
    }
    if (!this.#signal.aborted) dropLink("seen");
  }

  /**
   * Make a change that Undo can take back, and show it.
   * @param {Partial<Moment>} changes
   * @param {string} [told]
   */
  change(changes, told) {
    this.record(changes);
    this.#show(told);
  }

  /**
   * Like `change`, for a caller that shows it.
   * @param {Partial<Moment>} changes
   */
  record(changes) {
    const next = { ...this.now, ...changes };
    const [before, after] = [this.now, next].map((each) => JSON.stringify({ ...each, cursor: 0 }));
    this.#adopt(before === after ? amend(next) : stepTo(this.now, next));
  }

  /**
   * This is no step for Undo.
   * @param {import("./draft.js").Place} cursor
   */
  moveCursor(cursor) {
    amend((this.now = { ...this.now, cursor }));
    this.#show();
  }

  /** @param {"past" | "future"} side */
  travel(side) {
    if (!workStore.read()[side].length) return;
    this.#take(travel(this.now, side), side === "past" ? say("Undone.") : "");
  }

  /**
   * Ask the engine, and say so if it keeps the player waiting.
   * @template {import("../../shared/protocol.js").Request} Asked
   * @param {Asked} request
   * @param {AbortSignal} signal
   */
  async ask(request, signal) {
    const timer = setTimeout(() => {
      if (engine.state !== "ready") this.status.tell(say("The game is still loading…"), "wait");
    }, PATIENCE_MS);
    try {
      return await engine.ask(request, { signal });
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.status.waiting(false);
    }
  }

  /**
   * @param {import("../../store/editor-work.js").Work} work
   * @param {string} [told]
   * @param {import("../../shared/types.js").Tone} [tone]
   */
  #take(work, told, tone) {
    this.#adopt(work);
    this.#show(told, tone);
  }

  /** @param {import("../../store/editor-work.js").Work} work */
  #adopt(work) {
    this.#moment.abort();
    this.#moment = new AbortController();
    if (!this.now.along) this.offers.show();
    this.now = work.now ?? this.now;
    drawFrame(this, work);
  }

  /**
   * @param {string} [told]
   * @param {import("../../shared/types.js").Tone} [tone]
   */
  #show(told, tone) {
    const { along } = this.now;
    if (!this.#mode || along !== this.#mode instanceof Along) {
      const hadFocus = this.board.contains(document.activeElement);
      this.#modeLife.abort();
      const { signal } = (this.#modeLife = new AbortController());
      clearTable(this.table);
      set(this.board, { "data-along": along, "data-status": "playing" });
      this.buttons.update("solve", { usable: true });
      this.#mode = along ? new Along(this, signal) : new Setup(this, signal);
      // The button that was pressed may belong to the other use.
      if (hadFocus) this.table.focus({ preventScroll: true });
    }
    this.#mode.show(told, tone);
  }

  /**
   * Do something with the position on the table, once it is known to be one.
   * @param {(draft: Draft) => unknown} use
   */
  async #withPosition(use) {
    try {
      const draft = await this.#mode?.position();
      if (draft) await use(draft);
    } catch (error) {
      if (Object(error).name !== "AbortError") this.status.tell(Object(error).message, "warn");
    }
  }

  /** @param {(draft: Draft) => unknown} use */
  #withGame(use) {
    const partOfPack = say("A game needs all 52 cards. Put the rest of the pack in the stock, under Rules.");
    return this.#withPosition((draft) =>
      draft.rest === "out" ? this.status.tell(partOfPack, "warn") : use(draft),
    );
  }

  /**
   * @param {Draft} draft
   * @param {string} page
   * @param {"query" | "filled"} kind
   */
  async #leave(draft, page, kind) {
    visit(`${page}?${(await this.ask({ do: "export", draft }, this.moment))[kind]}`);
  }

  /** The answer is given in Play along, where its moves can be made. */
  #solve() {
    return this.#withGame(() => {
      if (!this.now.along) this.change({ along: true });
      return this.#mode instanceof Along && this.#mode.solve();
    });
  }

  /** @param {KeyboardEvent} event */
  #isOurs({ target, altKey }) {
    return !altKey && (target === document.body || (target instanceof Node && this.board.contains(target)));
  }

  /** @param {KeyboardEvent} event */
  #typed(event) {
    const { key, ctrlKey, metaKey, repeat } = event;
    if (!this.#isOurs(event) || ctrlKey || metaKey || repeat || !this.palette.takes(key)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!this.#isOurs(event)) return;
    const key = event.key.toLowerCase();
    const isControl = event.ctrlKey || event.metaKey;
    if (key === (isControl ? "z" : "u")) this.travel(isControl && event.shiftKey ? "future" : "past");
    else if (key === (isControl ? "y" : "r")) this.travel("future");
    else if (isControl) return;
    else if (key === "?") showHelp(this.#signal);
    else if (!this.#mode?.takes(event) && !THEME_KEYS.test(key)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * A draft with no moves, and the cursor where a card is most likely wanted.
 * @param {Draft} draft
 * @returns {Moment}
 */
function startOf(draft) {
  return { draft, cursor: blanksOf(draft)[0] ?? openPlace(draft, "1"), moves: "", along: false };
}
