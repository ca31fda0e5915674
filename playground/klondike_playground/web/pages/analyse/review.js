// The review of a whole game: its graph, its list of moves, and a remark on each marked move.

import { all, make, one, set } from "../../shared/dom.js";
import { say, sayCount, sentences } from "../../shared/messages.js";
import { html } from "lit-html";

import { draw } from "../../shared/view.js";
import { withNames } from "../../board/names.js";
import { button } from "../../game/dialog.js";
import { markMistake } from "../../game/mistake-mark.js";
import { ChanceGraph, SIGNS } from "./chance-graph.js";

/** @typedef {import("../../shared/protocol.js").NoteRecord} Note */
/** @typedef {{first: number, end: number, note?: Note}} Entry a move, or a run of taps */

export class Review {
  /** How many of the game's moves have been asked for. Quick taps may run ahead of the board. */
  #count;
  #board;
  #game;
  #annotation;
  #entries;
  #graph;
  #list;
  #parts;

  /**
   * @param {HTMLElement} board
   * @param {import("../../game/whole-game.js").WholeGame} game
   * @param {string[]} moves
   * @param {import("../../shared/protocol.js").ReviewReply} annotation
   * @param {() => void} close
   */
  constructor(board, game, moves, annotation, close) {
    this.#board = board;
    this.#game = game;
    this.moves = moves;
    this.#annotation = annotation;
    this.#count = moves.length;
    this.#entries = entriesOf(annotation);
    this.#graph = new ChanceGraph(annotation, (count) => this.goTo(count));
    this.#list = make("ol", { "aria-label": say("Moves") }, ...this.#entries.map((entry) => this.#item(entry)));
    const back = button("‹", () => this.#step(-1), { "aria-label": say("Previous move") });
    const next = button("›", () => this.#step(1), { "aria-label": say("Next move") });
    const title = make("p", { class: "kd-summary" }, annotation.summary);
    const ending = make("div", { class: "kd-buttons" }, button(say("Close the review"), close));
    this.#parts = [
      make("div", { class: "kd-scrubber kd-buttons" }, back, this.#graph.element, next),
      make("div", { class: "kd-review" }, title, this.#list, ending),
    ];
    const message = one(board, ".kd-message");
    message.before(this.#parts[0]);
    message.after(this.#parts[1]);
    set(board, { "data-reviewing": true });
  }

  remove() {
    for (const part of this.#parts) part.remove();
    set(this.#board, { "data-reviewing": false });
    markMistake(this.#game.table, null);
  }

  /** Show the game's end, and say how it went. */
  async begin() {
    await this.goTo(this.moves.length);
    const { notes } = this.#annotation;
    const faults = notes.filter(({ mark }) => mark !== "good").length;
    const marked = faults
      ? sayCount("{count} move is marked as costly.", "{count} moves are marked as costly.", faults)
      : say("No single move cost much.");
    this.#game.status.tell(sentences(marked, say("Drag along the graph to see any move.")));
  }

  /** @param {number} count of moves */
  goTo(count) {
    const { coach, session, offers } = this.#game;
    this.#count = count;
    coach.dismiss();
    offers.standing = null;
    return session.goTo(this.moves.slice(0, count), this.moves.slice(count));
  }

  /** Follow the table, on which the reader may also undo, or play moves of their own. */
  changed() {
    const { session, coach, offers, status, table } = this.#game;
    if (coach.isBusy) return;
    const { moves, view } = session;
    if (!moves.every((move, index) => move === this.moves[index])) {
      return offers.show([[say("Back to the review"), () => this.goTo(this.#count)]]);
    }
    const count = (this.#count = moves.length);
    const { notes, chances } = this.#annotation;
    const note = notes.find(({ index }) => index === count);
    this.#graph.show(count);
    this.#highlight(count, note);
    const onward = notes.find(({ index }) => index > count) ?? (note ? undefined : notes[0]);
    /** @type {import("../../game/offers.js").Offer[]} */
    const ways = note?.better.length ? [[say("Show better line"), () => this.#showBetter(note)]] : [];
    if (onward) {
      const label = onward.index > count ? say("Next mark") : say("First mark");
      ways.push([label, () => this.goTo(onward.index)]);
    }
    offers.show(ways);
    if (note) {
      const link = status.link("strategy", note.lesson, say("See the lesson"));
      status.tell(this.#remark(note), note.mark === "good" ? "good" : "warn", link);
      if (note.mark !== "good") markMistake(table, this.moves[count]);
    } else {
      const chance = say("Chance of winning: {chance}%.", { chance: chances[count] });
      status.tell(sentences(view?.told, chance));
    }
  }

  /** @param {Note} note */
  #remark({ remark, stakes, instead }) {
    return sentences(remark, stakes, instead);
  }

  /** @param {Note} note */
  #showBetter({ better, steps }) {
    const { table, status } = this.#game;
    table.showPlan(better);
    status.tell(sentences(...steps.map(({ text }) => text), say("Play it on the table, if you like.")), "good");
  }

  /** @param {1 | -1} way */
  #step(way) {
    const stops = [0, ...this.#entries.map(({ end }) => end)];
    const ahead = stops.filter((stop) => way * (stop - this.#count) > 0);
    const stop = way > 0 ? ahead[0] : ahead.at(-1);
    if (stop !== undefined) void this.goTo(stop);
  }

  /** @param {Entry} entry */
  #item({ first, end, note }) {
    const label = this.#annotation.labels[first] || sayCount("{count} tap", "{count} taps", end - first);
    const names = { mistake: say("mistake"), slip: say("slip"), good: say("good find") };
    const go = button("", () => {
      void this.goTo(note ? first : end);
      this.#board.scrollIntoView({ block: "start" });
    });
    draw(go, html`<small>${first + 1}</small> ${withNames(label)}`);
    if (note) {
      set(go, { "data-mark": note.mark });
      go.append(" ", make("b", { role: "img", "aria-label": names[note.mark] }, SIGNS[note.mark]));
    }
    return make("li", {}, go);
  }

  /**
   * A marked move is shown from the position before it, and any other from the one after.
   * @param {number} count
   * @param {Note | undefined} note
   */
  #highlight(count, note) {
    const move = note ? count : count - 1;
    const current = this.#entries.findIndex(({ first, end }) => first <= move && move < end);
    all(this.#list, "button").forEach((item, at) => {
      set(item, { "aria-current": at === current && "step" });
      if (at === current) this.#list.scrollTop = item.offsetTop - this.#list.clientHeight / 2;
    });
  }
}

/** @param {import("../../shared/protocol.js").ReviewReply} annotation */
function entriesOf({ labels, notes }) {
  /** @type {Entry[]} */
  const entries = [];
  labels.forEach((label, first) => {
    const note = notes.find(({ index }) => index === first);
    const last = entries.at(-1);
    if (last && !label && !labels[last.first] && !note && !last.note) last.end++;
    else entries.push({ first, end: first + 1, note });
  });
  return entries;
}
