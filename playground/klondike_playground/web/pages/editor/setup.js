// Setting a position up: a cursor, and the card that each tap, drag or key puts there.

import { Buttons } from "../../board/buttons.js";
import { one } from "../../shared/dom.js";
import { say, sayCount, sentences } from "../../shared/messages.js";
import { label } from "../../board/names.js";
import { engine } from "../../worker/client.js";
import * as drafts from "./draft.js";
import { drawDraft, drawPileRow } from "./draft-table.js";
import { followDrags } from "./dragging.js";
import { drawTitle, invitation, pileName, whereItLies } from "./words.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Place} Place */

const { UNKNOWN, FOUNDATIONS, PILES } = drafts;

export class Setup {
  /** What the engine found wrong with `#checked`, the last draft that it was asked about. */
  #faults = /** @type {import("../../shared/protocol.js").DraftFault[]} */ ([]);
  #checked = "";
  /** The cards picked since the player last moved the cursor, which has gone on by itself. */
  #picked = /** @type {string[]} */ ([]);
  /** Whether the player put the cursor where it is. */
  #isAimed = false;
  #checking = new AbortController();
  #page;
  #buttons;

  /**
   * @param {import("./editor-page.js").EditorPage} page
   * @param {AbortSignal} signal aborted when Play along takes the table
   */
  constructor(page, signal) {
    this.#page = page;
    const { board, table } = page;
    this.#buttons = new Buttons(
      board,
      {
        fewer: () => this.#resize(-1),
        extra: () => this.#resize(1),
        unknown: () => this.#leaveUnknown(),
        remove: () => this.#removeLatest(),
      },
      signal,
    );
    table.addEventListener("click", (event) => this.#tapped(event), { signal });
    const row = one(board, ".kd-pile-row");
    row.addEventListener(
      "click",
      ({ target }) => {
        const at = Object(target).closest("[data-at]")?.dataset.at;
        if (at) this.#goTo({ pile: this.#cursor.pile, at: Number(at) });
      },
      { signal },
    );
    followDrags(board, (drop) => this.#dropped(drop), signal);
    signal.addEventListener("abort", () => this.#checking.abort());
  }

  get #draft() {
    return this.#page.now.draft;
  }

  /** The cursor, which stands no further than just past the end of its pile. */
  get #cursor() {
    const { pile, at } = this.#page.now.cursor;
    return { pile, at: Math.min(at, drafts.cardsIn(this.#draft, pile).length) };
  }

  get #mayBeUnknown() {
    const { pile, at } = this.#cursor;
    const column = drafts.columnOf(this.#draft, pile);
    return column ? at < column.hidden.length : !FOUNDATIONS.includes(pile);
  }

  /**
   * @param {string} [told] what has just happened
   * @param {import("../../shared/types.js").Tone} [tone]
   */
  show(told = "", tone = "plain") {
    const isChecked = this.#checked === JSON.stringify(this.#draft);
    this.#draw();
    const used = drafts.placesOf(this.#draft);
    this.#page.palette.offer(used, (card) => this.#put(card, this.#cursor));
    this.#buttons.update("unknown", { usable: this.#mayBeUnknown });
    const hasPicked = this.#picked.some((card) => used.has(card));
    this.#buttons.update("remove", { usable: hasPicked || drafts.cardsIn(this.#draft, this.#cursor.pile).length > 0 });
    this.#buttons.update("fewer", { usable: drafts.countOf(this.#draft, this.#cursor.pile) > 0 });
    const fault = isChecked && tone === "plain" && this.#faultAtCursor();
    const text = tone === "plain" ? sentences(told, invitation(this.#draft, this.#cursor)) : told;
    this.#page.status.tell(fault || text, fault ? "warn" : tone);
    if (!isChecked) void this.#check();
  }

  /** The draft, if it is a position. If it is not, the cursor goes to what is wrong. */
  async position() {
    const draft = this.#draft;
    const [blank] = drafts.blanksOf(draft);
    const [fault] = blank ? [] : (await this.#page.ask({ do: "check", draft }, this.#page.moment)).faults;
    const place = blank ?? fault;
    if (!place) return draft;
    this.#page.moveCursor({ pile: place.pile, at: place.at });
    const missing = sentences(say("A face-up card is still to be named."), invitation(draft, place));
    this.#page.status.tell(fault?.reason ?? missing, "warn");
    return undefined;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key is ours
   */
  takes({ key, target }) {
    const { pile, at } = this.#cursor;
    const isInRow = Object(target).closest?.(".kd-pile-row");
    const step = /Left|Up/.test(key) ? -1 : 1;
    if (/^Arrow(Up|Down)$/.test(key) || (isInRow && key.startsWith("Arrow"))) {
      const last = drafts.cardsIn(this.#draft, pile).length;
      const end = drafts.isBlank(this.#draft, { pile, at: last - 1 }) ? last - 1 : last;
      this.#goTo({ pile, at: Math.max(0, Math.min(end, at + step)) });
    } else if (key.startsWith("Arrow")) {
      const next = PILES[(PILES.indexOf(pile) + step + PILES.length) % PILES.length];
      this.#goTo(drafts.openPlace(this.#draft, next));
    } else if (key === "+" || key === "=" || key === "-") this.#resize(key === "-" ? -1 : 1);
    else if (key.toLowerCase() === "x") this.#leaveUnknown();
    else if (key === "Backspace" || key === "Delete") this.#removeLatest();
    else return false;
    return true;
  }

  #draw() {
    const { board, table } = this.#page;
    const isChecked = this.#checked === JSON.stringify(this.#draft);
    // Until the engine answers, a fault stays only on a card that still lies where it did.
    const before = isChecked || !this.#checked ? this.#draft : JSON.parse(this.#checked);
    const faults = this.#faults.filter(
      ({ pile, at }) => drafts.cardsIn(before, pile)[at] === drafts.cardsIn(this.#draft, pile)[at],
    );
    drawDraft(table, this.#draft, this.#cursor, faults);
    drawPileRow(board, this.#draft, this.#cursor, faults);
  }

  #faultAtCursor() {
    const { pile, at } = this.#cursor;
    const inPile = this.#faults.filter((fault) => fault.pile === pile);
    return (inPile.find((fault) => fault.at === at) ?? inPile[0])?.reason;
  }

  async #check() {
    this.#checking.abort();
    const { signal } = (this.#checking = new AbortController());
    const draft = this.#draft;
    const reply = await engine.ask({ do: "check", draft }, { signal }).catch(() => null);
    if (!reply || signal.aborted || JSON.stringify(draft) !== JSON.stringify(this.#draft)) return;
    const old = this.#faults.map(({ reason }) => reason);
    [this.#faults, this.#checked] = [reply.faults, JSON.stringify(draft)];
    if (!old.length && !reply.faults.length) return;
    this.#draw();
    const fault = reply.faults.find(({ reason }) => !old.includes(reason))?.reason ?? this.#faultAtCursor();
    if (fault) this.#page.status.tell(fault, "warn");
  }

  /** @param {MouseEvent} event */
  #tapped({ target }) {
    const pile = Object(target).closest("[data-pile]")?.dataset.pile;
    const at = Object(target).closest("[data-at]")?.dataset.at;
    if (!pile) return;
    const open = drafts.openPlace(this.#draft, pile);
    // A face-down card is too thin to aim at, so a tap on one chooses its column, and then it.
    const isExact = at && (pile === this.#cursor.pile || !Object(target).matches(".kd-back"));
    this.#goTo(isExact ? { pile, at: Number(at) } : open);
  }

  /** @param {Place} place */
  #goTo(place) {
    [this.#picked, this.#isAimed] = [[], true];
    this.#page.moveCursor(place);
  }

  /**
   * @param {string} card
   * @param {Place} place
   */
  #put(card, place) {
    const before = this.#draft;
    const isUp = FOUNDATIONS.includes(place.pile);
    const lies = drafts.placesOf(before).get(card);
    if (lies && !(isUp && FOUNDATIONS.includes(lies.pile))) {
      const text = sentences(whereItLies(card, lies.pile), say("Remove it there to use it here."));
      const isHere = lies.pile === place.pile && lies.at === place.at;
      return this.#page.status.tell(isHere ? whereItLies(card, lies.pile) : text, "warn");
    }
    const pile = isUp ? `F${card[1]}` : place.pile;
    const draft = drafts.withCard(before, place, card);
    const cursor = drafts.placeAfter(draft, { pile, at: place.at });
    const old = isUp ? undefined : drafts.cardsIn(before, pile)[place.at];
    const moves = drafts.renamed(this.#page.now.moves, old ? { [old]: card } : {});
    const isDealt = drafts.isDeal(draft) && drafts.blanksOf(before).length && !drafts.blanksOf(draft).length;
    [this.#picked, this.#isAimed] = [isUp ? [] : [...this.#picked, card], false];
    this.#page.change({ draft, cursor, moves }, whereItLies(card, pile));
    if (isDealt) {
      const rules = drawTitle(draft);
      this.#page.status.tell(say("The deal is ready. If it is {rules}, press Play along.", { rules }), "good");
    }
  }

  #leaveUnknown() {
    if (!this.#mayBeUnknown) return;
    const draft = drafts.withCard(this.#draft, this.#cursor, UNKNOWN);
    const cursor = drafts.placeAfter(draft, this.#cursor);
    this.#isAimed = false;
    this.#page.change({ draft, cursor }, say("That card stays unknown."));
  }

  /** Take back the card last picked or, if there is none, the one at the cursor. */
  #removeLatest() {
    const places = drafts.placesOf(this.#draft);
    const picked = this.#picked.flatMap((card) => places.get(card) ?? []).at(-1);
    const cards = drafts.cardsIn(this.#draft, this.#cursor.pile);
    const place = picked ?? { ...this.#cursor, at: Math.min(this.#cursor.at, cards.length - 1) };
    const card = drafts.cardsIn(this.#draft, place.pile)[place.at];
    // Removing an unnamed card may empty its column, which nobody means without pointing at it.
    if (card && (card !== UNKNOWN || this.#isAimed)) this.#remove(place);
    else this.#page.status.tell(say("Tap the card to remove first."), "warn");
  }

  /** @param {Place} place */
  #remove(place) {
    const { pile } = place;
    const card = drafts.cardsIn(this.#draft, pile)[place.at];
    const draft = drafts.withoutCard(this.#draft, place);
    if (card !== UNKNOWN) this.#isAimed = false;
    const isKept = card !== UNKNOWN && drafts.cardsIn(draft, pile)[place.at] === UNKNOWN && pile !== "waste";
    const cursor = isKept ? place : drafts.openPlace(draft, pile);
    const told = card === UNKNOWN ? this.#described(draft) : say("The {card} is removed.", { card: label(card) });
    this.#page.change({ draft, cursor }, told);
  }

  /** @param {1 | -1} step */
  #resize(step) {
    const { pile } = this.#cursor;
    const draft = drafts.resized(this.#draft, pile, step);
    this.#picked = [];
    if (drafts.countOf(draft, pile) !== drafts.countOf(this.#draft, pile)) {
      this.#page.change({ draft, cursor: drafts.openPlace(draft, pile) }, this.#described(draft));
    } else if (step > 0) {
      const isFull = FOUNDATIONS.includes(pile);
      const text = isFull ? say("This foundation is full.") : say("All 52 cards have a place. Take one from another pile first.");
      this.#page.status.tell(text, "warn");
    }
  }

  /**
   * What a change of size has led to. The stock and the waste share the rest of the pack.
   * @param {Draft} draft
   */
  #described(draft) {
    const { pile } = this.#cursor;
    if (pile !== "stock" && pile !== "waste") return say("{pile}.", { pile: pileName(draft, pile) });
    const waste = draft.waste.length;
    return sayCount(
      "{count} card is in the stock, and {waste} in the waste.",
      "{count} cards are in the stock, and {waste} in the waste.",
      draft.stock.length,
      { waste },
    );
  }

  /** @param {import("./dragging.js").Drop} drop */
  #dropped({ card, from, to }) {
    this.#picked = [];
    if (!to) return from && this.#remove(from);
    if (!from) return this.#put(card, drafts.openPlace(this.#draft, to));
    const draft = drafts.moved(this.#draft, from, to);
    const pile = FOUNDATIONS.includes(to) ? `F${card[1]}` : to;
    this.#page.change({ draft, cursor: drafts.openPlace(draft, pile) }, whereItLies(card, pile));
  }
}
