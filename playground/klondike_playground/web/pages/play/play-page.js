// The Play page: which game is on the table, and that it is saved and counted.

import { say, sentences } from "../../board/messages.js";
import { preferences, settingsStore } from "../../store/settings.js";
import { Celebration } from "./celebration.js";
import { Clock } from "./clock.js";
import { Dealer, dealLike, scoredAsPreferred, unansweredRequest } from "./dealer.js";
import { showHelp } from "./dialogs/help.js";
import { showNewGame } from "./dialogs/new-game.js";
import { showShare } from "../game/share.js";
import { scoresOf, showScoreboard } from "../game/scoreboard.js";
import { sendKeysToTable, showTrouble } from "../game/frame.js";
import { mountMenus } from "../game/menus.js";
import { keptOpening, keptReplies } from "./kept-replies.js";
import { keepView, keptView } from "./last-view.js";
import { dropLink, linkRequest, ownLink, pageSettings, visit } from "../game/arrival.js";
import { Prebuilder } from "./prebuilder.js";
import { factsOf, firstOf, newRecord, revised } from "../../store/game-record.js";
import {
  currentGame,
  inspectGames,
  keepOnTable,
  loadGames,
  mayHaveGames,
  savedGame,
  saveGame,
  savingTrouble,
  watchGames,
} from "../../store/saved-games.js";
import { entries, triesDiscounted } from "../../store/statistics.js";
import { askToPersist } from "../../store/storage.js";
import { runningTotal, staked, winnings } from "../../store/vegas.js";
import { WholeGame } from "../game/whole-game.js";

/** @typedef {import("../../store/game-record.js").SavedGame} SavedGame */
/** @typedef {import("../game/arrival.js").Opened} Opened */

/** @type {import("../../board/types.js").Mount} */
export function mount(board, signal) {
  void new PlayPage(board, signal).arrive();
}

class PlayPage {
  /** The game on the table. Until one is open, this is the page's own, which is not saved. */
  #record;
  #about;
  #board;
  #settings;
  #game;
  #dealer;
  #prebuilder;
  #clock;
  #celebration;
  #welcome;
  #signal;
  /** Resolves once the saved games have been read. */
  #loaded = loadGames();

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.#board = board;
    this.#signal = signal;
    this.#welcome = board.querySelector(".kd-welcome")?.textContent ?? "";
    const settings = (this.#settings = pageSettings(board));
    this.#record = newRecord(settings.game);
    this.#about = settings.about;
    // Before the game's own listener, which closes it.
    signal.addEventListener("abort", () => this.#saveTime());
    const whenLoaded = (/** @type {() => void} */ act) =>
      this.#loaded.then(() => signal.aborted || act());
    /** @type {WholeGame} */
    const game = (this.#game = new WholeGame(
      board,
      settings,
      {
        actions: {
          new: () => whenLoaded(() => this.#offerNewGame(signal)),
          statistics: () => whenLoaded(() => this.#showStatistics(signal)),
          settings: () =>
            import("./dialogs/settings.js").then(
              ({ showSettings }) => signal.aborted || showSettings(signal),
              () => this.#warn(say("Part of this page did not arrive. Check your connection, and reload it.")),
            ),
          share: () =>
            game.isOpen && showShare(game.share(this.#facts), settings.links.embed, signal),
          analyse: () => game.gesture(() => this.#analyse()),
          daily: () => visit(settings.links.daily),
          games: () => visit(settings.links.games),
          help: () => showHelp(settings.links, signal),
        },
        changed: (change) => this.#changed(change),
        restart: () => this.#restart(),
        annotate: settings.links.analyse ? () => game.gesture(() => this.#review()) : undefined,
        newDeal: () => this.#dealAgain(),
        rewind: (moves) => this.#rewind(moves),
        hintAsked: () => this.#save({ hints: this.#record.hints + 1 }),
        solverPlays: () => this.#discount(),
        lineWarning: () =>
          this.#facts.countsAs ? say("If it plays, this game will not count.") : "",
      },
      signal,
    ));
    this.#dealer = new Dealer(game, this.#loaded, signal);
    this.#prebuilder = new Prebuilder(settings.variants, signal);
    this.#clock = new Clock((time) => game.buttons.facts({ time }), signal);
    this.#celebration = new Celebration(board, signal);
    watchGames(() => this.#followStore(), signal);
    document.addEventListener("visibilitychange", () => document.hidden && this.#saveTime(), {
      signal,
    });
    addEventListener("pagehide", () => this.#saveTime(), { signal });
    mountMenus(board, signal);
    sendKeysToTable(board, signal);
  }

  get #facts() {
    return factsOf(this.#record);
  }

  /** Open the link's game, or else one still to be dealt, or the saved one, or the page's own. */
  async arrive() {
    const game = this.#game;
    const own = ownLink(location.search);
    const link = own ?? scoredAsPreferred(linkRequest(location.search));
    const asked = link ?? unansweredRequest();
    // A newcomer's first move need not wait for the database.
    const early = asked || mayHaveGames() ? undefined : this.#showOwnGame();
    await this.#loaded;
    const notes = [...(await inspectGames()), settingsStore.inspect()];
    if (!this.#board.isConnected) return;
    if (early?.key === this.#record.key && !savedGame(early.key)) {
      if (currentGame()) {
        game.close();
        this.#board.toggleAttribute("data-awaiting", true);
      } else this.#save();
    }
    if (asked && !this.#dealer.wasAsked) {
      try {
        const wanted =
          asked instanceof URLSearchParams
            ? (await import("./own-link.js")).followOwnLink(asked, this.#settings.variants)
            : asked;
        const opened = await (typeof wanted === "string" ? this.#goBack(wanted) : this.#dealer.ask(wanted));
        if (opened) this.#begin(opened, { offersWayBack: true });
      } catch (error) {
        if (link) notes.push(say("This link cannot be opened."));
        notes.push(Object(error).message);
      }
      if (!this.#board.isConnected) return;
    }
    if (link) dropLink();
    notes.push(await this.#fillTable());
    if (notes.some(Boolean)) game.status.tell(sentences(...notes), "warn");
  }

  /** If no game is open or on its way, open the usual one. Returns what was wrong with it. */
  async #fillTable() {
    const game = this.#game;
    if (game.isOpen || game.isFetching) return "";
    const saved = currentGame();
    const fault = saved && (await this.#resume(saved));
    if (fault || !saved) {
      this.#showOwnGame();
      this.#save();
    }
    return fault ?? "";
  }

  #showOwnGame() {
    const record = newRecord(this.#settings.game);
    this.#show(record, this.#settings, "none", this.#welcome);
    return record;
  }

  /** @param {AbortSignal} signal */
  #offerNewGame(signal) {
    showNewGame(
      {
        variants: this.#settings.variants,
        current: this.#game.isOpen ? this.#record : undefined,
        deal: (request) => this.#deal(request),
        restart: () => this.#restart(),
        resume: ({ key }) => this.#goBack(key),
        warn: (fault) => this.#warn(fault),
        changed: () => this.#showTotal(),
      },
      signal,
    );
  }

  /** @param {AbortSignal} signal */
  async #showStatistics(signal) {
    const sheet = await import("./dialogs/statistics.js").catch(() =>
      this.#warn(say("The statistics could not be loaded. Check your connection and reload the page.")),
    );
    // A second press while it loads must not open it twice.
    if (signal.aborted || document.querySelector("dialog[open]")) return;
    sheet?.showStatistics(this.#settings.variants, signal);
  }

  /**
   * Rejects if the engine refuses.
   * @param {import("../../board/protocol.js").OpenRequest} request
   */
  async #deal(request) {
    const { key, revision } = this.#record;
    try {
      const opened = await this.#dealer.ask(request);
      const hasPlayedOn = this.#record.key === key && this.#record.revision > revision;
      if (opened) this.#begin(opened, { offersWayBack: hasPlayedOn });
    } catch (error) {
      // This request may have taken the place of the one for the game that the page opens on.
      void this.#fillTable().then((fault) => this.#warn(fault));
      throw error;
    }
  }

  #dealAgain() {
    const request = dealLike({ game: this.#record, about: this.#about }, this.#settings.variants);
    this.#deal(request).catch((error) => this.#warn(error.message));
  }

  #restart() {
    this.#deal(this.#reopening([])).catch((error) => this.#warn(error.message));
  }

  /**
   * The second try is a game of its own, so that the first stays as it stood.
   * @param {string[]} moves
   */
  async #rewind(moves) {
    this.#dealer.forget();
    const opened = await this.#game.fetchOrTell(this.#reopening(moves));
    if (!opened) return false;
    // Even if all its moves came in a link, it must now be listed among the unfinished games.
    if (this.#record.state === "new") saveGame(revised(this.#record, { state: "begun" }));
    this.#begin(opened, { offersWayBack: true, seconds: this.#clock.seconds });
    return true;
  }

  /**
   * @param {string[]} moves
   * @returns {import("../../board/protocol.js").ResumeRequest}
   */
  #reopening(moves) {
    return { do: "resume", game: { ...this.#facts, moves: moves.join(" "), undone: "" } };
  }

  /**
   * Put a new record on the table.
   * @param {Opened} opened
   * @param {{offersWayBack?: boolean, seconds?: number}} [options] the way back is to the game
   *   that it replaces; `seconds` is for a game that goes on from an earlier one
   */
  #begin({ game, about, view }, { offersWayBack = false, seconds } = {}) {
    const before = this.#game.isOpen ? this.#record : currentGame();
    const isRetry = seconds !== undefined;
    const isKept = offersWayBack && before && (isRetry || before.state === "begun");
    const record = staked({ ...newRecord(game), seconds: seconds ?? 0 }, view);
    this.#game.offers.standing = isKept
      ? [say("Back to my game"), () => this.#goBack(before.key)]
      : null;
    this.#show(record, { about, view }, isRetry ? "move" : game.moves ? "none" : "deal");
    this.#save();
    if (view.status !== "playing") return;
    const { title, rules, winnable } = about;
    this.#game.status.tell(
      sentences(
        winnable
          ? say("{title}. {rules}. {winnable}.", { title, rules, winnable })
          : say("{title}. {rules}.", { title, rules }),
        game.scoring === "vegas" && say("Vegas scoring."),
        !game.countsAs && say("It will not count in your statistics."),
        game.countsAs && this.#showsTotal && record.vegas === undefined && say("It will not change your total."),
        isKept && say("Your own game is kept."),
      ),
    );
  }

  /** @param {string} key */
  async #goBack(key) {
    this.#dealer.forget();
    const saved = savedGame(key);
    this.#warn(saved ? await this.#resume(saved) : say("That game is no longer saved."));
  }

  /**
   * @param {SavedGame} saved
   * @param {{isFollowing?: boolean}} [options] a tab that follows another has nothing to save
   * @returns {Promise<string | undefined>} what is wrong with it, if anything
   */
  async #resume(saved, options = {}) {
    try {
      const game = factsOf(saved);
      const opened = keptView(game) ?? (await this.#game.fetch({ do: "resume", game }, keptOpening(game)));
      if (!opened) return;
      const now = savedGame(saved.key) ?? saved;
      // Another tab may have played on while the engine was starting.
      if (now.moves !== saved.moves || now.undone !== saved.undone)
        return this.#resume(now, options);
      this.#game.offers.standing = null;
      this.#show(now, opened, "none");
      if (!options.isFollowing) this.#save();
    } catch (error) {
      saveGame(revised(saved, { state: "damaged" }));
      return sentences(
        say("Your saved game is damaged."),
        Object(error).message,
        say("It has been set aside, not erased."),
      );
    }
  }

  /** If another tab has played this same game on, a move here would otherwise undo its work. */
  #followStore() {
    showTrouble(this.#board, savingTrouble());
    this.#showTotal();
    const record = this.#record;
    const saved = savedGame(record.key);
    if (!saved || !this.#game.isOpen) return;
    if (saved.moves === record.moves && saved.undone === record.undone) {
      this.#record = saved;
      if (saved.seconds > this.#clock.seconds) this.#clock.run(saved.state === "begun", saved.seconds);
      return;
    }
    this.#game.close();
    void this.#resume(saved, { isFollowing: true }).then((fault) => this.#warn(fault));
  }

  /** @param {string | undefined} fault */
  #warn(fault) {
    if (fault) this.#game.status.tell(fault, "warn");
  }

  /**
   * @param {SavedGame} record
   * @param {Omit<Opened, "game">} opened
   * @param {"move" | "deal" | "none"} motion
   * @param {string} [told]
   */
  #show(record, { about, view }, motion, told) {
    this.#saveTime();
    const shown = record.key === this.#record.key ? this.#clock.seconds : 0;
    this.#record = record;
    this.#about = about;
    this.#game.open({ game: record, view }, { motion, told });
    // The build has answered the start of the page's own game, which so needs no database.
    const isOwnStart = record.start === this.#settings.game.start && !record.moves && !record.undone;
    if (!isOwnStart) this.#game.session.replies.kept = keptReplies(record.start);
    this.#clock.run(record.state === "begun", Math.max(shown, record.seconds));
    this.#showFacts();
    this.#celebration.clear();
    if (view.status === "won") this.#celebration.show(this.#facts, this.#result(view), "earlier");
    this.#offerResult();
  }

  /** @param {import("../../session/session.js").Change} change */
  #changed({ view }) {
    const { offers, session, history } = this.#game;
    const isWon = view.status === "won";
    this.#clock.run(!isWon);
    const result = this.#result(view);
    const { countsAs } = this.#facts;
    const entry = { at: Date.now(), ...(isWon && { win: result }) };
    const moves = result.moves + view.finish.length;
    const score = scoresOf(this.#record, view).atFinish;
    this.#record = revised(this.#record, {
      ...history,
      ...winnings(this.#record, view),
      state: isWon ? "won" : "begun",
      finish: score === undefined ? null : { ...result, moves, score },
      counted: firstOf(this.#record.counted, countsAs ? entry : null),
    });
    this.#save();
    askToPersist();
    this.#showFacts();
    // Once the player has taken to this game, the other waits under New game.
    if (offers.standing && !this.#game.coach.isJudging && !session.running) offers.withdraw();
    this.#celebration.clear();
    if (!isWon) return;
    const isFirstWin = entries().get(countsAs) === entry;
    this.#celebration.show(this.#facts, result, isFirstWin ? "counted" : "uncounted");
    this.#offerResult();
  }

  /** A daily deal that has been won has a result to share. */
  #offerResult() {
    const { daily, dailyWon, countsAs, state } = savedGame(this.#record.key) ?? this.#record;
    const { links, variants } = this.#settings;
    const mode = variants.find(({ id }) => countsAs.startsWith(`${id}:`));
    if (!daily || !dailyWon || !mode || state !== "won") return;
    const share = () =>
      import("../game/daily-result.js").then(
        ({ showDailyResult }) => this.#signal.aborted || showDailyResult(daily, mode, links, this.#signal),
        () => this.#warn(say("Part of this page did not arrive. Check your connection, and reload it.")),
      );
    this.#game.offers.stand([say("Share result"), share]);
  }

  /** @param {import("../../board/protocol.js").View} view */
  #result(view) {
    return {
      seconds: Math.floor(this.#clock.seconds),
      moves: this.#game.session.moves.length,
      score: scoresOf(this.#record, view).score,
    };
  }

  /** @param {Partial<SavedGame>} [fields] */
  #save(fields) {
    const { view } = this.#game.session;
    const { seconds } = this.#clock;
    this.#record = { ...this.#record, ...fields, seconds, openedAt: Date.now() };
    saveGame(this.#record);
    keepOnTable(this.#record.key);
    if (view) {
      const opened = { game: this.#record, about: this.#about, view };
      keepView(opened);
      this.#prebuilder.follow(opened);
    }
    if (!savingTrouble()) settingsStore.flush();
  }

  #showFacts() {
    showScoreboard(this.#board, this.#game, { game: this.#record, about: this.#about });
    this.#showTotal();
  }

  get #showsTotal() {
    return this.#record.scoring === "vegas" && preferences().total === "on";
  }

  #showTotal() {
    const total = this.#showsTotal ? say("Total {total}", { total: runningTotal().total }) : "";
    this.#game.buttons.facts({ total });
  }

  #saveTime() {
    if (!this.#game.isOpen || this.#record.state !== "begun") return;
    const { seconds } = this.#clock;
    if (seconds > this.#record.seconds) saveGame({ ...this.#record, seconds });
  }

  /** A game that the solver has played counts for nothing, in any of its tries. */
  #discount() {
    const { countsAs } = this.#facts;
    if (countsAs) triesDiscounted(countsAs).forEach(saveGame);
    this.#save({ solver: true });
  }

  /** A link to the position may leave the moves out, and a review needs them all. */
  async #review() {
    const { start } = await this.#game.share(this.#facts);
    const { moves, undone } = this.#game.session;
    visit(`${this.#settings.links.analyse}?${start}&moves=${moves.length ? moves : undone}#review`);
  }

  async #analyse() {
    const { now } = await this.#game.share(this.#facts);
    visit(`${this.#settings.links.analyse}?${now}`);
  }
}
