// Setting a position up: a cursor, and the card that each tap, drag or key puts there.

import { say, sentences } from "../../shared/messages.js";
import { label } from "../../board/names.js";
import { engine } from "../../worker/client.js";
import * as drafts from "./draft.js";
import { followDrags } from "./dragging.js";
import { drawPileControls } from "./view/pile-controls.js";
import { drawDraft } from "./view/table.js";
import { drawTitle, invitation, newSize, whereItLies } from "./view/words.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Place} Place */

const { UNKNOWN, FOUNDATIONS, PILES } = drafts;

export class Setup {
  /** What the engine found wrong with `#checked`, the last draft that it was asked about. */
  #faults = /** @type {import("../../shared/protocol.js").DraftFault[]} */ ([]);
  #checked = /** @type {Draft | null} */ (null);
  /** The cards picked since the player last moved the cursor, which has gone on by itself. */
  #picked = /** @type {string[]} */ ([]);
  /** Whether the player put the cursor where it is. */
  #isAimed = false;
  #checking = new AbortController();
  #page;

  /**
   * @param {import("./editor-page.js").EditorPage} page
   * @param {AbortSignal} signal aborted when Play along takes the table
   */
  constructor(page, signal) {
    this.#page = page;
    page.table.addEventListener("click", (event) => this.#tapped(event), { signal });
    followDrags(page.board, (drop) => this.#dropped(drop), signal);
    signal.addEventListener("abort", () => this.#checking.abort());
  }

  get draft() {
    return this.#page.now.draft;
  }

  /** The cursor, which stands no further than just past the end of its pile. */
  get cursor() {
    const { pile, at } = this.#page.now.cursor;
    return { pile, at: Math.min(at, drafts.cardsIn(this.draft, pile).length) };
  }

  get mayBeUnknown() {
    const { pile, at } = this.cursor;
    const column = drafts.columnOf(this.draft, pile);
    return column ? at < column.hidden.length : !FOUNDATIONS.includes(pile);
  }

  /** Until the engine answers, a fault stays only on a card that still lies where it did. */
  get faults() {
    const before = this.#checked;
    return this.#faults.filter(({ pile, at }) => before && drafts.cardsIn(before, pile)[at] === drafts.cardsIn(this.draft, pile)[at]);
  }

  /** The place of the card last picked or, if there is none, of the one at the cursor. */
  get toRemove() {
    const places = drafts.placesOf(this.draft);
    const { pile, at } = this.cursor;
    const picked = this.#picked.flatMap((card) => places.get(card) ?? []).at(-1);
    return picked ?? { pile, at: Math.min(at, drafts.cardsIn(this.draft, pile).length - 1) };
  }

  /**
   * @param {string} [told] what has just happened
   * @param {import("../../shared/types.js").Tone} [tone]
   */
  show(told = "", tone = "plain") {
    const isChecked = isSame(this.#checked, this.draft);
    this.#draw();
    this.#page.palette.offer(drafts.placesOf(this.draft), (card) => this.#put(card, this.cursor));
    const fault = isChecked && tone === "plain" && this.#faultAtCursor();
    const text = tone === "plain" ? sentences(told, invitation(this.draft, this.cursor)) : told;
    this.#page.status.tell(fault || text, fault ? "warn" : tone);
    if (!isChecked) void this.#check();
  }

  /** The draft, if it is a position. If it is not, the cursor goes to what is wrong. */
  async position() {
    const draft = this.draft;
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
    const { pile, at } = this.cursor;
    const isInRow = Object(target).closest?.(".kd-pile-row");
    const step = /Left|Up/.test(key) ? -1 : 1;
    if (/^Arrow(Up|Down)$/.test(key) || (isInRow && key.startsWith("Arrow"))) {
      const last = drafts.cardsIn(this.draft, pile).length;
      const end = drafts.isBlank(this.draft, { pile, at: last - 1 }) ? last - 1 : last;
      this.goTo({ pile, at: Math.max(0, Math.min(end, at + step)) });
    } else if (key.startsWith("Arrow")) {
      const next = PILES[(PILES.indexOf(pile) + step + PILES.length) % PILES.length];
      this.goTo(drafts.openPlace(this.draft, next));
    } else if (key === "+" || key === "=" || key === "-") this.resize(key === "-" ? -1 : 1);
    else if (key.toLowerCase() === "x") this.leaveUnknown();
    else if (key === "Backspace" || key === "Delete") this.remove();
    else return false;
    return true;
  }

  #draw() {
    drawDraft(this.#page.table, this);
    drawPileControls(this.#page, this);
  }

  #faultAtCursor() {
    const { pile, at } = this.cursor;
    const inPile = this.#faults.filter((fault) => fault.pile === pile);
    return (inPile.find((fault) => fault.at === at) ?? inPile[0])?.reason;
  }

  async #check() {
    this.#checking.abort();
    const { signal } = (this.#checking = new AbortController());
    const draft = this.draft;
    const reply = await engine.ask({ do: "check", draft }, { signal }).catch(() => null);
    if (!reply || signal.aborted || !isSame(draft, this.draft)) return;
    const old = this.#faults.map(({ reason }) => reason);
    [this.#faults, this.#checked] = [reply.faults, draft];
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
    const open = drafts.openPlace(this.draft, pile);
    // A face-down card is too thin to aim at, so a tap on one chooses its column, and then it.
    const isExact = at && (pile === this.cursor.pile || !Object(target).matches(".kd-back"));
    this.goTo(isExact ? { pile, at: Number(at) } : open);
  }

  /** @param {Place} place */
  goTo(place) {
    [this.#picked, this.#isAimed] = [[], true];
    this.#page.moveCursor(place);
  }

  /**
   * @param {string} card
   * @param {Place} place
   */
  #put(card, place) {
    const before = this.draft;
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

  leaveUnknown() {
    if (!this.mayBeUnknown) return;
    const draft = drafts.withCard(this.draft, this.cursor, UNKNOWN);
    const cursor = drafts.placeAfter(draft, this.cursor);
    this.#isAimed = false;
    this.#page.change({ draft, cursor }, say("That card stays unknown."));
  }

  remove() {
    const place = this.toRemove;
    const card = drafts.cardsIn(this.draft, place.pile)[place.at];
    // Removing an unnamed card may empty its column, which nobody means without pointing at it.
    if (card && (card !== UNKNOWN || this.#isAimed)) this.#removeAt(place);
    else this.#page.status.tell(say("Tap the card to remove first."), "warn");
  }

  /** @param {Place} place */
  #removeAt(place) {
    const { pile } = place;
    const card = drafts.cardsIn(this.draft, pile)[place.at];
    const draft = drafts.withoutCard(this.draft, place);
    if (card !== UNKNOWN) this.#isAimed = false;
    const isKept = card !== UNKNOWN && drafts.cardsIn(draft, pile)[place.at] === UNKNOWN && pile !== "waste";
    const cursor = isKept ? place : drafts.openPlace(draft, pile);
    const told = card === UNKNOWN ? newSize(draft, pile) : say("The {card} is removed.", { card: label(card) });
    this.#page.change({ draft, cursor }, told);
  }

  /** @param {1 | -1} step */
  resize(step) {
    const { pile } = this.cursor;
    const draft = drafts.resized(this.draft, pile, step);
    this.#picked = [];
    if (drafts.countOf(draft, pile) !== drafts.countOf(this.draft, pile)) {
      this.#page.change({ draft, cursor: drafts.openPlace(draft, pile) }, newSize(draft, pile));
    } else if (step > 0) {
      const isFull = FOUNDATIONS.includes(pile);
      const text = isFull ? say("This foundation is full.") : say("All 52 cards have a place. Take one from another pile first.");
      this.#page.status.tell(text, "warn");
    }
  }

  /** @param {import("./dragging.js").Drop} drop */
  #dropped({ card, from, to }) {
    this.#picked = [];
    if (!to) return from && this.#removeAt(from);
    if (!from) return this.#put(card, drafts.openPlace(this.draft, to));
    const draft = drafts.moved(this.draft, from, to);
    const pile = FOUNDATIONS.includes(to) ? `F${card[1]}` : to;
    this.#page.change({ draft, cursor: drafts.openPlace(draft, pile) }, whereItLies(card, pile));
  }
}

/** @type {(one: Draft | null, other: Draft) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
