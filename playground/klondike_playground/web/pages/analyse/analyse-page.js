// The Analyse page: any deal or position, with the solver at hand. It leaves the saved game alone.

import { set } from "../../shared/dom.js";
import { say, sentences } from "../../shared/messages.js";
import { factsOf } from "../../store/game-record.js";
import { winOf } from "../../store/result.js";
import { currentGame, isGameInProgress, loadGames, savedGame, savedGames, saveGame } from "../../store/saved-games.js";
import { engine } from "../../worker/client.js";
import { dropLink, editorAddress, linkRequest, ownLink, pageSettings, SOLVE, visit } from "../../game/arrival.js";
import { sendKeysToTable } from "../../game/frame.js";
import { mountMenus } from "../../game/menus.js";
import { showShare } from "../../game/share.js";
import { WholeGame } from "../../game/whole-game.js";
import { PasteForm, rulesKey } from "./paste-form.js";
import { Review } from "./review.js";
import { addressedPlace, remember, remembered, showInAddress } from "./tab.js";

/** @typedef {import("../../game/arrival.js").Game} Game */
/** @typedef {import("../../game/arrival.js").Opened} Opened */

/** @type {import("../../shared/types.js").Mount} */
export function mount(board, signal) {
  const page = new AnalysePage(board, signal);
  page.inTurn(() => page.arrive());
}

/**
 * A game that this browser has saved. Its undone moves come only if a review would have no others.
 * @param {string} key
 * @param {boolean} isReview
 * @returns {Promise<import("../../shared/protocol.js").ResumeRequest>}
 */
async function savedGameRequest(key, isReview) {
  await loadGames();
  const saved = savedGame(key);
  if (!saved?.start) throw new Error(say("That game is not saved in this browser."));
  if (!winOf(saved) && !saved.analysed) saveGame({ ...saved, analysed: true });
  return { do: "resume", game: { ...factsOf(saved), moves: saved.moves || (isReview ? saved.undone : ""), undone: "" } };
}

class AnalysePage {
  #reveal = false;
  /** @type {Game} */
  #record;
  #about;
  #board;
  #settings;
  #game;
  #form;
  #review = /** @type {Review | null} */ (null);
  /** The game that was last reviewed to its verdict. @type {{start: string, moves: string} | undefined} */
  #reviewed;
  #turn = Promise.resolve();
  /**
   * This deal's games under the rules that the menu has left, by `rulesKey`.
   * @type {Map<string, Game>}
   */
  #byRules = new Map();

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.#board = board;
    const settings = (this.#settings = pageSettings(board));
    const { links } = settings;
    this.#record = settings.game;
    this.#about = settings.about;
    const restart = () => game.gesture(() => this.#goTo([]));
    /** @type {WholeGame} */
    const game = (this.#game = new WholeGame(
      board,
      settings,
      {
        actions: {
          reset: restart,
          reveal: () => this.#toggleReveal(),
          share: () =>
            game.isOpen &&
            showShare(game.share(this.#record), links.embed, signal, { block: true }),
          play: () => this.#playFromHere(),
        },
        changed: (change) => (this.#review ? this.#review.changed(change) : this.#update()),
        restart,
        review: () => game.gesture(() => this.#openReview()),
        isReviewed: () => this.#reviewed?.start === this.#record.start && this.#reviewed.moves === game.history.moves,
        wayOn: async (isWon) => {
          const nextDeal = !isWon && game.isLossReviewed && this.#onward(game.session.moves).nextDeal;
          return { offers: nextDeal ? [[say("New game"), () => visit(nextDeal)]] : [] };
        },
        solverPlays: () => {},
        lineWarning: () => "",
      },
      signal,
    ));
    this.#form = new PasteForm(
      (request) => this.inTurn(() => this.#paste(request)),
      (rules) => this.inTurn(() => this.#changeRules(rules)),
    );
    mountMenus(board, signal);
    sendKeysToTable(board, signal, { scrolls: true });
    signal.addEventListener("abort", () => this.#review?.remove());
  }

  /**
   * Games open in the order asked for, so the Rules menu acts on one that is still on its way.
   * @param {() => Promise<void>} opening
   */
  inTurn(opening) {
    this.#turn = this.#turn.then(opening, opening);
  }

  /** Open the link's game, or else the one that this tab was analysing, or else the page's own. */
  async arrive() {
    const game = this.#game;
    const link = linkRequest(location.search);
    const elsewhere = editorAddress(link, this.#settings.links);
    if (elsewhere) return location.replace(elsewhere + SOLVE);
    const place = addressedPlace();
    const key = ownLink(location.search)?.get("game");
    const isLinked = Boolean(key ?? link);
    const earlier = isLinked ? undefined : remembered();
    this.#reveal = earlier?.reveal ?? false;
    let fault = "";
    // Whoever asked for a review should not be shown the form while its game is fetched.
    if (isLinked && place) this.#awaitReview();
    try {
      const request = key ? await savedGameRequest(key, Boolean(place)) : (link ?? (earlier && { do: /** @type {const} */ ("resume"), game: earlier.game }));
      if (request && (await this.#open(request)) && isLinked) this.#board.scrollIntoView();
    } catch (error) {
      const what = isLinked
        ? say("This link cannot be opened.")
        : say("Your last analysis cannot be opened.");
      fault = sentences(what, Object(error).message);
    }
    if (!this.#board.isConnected) return;
    if (isLinked) dropLink();
    if (!game.isOpen && !game.isFetching) this.#openOwn();
    if (place && !fault) return void this.#openReview(place, earlier?.tried);
    this.#closeReview();
    if (fault) game.status.tell(fault, "warn");
  }

  #awaitReview() {
    set(this.#board, { "data-reviewing": "marks" });
    this.#game.status.tell(say("Going back over the game…"), "wait");
    this.#board.scrollIntoView();
  }

  /**
   * Review the game on the table, as far as Redo would take it.
   * @param {Partial<import("./review.js").Place>} [place]
   * @param {string[]} [tried]
   */
  async #openReview(place, tried) {
    const game = this.#game;
    await game.coach.begin();
    const moves = [...game.session.moves, ...game.session.undone];
    if (this.#review || !this.#board.isConnected) return;
    if (!moves.length) {
      this.#closeReview();
      return showInAddress(undefined);
    }
    const close = () => {
      const { session } = game;
      // Whatever was tried, the table goes back to the game that was reviewed.
      const { count } = review.place;
      this.#closeReview();
      void session.goTo(moves.slice(0, count), moves.slice(count));
      game.table.element.focus({ preventScroll: true });
    };
    /** @type {import("./review.js").Page} */
    const page = {
      board: this.#board,
      game,
      close,
      moved: () => this.#update(),
      toggleReveal: () => this.#toggleReveal(),
      onward: () => this.#onward(moves),
    };
    const review = (this.#review = new Review(page, moves));
    const opening = review.open(place, tried);
    if (!place) showInAddress(review.place);
    this.#board.scrollIntoView();
    await opening.catch((error) => {
      if (this.#review !== review || !this.#board.isConnected) return;
      this.#closeReview();
      game.status.tell(error.message, "warn");
    });
  }

  #closeReview() {
    set(this.#board, { "data-reviewing": false });
    if (!this.#review) return;
    if (this.#review.reply) this.#reviewed = { start: this.#record.start, moves: this.#review.moves.join(" ") };
    this.#review.remove();
    this.#review = null;
    showInAddress(undefined);
  }

  /**
   * @param {string[]} moves of the game under review
   * @returns {import("./review.js").Onward}
   */
  #onward(moves) {
    const { links, variants } = this.#settings;
    const { start, scoring = "standard" } = this.#record;
    const saved = savedGames().find((game) => game.start === start && game.moves === moves.join(" "));
    const key = saved && encodeURIComponent(saved.key);
    const variant = variants.find(({ name }) => name === this.#about.rules);
    const terms = variant ? { next: variant.id, scoring } : { next: variants[0].id };
    return {
      puzzles: key && links.puzzles && `${links.puzzles}?set=mistakes&game=${key}`,
      game: key && links.play && `${links.play}?game=${key}`,
      laterGame: saved && isGameInProgress() && (currentGame()?.openedAt ?? 0) > saved.openedAt ? links.play : undefined,
      nextDeal: links.play && `${links.play}?${new URLSearchParams(Object.entries(terms))}`,
      here: links.play ? () => this.#playFromHere() : undefined,
    };
  }

  #playFromHere() {
    const game = this.#game;
    return game.gesture(async () => visit(`${this.#settings.links.play}?${(await game.share(this.#record)).now}`));
  }

  #openOwn() {
    this.#reveal = false;
    this.#game.open(this.#settings);
    this.#form.showRules(this.#about);
    this.#game.status.tell(say("Paste a deal of your own above, or try this one."));
    this.#showFacts();
  }

  /** @param {import("../../shared/protocol.js").OpenRequest} request */
  async #paste(request) {
    this.#form.showFault("");
    try {
      const elsewhere = await this.#inEditor(request);
      if (!this.#board.isConnected) return;
      if (elsewhere) return visit(elsewhere + SOLVE);
      if (!(await this.#open(request))) return;
      this.#byRules.clear();
      this.#board.scrollIntoView({ block: "nearest" });
    } catch (error) {
      this.#form.showFault(Object(error).message);
      if (!this.#game.isOpen) this.#openOwn();
    }
  }

  /**
   * The editor's address for what was pasted, if that lacks some cards. Rejects if it is faulty.
   * @param {import("../../shared/protocol.js").OpenRequest} request
   */
  async #inEditor(request) {
    const { links } = this.#settings;
    if (request.do === "link") return editorAddress(request, links);
    if (request.do !== "paste" || !links.editor) return "";
    if (engine.state !== "ready") this.#game.status.tell(say("The game is still loading…"), "wait");
    const { position } = await engine.ask({ ...request, do: "partial" }).finally(() => this.#game.status.waiting(false));
    return position && `${links.editor}?${new URLSearchParams({ position })}`;
  }

  /**
   * Moves mean something else under other rules, so each choice has its own.
   * @param {import("./paste-form.js").Rules} rules
   */
  async #changeRules(rules) {
    const whole = this.#game;
    const { view } = whole.session;
    const game = { ...this.#record, ...this.#history };
    const before = this.#about;
    const earlier = this.#byRules.set(rulesKey(before), game).get(rulesKey(rules));
    // No question may be put to the old rules while the menu shows the new.
    this.#closeReview();
    whole.close();
    for (const button of ["hint", "solve", "review"]) {
      whole.buttons.update(button, { usable: false });
    }
    this.#form.showFault("");
    try {
      const opened = await this.#open(
        earlier ? { do: "resume", game: earlier } : { do: "rules", game, ...rules },
      );
      if (!opened) return;
      const names = { rules: this.#about.rules, before: before.rules };
      whole.report(
        game.moves && !earlier
          ? say(
              "This is the start under {rules}. Choose {before} again to get your moves back.",
              names,
            )
          : say("The rules are now {rules}.", names),
      );
    } catch (error) {
      this.#form.showFault(Object(error).message);
      this.#form.showRules(before);
      if (view) whole.open({ game, view }, { reveal: this.#reveal });
    }
  }

  /**
   * Rejects if the engine refuses.
   * @param {import("../../shared/protocol.js").OpenRequest} request
   */
  async #open(request) {
    const reveal = this.#reveal;
    const opened = await this.#game.fetch({ ...request, reveal });
    if (!opened) return false;
    if (this.#review) this.#closeReview();
    this.#record = opened.game;
    this.#about = opened.about;
    this.#game.offers.standing = null;
    this.#game.open(opened, { reveal });
    this.#form.showRules(opened.about);
    this.#update();
    return true;
  }

  #toggleReveal() {
    if (!this.#game.isOpen) return;
    this.inTurn(async () => {
      await this.#game.reveal((this.#reveal = !this.#reveal));
      this.#review?.mark();
      this.#update();
    });
  }

  /**
   * Go back, and leave the later moves to Redo.
   * @param {string[]} earlier
   */
  #goTo(earlier) {
    const { session } = this.#game;
    return session.goTo(earlier, [...session.moves.slice(earlier.length), ...session.undone]);
  }

  /** Under review, the table shows only a moment of the game, or a second try. */
  get #history() {
    return this.#review ? { moves: this.#review.moves.join(" "), undone: "" } : this.#game.history;
  }

  #update() {
    this.#showFacts();
    const review = this.#review;
    remember({ game: { ...this.#record, ...this.#history }, reveal: this.#reveal, tried: review?.attempt?.tried ?? [] });
    if (review) showInAddress(review.place);
  }

  #showFacts() {
    const { buttons, session } = this.#game;
    const { title, rules } = this.#about;
    const count = say("Moves {number}", { number: session.moves.length });
    buttons.facts({ title, rules, count, passes: session.view?.passes ?? "" });
    buttons.update("reset", { usable: session.moves.length > 0 });
    buttons.update("reveal", { pressed: this.#reveal });
  }
}
