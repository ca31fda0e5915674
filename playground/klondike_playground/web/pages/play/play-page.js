// The Play page: which game is on the table, and that it is saved and counted.

import { say, sentences } from "../../board/messages.js";
import { preferences, settingsStore } from "../../store/settings.js";
import { Celebration } from "./celebration.js";
import { Clock } from "./clock.js";
import { showHelp } from "./dialogs/help.js";
import { showNewGame } from "./dialogs/new-game.js";
import { showSettings } from "./dialogs/settings.js";
import { showShare } from "../game/share.js";
import { showStatistics } from "./dialogs/statistics.js";
import { sendKeysToTable, showTrouble } from "./frame.js";
import { mountMenus } from "./menus.js";
import { keepView, keptView } from "./last-view.js";
import { dropLink, linkRequest, pageSettings, visit } from "../game/arrival.js";
import {
  amendGames,
  currentGame,
  forgetGame,
  gameStore,
  savedGame,
  saveGame,
} from "../../store/saved-games.js";
import {
  countGame,
  countWin,
  discount,
  playedNames,
  statisticsStore,
} from "../../store/statistics.js";
import { WholeGame } from "../game/whole-game.js";

/** @typedef {import("../../store/saved-games.js").SavedGame} SavedGame */
/** @typedef {import("../game/arrival.js").Opened} Opened */

const STORES = [gameStore, settingsStore, statisticsStore];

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
  #clock;
  #celebration;
  #welcome;

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.#board = board;
    this.#welcome = board.querySelector(".kd-welcome")?.textContent ?? "";
    const settings = (this.#settings = pageSettings(board));
    this.#record = fresh(settings.game);
    this.#about = settings.about;
    // Before the game's own listener, which closes it.
    signal.addEventListener("abort", () => this.#saveTime());
    /** @type {WholeGame} */
    const game = (this.#game = new WholeGame(
      board,
      settings,
      {
        actions: {
          new: () => this.#offerNewGame(signal),
          statistics: () => showStatistics(settings.variants, this.#record.countsAs, signal),
          settings: () => showSettings(signal),
          share: () =>
            game.isOpen && showShare(game.share(this.#record), settings.links.embed, signal),
          analyse: () => game.gesture(() => this.#analyse()),
          help: () => showHelp(settings.links, signal),
        },
        changed: (change) => this.#changed(change),
        restart: () => this.#restart(),
        annotate: settings.links.analyse ? () => game.gesture(() => this.#review()) : undefined,
        newDeal: () => this.#dealAsPreferred(),
        rewind: (moves) => this.#rewind(moves),
        solverPlays: () => this.#discount(),
        lineWarning: () =>
          this.#record.countsAs ? say("If it plays, this game will not count.") : "",
      },
      signal,
    ));
    this.#clock = new Clock((time) => game.buttons.facts({ time }), signal);
    this.#celebration = new Celebration(board, signal);
    gameStore.watch(() => this.#followOtherTab(), signal);
    document.addEventListener("visibilitychange", () => document.hidden && this.#saveTime(), {
      signal,
    });
    addEventListener("pagehide", () => this.#saveTime(), { signal });
    mountMenus(board, signal);
    sendKeysToTable(board, signal);
  }

  /** Open the link's game, or else the saved one, or else the page's own. */
  async arrive() {
    const game = this.#game;
    const notes = STORES.map((store) => store.inspect());
    const link = linkRequest(location.search);
    if (link) {
      try {
        const opened = await game.fetch({ ...link, played: playedNames() });
        if (opened) this.#begin(opened, { offersWayBack: true });
      } catch (error) {
        notes.push(say("This link cannot be opened."), Object(error).message);
      }
      if (!this.#board.isConnected) return;
      dropLink();
    }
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
      this.#show(fresh(this.#settings.game), this.#settings, "none", this.#welcome);
      this.#save();
    }
    return fault ?? "";
  }

  /** @param {AbortSignal} signal */
  #offerNewGame(signal) {
    showNewGame(
      {
        variants: this.#settings.variants,
        current: this.#game.isOpen ? this.#record : undefined,
        deal: (pick, value) => this.#deal(pick, value),
        restart: () => this.#restart(),
        resume: (saved) => this.#resume(saved).then((fault) => this.#warn(fault)),
      },
      signal,
    );
  }

  /**
   * Rejects if the engine refuses.
   * @param {import("../../board/protocol.js").DealRequest["pick"]} pick
   * @param {string} value
   */
  async #deal(pick, value) {
    const request = { pick, value, draw: preferences().draw, played: playedNames() };
    try {
      const opened = await this.#game.fetch({ do: "deal", ...request });
      if (opened) this.#begin(opened);
    } catch (error) {
      // This request may have taken the place of the one for the game that the page opens on.
      void this.#fillTable().then((fault) => this.#warn(fault));
      throw error;
    }
  }

  #dealAsPreferred() {
    const { deal, grade } = preferences();
    this.#deal(deal, grade).catch((error) => this.#warn(error.message));
  }

  async #restart() {
    const opened = await this.#reopen([]);
    if (opened) this.#begin(opened);
  }

  /**
   * The second try is a game of its own, so that the first stays as it stood.
   * @param {string[]} moves
   */
  async #rewind(moves) {
    const opened = await this.#reopen(moves);
    if (!opened) return false;
    // Even if all its moves came in a link, it must now be listed among the unfinished games.
    amendGames(({ key }) => key === this.#record.key, { state: "begun" });
    this.#begin(opened, { offersWayBack: true, seconds: this.#clock.seconds });
    return true;
  }

  /** @param {string[]} moves */
  #reopen(moves) {
    const game = { ...this.#record, moves: moves.join(" "), undone: "" };
    return this.#game.fetchOrTell({ do: "resume", game });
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
    const record = { ...fresh(game), seconds: seconds ?? 0 };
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
        !game.countsAs && say("It will not count in your statistics."),
        isKept && say("Your own game is kept."),
      ),
    );
  }

  /** @param {string} key */
  async #goBack(key) {
    const left = this.#record;
    const saved = savedGame(key);
    const fault = saved ? await this.#resume(saved) : say("That game is no longer saved.");
    if (fault) this.#warn(fault);
    else if (left.state === "new" && this.#record !== left) forgetGame(left.key);
  }

  /**
   * @param {SavedGame} saved
   * @param {{isFollowing?: boolean}} [options] a tab that follows another writes nothing, since
   *   the other may have moved again already
   * @returns {Promise<string | undefined>} what is wrong with it, if anything
   */
  async #resume(saved, options = {}) {
    try {
      const opened = keptView(saved) ?? (await this.#game.fetch({ do: "resume", game: saved }));
      if (!opened) return;
      const now = savedGame(saved.key) ?? saved;
      // Another tab may have played on while the engine was starting.
      if (now.moves !== saved.moves || now.undone !== saved.undone)
        return this.#resume(now, options);
      this.#game.offers.standing = null;
      this.#show(now, opened, "none");
      if (!options.isFollowing) this.#save();
    } catch (error) {
      if (gameStore.keepCopy()) forgetGame(saved.key);
      return sentences(
        say("Your saved game is damaged."),
        Object(error).message,
        say("It has been set aside, not erased."),
      );
    }
  }

  /** If another tab has played this same game on, a move here would otherwise undo its work. */
  #followOtherTab() {
    const record = this.#record;
    const saved = savedGame(record.key);
    if (!saved) return;
    record.countsAs = saved.countsAs;
    if (saved.moves === record.moves && saved.undone === record.undone) return;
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
    this.#record = record;
    this.#about = about;
    this.#game.open({ game: record, view }, { motion, told });
    this.#clock.run(record.state === "begun", record.seconds);
    this.#showFacts(view);
    this.#celebration.clear();
    if (view.status === "won") this.#celebration.show(record, this.#result(view), "earlier");
  }

  /** @param {import("../../session/session.js").Change} change */
  #changed({ view }) {
    const record = this.#record;
    const { offers, session } = this.#game;
    const isWon = view.status === "won";
    if (record.state === "new") countGame(record.countsAs);
    record.state = isWon ? "won" : "begun";
    this.#clock.run(!isWon);
    const isCounted = isWon && countWin(record.countsAs, this.#result(view));
    this.#save();
    this.#showFacts(view);
    // Once the player has taken to this game, the other waits under New game.
    if (offers.standing && !this.#game.coach.isJudging && !session.running) offers.withdraw();
    this.#celebration.clear();
    if (isWon)
      this.#celebration.show(record, this.#result(view), isCounted ? "counted" : "uncounted");
  }

  /** @param {import("../../board/protocol.js").View} view */
  #result({ score }) {
    return {
      seconds: Math.floor(this.#clock.seconds),
      moves: this.#game.session.moves.length,
      score,
    };
  }

  #save() {
    const { view } = this.#game.session;
    const record = Object.assign(this.#record, this.#game.history, {
      seconds: this.#clock.seconds,
    });
    saveGame(record);
    if (!gameStore.trouble) STORES.forEach((store) => store.flush());
    if (view) keepView({ game: record, about: this.#about, view });
    showTrouble(this.#board, gameStore.trouble || statisticsStore.trouble);
  }

  /** @param {import("../../board/protocol.js").View} view */
  #showFacts(view) {
    const { title, winnable, rules } = this.#about;
    const [score, moves] = [view.score, this.#game.session.moves.length].map(String);
    this.#game.buttons.facts({ title, winnable, rules, passes: view.passes, score, moves });
  }

  #saveTime() {
    if (!this.#game.isOpen || this.#record.state !== "begun") return;
    const { seconds } = this.#clock;
    amendGames((game) => game.key === this.#record.key && game.seconds < seconds, { seconds });
  }

  /** A game that the solver has played counts for nothing, in any of its tries. */
  #discount() {
    const { countsAs } = this.#record;
    if (!countsAs) return;
    discount(countsAs);
    this.#record.countsAs = "";
    amendGames((game) => game.countsAs === countsAs, { countsAs: "" });
  }

  /** A link to the position may leave the moves out, and a review needs them all. */
  async #review() {
    const { start } = await this.#game.share(this.#record);
    const { moves, undone } = this.#game.session;
    visit(`${this.#settings.links.analyse}?${start}&moves=${moves.length ? moves : undone}#review`);
  }

  async #analyse() {
    const { now } = await this.#game.share(this.#record);
    visit(`${this.#settings.links.analyse}?${now}`);
  }
}

/**
 * @param {import("../game/arrival.js").Game} game
 * @returns {SavedGame}
 */
function fresh(game) {
  const key = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  return { ...game, key, seconds: 0, state: "new" };
}
