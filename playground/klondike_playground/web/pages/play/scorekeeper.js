// The record of the game on the table: it is timed, scored, saved and counted.

import { say, sentences } from "../../shared/messages.js";
import { factsOf, firstOf, newRecord, revised } from "../../store/game-record.js";
import { keepOnTable, saveGame, savingTrouble } from "../../store/saved-games.js";
import { preferences, settingsStore } from "../../store/settings.js";
import { entries, triesDiscounted } from "../../store/statistics.js";
import { askToPersist } from "../../store/storage.js";
import { runningTotal, winnings } from "../../store/vegas.js";
import { scoresOf, showScoreboard } from "../../game/scoreboard.js";
import { offerDailyResult } from "./actions.js";
import { Celebration } from "./celebration.js";
import { Clock } from "./clock.js";
import { keptReplies } from "./kept-replies.js";
import { keepView } from "./last-view.js";
import { Prebuilder } from "./prebuilder.js";

/** @typedef {import("../../store/game-record.js").SavedGame} SavedGame */
/** @typedef {import("../../game/arrival.js").Opened} Opened */

export class Scorekeeper {
  /** Until a game is open, this is the page's own, which is not saved. */
  record;
  about;
  #board;
  #game;
  #settings;
  #signal;
  #clock;
  #celebration;
  #prebuilder;

  /**
   * @param {HTMLElement} board
   * @param {import("../../game/whole-game.js").WholeGame} game
   * @param {import("../../game/arrival.js").PageSettings} settings
   * @param {AbortSignal} signal
   */
  constructor(board, game, settings, signal) {
    this.record = newRecord(settings.game);
    this.about = settings.about;
    this.#board = board;
    this.#game = game;
    this.#settings = settings;
    this.#signal = signal;
    this.#clock = new Clock((time) => game.buttons.facts({ time }), signal);
    this.#celebration = new Celebration(board, signal);
    this.#prebuilder = new Prebuilder(settings.variants, signal);
    document.addEventListener("visibilitychange", () => document.hidden && this.saveTime(), {
      signal,
    });
    addEventListener("pagehide", () => this.saveTime(), { signal });
  }

  get facts() {
    return factsOf(this.record);
  }

  get seconds() {
    return this.#clock.seconds;
  }

  /** What a game is, and what it counts for, as it begins. */
  get introduction() {
    const { title, rules, winnable } = this.about;
    const { scoring, countsAs, vegas } = this.record;
    return sentences(
      winnable
        ? say("{title}. {rules}. {winnable}.", { title, rules, winnable })
        : say("{title}. {rules}.", { title, rules }),
      scoring === "vegas" && say("Vegas scoring."),
      !countsAs && say("It will not count in your statistics."),
      countsAs && this.#showsTotal && vegas === undefined && say("It will not change your total."),
    );
  }

  /** @param {SavedGame} saved this game with the same moves, as the store now holds it */
  follow(saved) {
    this.record = saved;
    if (saved.seconds > this.seconds) this.#clock.run(saved.state === "begun", saved.seconds);
  }

  countHint() {
    this.save({ hints: this.record.hints + 1 });
  }

  /**
   * @param {SavedGame} record
   * @param {Omit<Opened, "game">} opened
   * @param {"move" | "deal" | "none"} motion
   * @param {string} [told]
   */
  show(record, { about, view }, motion, told) {
    this.saveTime();
    const shown = record.key === this.record.key ? this.#clock.seconds : 0;
    this.record = record;
    this.about = about;
    this.#game.open({ game: record, view }, { motion, told });
    // The build has answered the start of the page's own game, which so needs no database.
    const isOwnStart = record.start === this.#settings.game.start && !record.moves && !record.undone;
    if (!isOwnStart) this.#game.session.replies.kept = keptReplies(record.start);
    this.#clock.run(record.state === "begun", Math.max(shown, record.seconds));
    this.#showFacts();
    this.#celebration.clear();
    if (view.status === "won") this.#celebration.show(this.facts, this.#result(view), "earlier");
    offerDailyResult(this.#game, this.record, this.#settings, this.#signal);
  }

  /** @param {import("../../session/session.js").Change} change */
  changed({ view }) {
    const { offers, session, history } = this.#game;
    const isWon = view.status === "won";
    this.#clock.run(!isWon);
    const result = this.#result(view);
    const { countsAs } = this.facts;
    const entry = { at: Date.now(), ...(isWon && { win: result }) };
    const moves = result.moves + view.finish.length;
    const score = scoresOf(this.record, view).atFinish;
    this.record = revised(this.record, {
      ...history,
      ...winnings(this.record, view),
      state: isWon ? "won" : "begun",
      finish: score === undefined ? null : { ...result, moves, score },
      counted: firstOf(this.record.counted, countsAs ? entry : null),
    });
    this.save();
    askToPersist();
    this.#showFacts();
    // Once the player has taken to this game, the other waits under New game.
    if (offers.standing && !this.#game.coach.isJudging && !session.running) offers.withdraw();
    this.#celebration.clear();
    if (!isWon) return;
    const isFirstWin = entries().get(countsAs) === entry;
    this.#celebration.show(this.facts, result, isFirstWin ? "counted" : "uncounted");
    offerDailyResult(this.#game, this.record, this.#settings, this.#signal);
  }

  /** @param {import("../../shared/protocol.js").View} view */
  #result(view) {
    return {
      seconds: Math.floor(this.#clock.seconds),
      moves: this.#game.session.moves.length,
      score: scoresOf(this.record, view).score,
    };
  }

  /** @param {Partial<SavedGame>} [fields] */
  save(fields) {
    const { view } = this.#game.session;
    const { seconds } = this.#clock;
    this.record = { ...this.record, ...fields, seconds, openedAt: Date.now() };
    saveGame(this.record);
    keepOnTable(this.record.key);
    if (view) {
      const opened = { game: this.record, about: this.about, view };
      keepView(opened);
      this.#prebuilder.follow(opened);
    }
    if (!savingTrouble()) settingsStore.flush();
  }

  #showFacts() {
    showScoreboard(this.#board, this.#game, { game: this.record, about: this.about });
    this.showTotal();
  }

  get #showsTotal() {
    return this.record.scoring === "vegas" && preferences().total === "on";
  }

  showTotal() {
    const total = this.#showsTotal ? say("Total {total}", { total: runningTotal().total }) : "";
    this.#game.buttons.facts({ total });
  }

  saveTime() {
    if (!this.#game.isOpen || this.record.state !== "begun") return;
    const { seconds } = this.#clock;
    if (seconds > this.record.seconds) saveGame({ ...this.record, seconds });
  }

  /** A game that the solver has played counts for nothing, in any of its tries. */
  discount() {
    const { countsAs } = this.facts;
    if (countsAs) triesDiscounted(countsAs).forEach(saveGame);
    this.save({ solver: true });
  }
}
