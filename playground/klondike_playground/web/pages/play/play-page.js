// The Play page: which game is on the table.

import { Dialog } from "../../shared/dialog.js";
import { say, sentences } from "../../shared/messages.js";
import { factsOf, newRecord, reviewOf, revised } from "../../store/game-record.js";
import {
  currentGame,
  inspectGames,
  loadGames,
  mayHaveGames,
  savedGame,
  savedGames,
  saveGame,
  savingTrouble,
  watchGames,
} from "../../store/saved-games.js";
import { settingsStore } from "../../store/settings.js";
import { staked } from "../../store/vegas.js";
import { Refused } from "../../worker/client.js";
import { ALONG, dropLink, editorAddress, linkRequest, ownLink, pageSettings, visit } from "../../game/arrival.js";
import { warnOfErasure } from "../../game/erasure-notice.js";
import { sendKeysToTable, showTrouble } from "../../game/frame.js";
import { MARK_PARAMETERS, readMark } from "../../game/mark.js";
import { mountMenus } from "../../game/menus.js";
import { firstHintStage } from "../../game/newcomer.js";
import { recovered, recoverGames } from "../../game/recovery.js";
import { showShare } from "../../game/share.js";
import { WholeGame } from "../../game/whole-game.js";
import { Dealer, dealLike, scoredAsPreferred, unansweredRequest } from "./dealer.js";
import { Guide } from "./guide.js";
import { keptOpening } from "./kept-replies.js";
import { keptView } from "./last-view.js";
import { NewGameMenu } from "./new-game.js";
import { dealAfterWin } from "./next-deal.js";
import { followOwnLink } from "./own-link.js";
import { introduceGame, promptPlayer } from "./prompt.js";
import { Scorekeeper } from "./scorekeeper.js";
import { SettingsSheet } from "./settings.js";
import { showStatistics } from "./statistics.js";
import { helpView } from "./view/help.js";
import { wayOn } from "./way-on.js";

/** @typedef {import("../../store/game-record.js").SavedGame} SavedGame */
/** @typedef {import("../../game/arrival.js").Opened} Opened */

/** @type {import("../../shared/types.js").Mount} */
export function mount(board, signal) {
  void new PlayPage(board, signal).arrive();
}

class PlayPage {
  #board;
  #settings;
  #game;
  #dealer;
  #scorekeeper;
  #guide;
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
    // Before the game's own listener, which closes it.
    signal.addEventListener("abort", () => this.#scorekeeper.saveTime());
    // A second press while the games are read must not open a second sheet.
    const whenLoaded = (/** @type {() => void} */ act) =>
      this.#loaded.then(() => signal.aborted || document.querySelector("dialog[open]") || act());
    /** @type {WholeGame} */
    const game = (this.#game = new WholeGame(
      board,
      settings,
      {
        actions: {
          new: () => whenLoaded(() => this.#offerNewGame()),
          statistics: () => whenLoaded(() => showStatistics(settings.variants, signal)),
          pause: () => game.gesture(() => whenLoaded(() => this.#scorekeeper.pause())),
          settings: () => new SettingsSheet(signal),
          share: () =>
            game.isOpen && showShare(game.share(this.#scorekeeper.facts), settings.links.embed, signal),
          analyse: () => this.#analyse(),
          daily: () => visit(settings.links.daily),
          games: () => visit(settings.links.games),
          help: () => new Dialog(say("Help"), () => helpView(settings.links, signal), signal),
        },
        changed: (change) => {
          this.#scorekeeper.changed(change);
          void this.#guide.speak();
        },
        restart: () => this.#restart(),
        review: settings.links.analyse ? () => this.#analyse("#review") : undefined,
        isReviewed: () => Boolean(reviewOf(this.#scorekeeper.record)),
        wayOn: (isWon) => {
          const { record, about } = this.#scorekeeper;
          return wayOn({ game: record, about }, isWon, settings, () => this.#dealAgain());
        },
        hasTutor: true,
        firstHintStage,
        prompt: (told) => promptPlayer(game, Number(this.#scorekeeper.about.draw), told),
        helped: () => this.#scorekeeper.countHint(),
        solverPlays: () => this.#scorekeeper.discount(),
        lineWarning: () =>
          this.#scorekeeper.facts.countsAs ? say("If it plays, this game will not count.") : "",
      },
      signal,
    ));
    this.#dealer = new Dealer(game, this.#loaded, signal);
    this.#scorekeeper = new Scorekeeper(board, game, settings, signal);
    this.#guide = new Guide(game, settings.game.start, signal);
    watchGames(() => this.#followStore(), signal);
    mountMenus(board, signal);
    sendKeysToTable(board, signal);
  }

  /** Open the link's game, or else one still to be dealt, the next after a win, the saved one, or the page's own. */
  async arrive() {
    const game = this.#game;
    const elsewhere = editorAddress(linkRequest(location.search), this.#settings.links);
    if (elsewhere) return location.replace(elsewhere + ALONG);
    const own = ownLink(location.search);
    const link = own ?? scoredAsPreferred(linkRequest(location.search));
    let asked = link ?? unansweredRequest();
    // A newcomer's first move need not wait for the database.
    const early = asked || mayHaveGames() ? undefined : this.#showOwnGame();
    await this.#loaded;
    const notes = [...(await inspectGames()), settingsStore.inspect()];
    if (!this.#board.isConnected) return;
    if (early?.key === this.#scorekeeper.record.key && !savedGame(early.key)) {
      if (currentGame()) {
        game.close();
        this.#board.toggleAttribute("data-awaiting", true);
      } else this.#scorekeeper.save();
    }
    asked ??= dealAfterWin(this.#settings.variants);
    if (asked && !this.#dealer.wasAsked) {
      try {
        const wanted = asked instanceof URLSearchParams ? followOwnLink(asked, this.#settings.variants) : asked;
        const beat = link ? readMark(location.search) : undefined;
        if (typeof wanted === "string") {
          notes.push(await this.#open(wanted));
          const isOpen = this.#scorekeeper.record.key === wanted;
          if (isOpen && beat) this.#scorekeeper.setMark(beat);
          else if (isOpen && own?.has("daily") && game.session.view?.status === "playing") game.status.tell(this.#scorekeeper.introduction);
        } else {
          const opened = await this.#dealer.ask(wanted);
          if (opened) this.#begin(opened, { offersWayBack: !own?.has("next") });
          if (opened && beat) this.#scorekeeper.setMark(beat);
        }
      } catch (error) {
        if (link) notes.push(say("This link cannot be opened."));
        notes.push(Object(error).message);
      }
      if (!this.#board.isConnected) return;
    }
    if (link) dropLink(...MARK_PARAMETERS);
    notes.push(await this.#fillTable());
    if (notes.some(Boolean)) game.status.tell(sentences(...notes), "warn");
    else void this.#guide.speak();
    this.#warnOfErasure();
    void recoverGames(this.#signal);
  }

  /**
   * If no game is open or on its way, open the usual one. Returns what was wrong with it.
   * @param {string} [failed] the key of a game that has just failed to open
   */
  async #fillTable(failed) {
    const game = this.#game;
    if (game.isOpen || game.isFetching || this.#signal.aborted) return "";
    const saved = currentGame();
    const fault = saved && saved.key !== failed ? await this.#resume(saved) : undefined;
    if (saved && !fault && saved.key !== failed) return "";
    // A sound game that the engine failed at stays the one that a reload opens.
    const isSound = saved && savedGame(saved.key)?.state !== "damaged";
    game.offers.standing = isSound ? [say("Back to my game"), () => this.#goBack(saved.key)] : null;
    this.#showOwnGame();
    if (!isSound) this.#scorekeeper.save();
    return fault ?? "";
  }

  #showOwnGame() {
    const record = newRecord(this.#settings.game);
    this.#scorekeeper.show(record, this.#settings, "none", this.#welcome);
    return record;
  }

  /** A saved game goes by its key, since its moves may not fit in an address. */
  #analyse(hash = "") {
    return this.#game.gesture(async () => {
      await this.#game.session.settled;
      this.#scorekeeper.save();
      visit(`${this.#settings.links.analyse}?game=${encodeURIComponent(this.#scorekeeper.record.key)}${hash}`);
    });
  }

  #warnOfErasure() {
    if (savedGames().some(({ state }) => state !== "new")) warnOfErasure(this.#signal);
  }

  #offerNewGame() {
    new NewGameMenu(
      {
        variants: this.#settings.variants,
        current: this.#game.isOpen ? this.#scorekeeper.record.key : undefined,
        deal: (request) => this.#deal(request),
        restart: () => this.#restart(),
        resume: (key) => this.#goBack(key),
        warn: (fault) => this.#warn(fault),
        changed: () => this.#scorekeeper.showTotal(),
      },
      this.#signal,
    );
  }

  /**
   * Rejects if the engine refuses.
   * @param {import("../../shared/protocol.js").OpenRequest} request
   */
  async #deal(request) {
    const { key, revision } = this.#scorekeeper.record;
    try {
      const opened = await this.#dealer.ask(request);
      const hasPlayedOn = this.#scorekeeper.record.key === key && this.#scorekeeper.record.revision > revision;
      if (opened) this.#begin(opened, { offersWayBack: hasPlayedOn });
      this.#warnOfErasure();
    } catch (error) {
      // This request may have taken the place of the one for the game that the page opens on.
      void this.#fillTable().then((fault) => this.#warn(fault));
      throw error;
    }
  }

  #dealAgain() {
    const { record, about } = this.#scorekeeper;
    const request = dealLike({ game: record, about }, this.#settings.variants);
    this.#deal(request).catch((error) => this.#warn(error.message));
  }

  #restart() {
    const game = { ...this.#scorekeeper.facts, moves: "", undone: "" };
    this.#deal({ do: "resume", game }).catch((error) => this.#warn(error.message));
  }

  /**
   * Put a new record on the table.
   * @param {Opened} opened
   * @param {{offersWayBack?: boolean}} [options] the way back is to the game that it replaces
   */
  #begin({ game, about, view }, { offersWayBack = false } = {}) {
    const before = this.#game.isOpen ? this.#scorekeeper.record : currentGame();
    const isKept = offersWayBack && before?.state === "begun";
    const record = staked(newRecord(game), view);
    // After a review's “Play from here”, this is the player's game as much as that one.
    const isRetry = isKept && before.start === game.start;
    this.#game.offers.standing = isKept
      ? [isRetry ? say("Open my earlier try") : say("Back to my game"), () => this.#goBack(before.key)]
      : null;
    this.#scorekeeper.show(record, { about, view }, game.moves ? "none" : "deal");
    this.#scorekeeper.save();
    if (view.status !== "playing") return;
    const opening = isRetry ? say("Carry on from here: it is your move.") : isKept && say("Your own game is kept.");
    introduceGame(this.#game, sentences(opening, this.#scorekeeper.introduction));
  }

  /** @param {string} key */
  async #goBack(key) {
    this.#warn(await this.#open(key));
  }

  /**
   * Open a saved game or, failing that, leave some game on the table. Returns what went wrong.
   * @param {string} key
   * @param {{isFollowing?: boolean}} [options]
   */
  async #open(key, options = {}) {
    if (!options.isFollowing) this.#dealer.forget();
    const saved = savedGame(key);
    const fault = saved ? await this.#resume(saved, options) : say("That game is no longer saved.");
    return sentences(fault, fault && (await this.#fillTable(key)));
  }

  /**
   * @param {SavedGame} saved
   * @param {{isFollowing?: boolean}} [options] a tab that follows another has nothing to save
   * @returns {Promise<string | undefined>} what is wrong with it, if anything
   */
  async #resume(saved, options = {}) {
    try {
      const game = factsOf(saved);
      const opened =
        keptView(game) ?? (await this.#game.fetch({ do: "resume", game }, keptOpening(game)));
      if (!opened) return;
      const now = savedGame(saved.key) ?? saved;
      // Another tab may have played on while the engine was starting.
      if (now.moves !== saved.moves || now.undone !== saved.undone)
        return this.#resume(now, options);
      this.#game.offers.standing = null;
      this.#scorekeeper.show(recovered(now, opened.view), opened, "none");
      if (opened.view.status === "playing" && !opened.view.finish.length)
        this.#game.status.tell(now.moves ? say("Your game is as you left it. It is your move.") : this.#scorekeeper.introduction);
      if (!options.isFollowing) this.#scorekeeper.save();
    } catch (error) {
      if (!(error instanceof Refused)) return say("The card engine could not open your game just now. It is still saved.");
      if (saved.state !== "damaged") saveGame(revised(saved, { state: "damaged", movedAt: saved.movedAt }));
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
    this.#scorekeeper.showTotal();
    const record = this.#scorekeeper.record;
    const saved = savedGame(record.key);
    if (!saved || !this.#game.isOpen) return;
    if (saved.moves === record.moves && saved.undone === record.undone)
      return this.#scorekeeper.follow(saved);
    this.#game.close();
    void this.#open(saved.key, { isFollowing: true }).then((fault) => this.#warn(fault));
  }

  /** @param {string | undefined} fault */
  #warn(fault) {
    if (fault) this.#game.status.tell(fault, "warn");
  }
}
