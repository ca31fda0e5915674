// The record of the game on the table: it is timed, scored, saved and counted.

import { say, sayCount, sentences } from "../../shared/messages.js";
import { today } from "../../store/days.js";
import { factsOf, newRecord, played } from "../../store/game-record.js";
import { askToPersist } from "../../store/notices.js";
import { winOf } from "../../store/result.js";
import { keepOnTable, savedGame, savedGames, saveGame, savingTrouble } from "../../store/saved-games.js";
import { preferences, settingsStore } from "../../store/settings.js";
import { countedDeals, discounted } from "../../store/statistics.js";
import { runningTotal, winnings } from "../../store/vegas.js";
import { shareLabel, shareWin } from "../../game/challenge.js";
import { warnOfErasure } from "../../game/erasure-notice.js";
import { challengeText, markToBeat, outcomeText } from "../../game/mark.js";
import { scoresOf, showScoreboard } from "../../game/scoreboard.js";
import { Celebration } from "./celebration.js";
import { Clock } from "./clock.js";
import { keptReplies } from "./kept-replies.js";
import { keepView } from "./last-view.js";
import { pauseGame } from "./pause.js";
import { Prebuilder } from "./prebuilder.js";
import { howToPlay } from "./prompt.js";

/** @typedef {import("../../store/game-record.js").SavedGame} SavedGame */
/** @typedef {import("../../game/arrival.js").Opened} Opened */
/** @typedef {import("../../shared/protocol.js").View} View */

/** A game is won once Finish game is on offer, so its clock stops there. @param {SavedGame} game */
const isTimed = ({ state, finish }) => state === "begun" && !finish;

export class Scorekeeper {
  /** Until a game is open, this is the page's own, which is not saved. */
  record;
  about;
  /** A friend's, on this deal. @type {import("../../store/game-record.js").Mark | undefined} */
  #mark;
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

  pause() {
    pauseGame(this.#board, this.#clock, this.#signal);
    this.saveTime();
  }

  /** What a game is, what it counts for, and how to begin. */
  get introduction() {
    const { rules, winnable, draw } = this.about;
    const { scoring, countsAs, vegas, daily } = this.record;
    const title = daily === today() ? say("Today’s deal") : this.about.title;
    const opening = this.#game.session.view?.finish.length
      ? [say("The columns hide nothing now, so you will win. Press Finish game.")]
      : [
          Number(draw) > 1 && sayCount("{rules}: the stock turns {count} card at a time.", "{rules}: the stock turns {count} cards at a time.", Number(draw), { rules }),
          howToPlay(),
        ];
    return sentences(
      winnable ? say("{title}. {winnable}.", { title, winnable }) : say("{title}.", { title }),
      scoring === "vegas" && say("Vegas scoring."),
      !countsAs && say("It will not count in your statistics."),
      countsAs && this.#showsTotal && vegas === undefined && say("It will not change your total."),
      ...opening,
    );
  }

  /** @param {SavedGame} saved this game with the same moves, as the store now holds it */
  follow(saved) {
    this.record = saved;
    if (saved.seconds > this.seconds) this.#clock.run(isTimed(saved), saved.seconds);
  }

  /** @param {import("../../store/game-record.js").Mark} beat from the link that has just opened this game */
  setMark(beat) {
    this.#mark = beat;
    this.save({ beat });
    this.#showFacts();
    this.#game.status.tell(challengeText(this.record, beat));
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
    this.record = { ...record, ...(about.grade && { grade: about.grade }) };
    this.about = about;
    this.#mark = markToBeat(record);
    this.#game.open({ game: record, view }, { motion, told });
    // The build has answered the start of the page's own game, which so needs no database.
    const isOwnStart = record.start === this.#settings.game.start && !record.moves && !record.undone;
    if (!isOwnStart) this.#game.session.replies.kept = keptReplies(record.start);
    this.#clock.run(isTimed(record), Math.max(shown, record.seconds));
    this.#showFacts();
    this.#celebration.clear();
    if (view.status === "won") this.#celebration.show(this.facts, this.#win(view), "earlier", this.#outcome);
    this.#offerResult();
  }

  /** @param {import("../../session/session.js").Change} change */
  changed({ view }) {
    const { offers, session, history } = this.#game;
    const isWon = view.status === "won";
    const wasWon = this.record.state === "won" || Boolean(this.record.won ?? this.record.counted?.win);
    const fields = { ...history, ...winnings(this.record, view) };
    const ending = isWon || view.finish.length ? this.#ending(view) : undefined;
    this.record = played(this.record, { ...fields, state: isWon ? "won" : "begun" }, ending);
    this.#clock.run(isTimed(this.record));
    this.save();
    askToPersist();
    this.#showFacts();
    // Once the player has taken to this game, the other waits under New game.
    if (offers.standing && !session.running) offers.withdraw();
    this.#celebration.clear();
    if (view.status !== "playing") warnOfErasure(this.#signal);
    if (!isWon) return;
    const deal = countedDeals().get(this.facts.countsAs);
    const isFirstWin = !wasWon && deal?.game.key === this.record.key;
    // A game that was won before the solver played still counts.
    this.#celebration.show(winOf(this.record) ? this.record : this.facts, this.#win(view), isFirstWin ? "counted" : "uncounted", this.#outcome);
    this.#offerResult();
  }

  /** How the player's own win compares with a friend's mark. */
  get #outcome() {
    const won = winOf(this.record);
    return this.#mark && won && outcomeText(won.win.moves, this.#mark);
  }

  /** A win has a result to share. */
  #offerResult() {
    const game = savedGame(this.record.key) ?? this.record;
    if (game.state !== "won" || !winOf(game)) return;
    this.#game.offers.stand([shareLabel(game), () => shareWin(game, this.#settings, this.#signal)]);
  }

  /**
   * The figures that the game on the table has ended on, or that Finish game would end on.
   * @param {View} view
   */
  #ending(view) {
    const { score, atFinish } = scoresOf(this.record, view);
    const moves = this.#game.session.moves.length + view.finish.length;
    return { seconds: Math.floor(this.seconds), moves, score: atFinish ?? score };
  }

  /** The solver's win is no result, and has only the table's figures. @param {View} view */
  #win(view) {
    return { ...this.#ending(view), ...winOf(this.record)?.win };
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
    if (this.#mark) this.#game.buttons.facts({ winnable: say("To beat: {moves}", { moves: this.#mark.moves }) });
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
    const tries = savedGames().filter((game) => countsAs && game.countsAs === countsAs);
    tries.map(discounted).forEach(saveGame);
    this.save(discounted(this.record));
  }
}
