// The Analyse page: any deal or position, with the solver at hand. It leaves the saved game alone.

import { say, sentences } from "../../shared/messages.js";
import { factsOf } from "../../store/game-record.js";
import { loadGames, savedGame } from "../../store/saved-games.js";
import { engine } from "../../worker/client.js";
import { dropLink, editorAddress, linkRequest, ownLink, pageSettings, SOLVE, visit } from "../../game/arrival.js";
import { sendKeysToTable } from "../../game/frame.js";
import { noteReview } from "../../game/reviewed.js";
import { showShare } from "../../game/share.js";
import { WholeGame } from "../../game/whole-game.js";
import { PasteForm, rulesKey } from "./paste-form.js";
import { Review } from "./review.js";

/** @typedef {import("../../game/arrival.js").Game} Game */
/** @typedef {import("../../game/arrival.js").Opened} Opened */

const TAB_KEY = "klondike:analysis";
/** The end of the address while a game is under review, so that a reload returns to that. */
const REVIEW = "#review";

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
          reveal: () => game.isOpen && this.inTurn(() => this.#toggleReveal()),
          review: () => game.gesture(() => this.#findLoss()),
          share: () =>
            game.isOpen &&
            showShare(game.share(this.#record), links.embed, signal, { block: true }),
          play: () =>
            game.gesture(async () =>
              visit(`${links.play}?${(await game.share(this.#record)).now}`),
            ),
        },
        changed: () => {
          if (!game.coach.isJudging && game.offers.standing) game.offers.withdraw();
          this.#update();
          this.#review?.changed();
        },
        restart,
        annotate: () => game.gesture(() => this.#annotate()),
        rewind: (moves) => this.#rewind(moves),
        solverPlays: () => {},
        lineWarning: () => "",
      },
      signal,
    ));
    this.#form = new PasteForm(
      (request) => this.inTurn(() => this.#paste(request)),
      (rules) => this.inTurn(() => this.#changeRules(rules)),
    );
    sendKeysToTable(board, signal, { scrolls: true });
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
    const isReview = location.hash === REVIEW;
    const key = ownLink(location.search)?.get("game");
    const isLinked = Boolean(key ?? link);
    let fault = "";
    try {
      const request = key ? await savedGameRequest(key, isReview) : (link ?? this.#remembered());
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
    if (fault) game.status.tell(fault, "warn");
    else if (isReview) void this.#annotate();
  }

  /** Review the game on the table, as far as Redo would take it. */
  async #annotate() {
    const game = this.#game;
    await game.coach.begin();
    const moves = [...game.session.moves, ...game.session.undone];
    if (!moves.length) return;
    const request = { ...game.coach.record, moves: moves.join(" ") };
    const doing = say("Going back over the game…");
    const annotation = await game.coach.ask({ do: "annotate", ...request }, doing);
    if (!annotation) return;
    void noteReview(request, annotation);
    this.#review?.remove();
    this.#review = new Review(this.#board, game, moves, annotation, () => {
      this.#closeReview();
      game.report();
    });
    history.replaceState(history.state, "", REVIEW);
    this.#board.scrollIntoView();
    await this.#review.begin();
  }

  #closeReview() {
    if (!this.#review) return;
    this.#review.remove();
    this.#review = null;
    history.replaceState(history.state, "", location.href.replace(REVIEW, ""));
  }

  /** Under review, the question is about the whole game, and not the moment on show. */
  async #findLoss() {
    await this.#review?.goTo(this.#review.moves.length);
    await this.#game.coach.review();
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
    const game = { ...this.#record, ...whole.history };
    const before = this.#about;
    const earlier = this.#byRules.set(rulesKey(before), game).get(rulesKey(rules));
    // No question may be put to the old rules while the menu shows the new.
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
    this.#closeReview();
    this.#record = opened.game;
    this.#about = opened.about;
    this.#game.offers.standing = null;
    this.#game.open(opened, { reveal });
    this.#form.showRules(opened.about);
    this.#update();
    return true;
  }

  async #toggleReveal() {
    await this.#game.reveal((this.#reveal = !this.#reveal));
    this.#update();
  }

  /**
   * Go back, and leave the later moves to Redo.
   * @param {string[]} earlier
   */
  #goTo(earlier) {
    const { session } = this.#game;
    return session.goTo(earlier, [...session.moves.slice(earlier.length), ...session.undone]);
  }

  /** @param {string[]} earlier */
  async #rewind(earlier) {
    const { session, offers, coach } = this.#game;
    const { moves, undone } = session;
    coach.dismiss();
    await this.#goTo(earlier);
    const back = () => {
      coach.dismiss();
      void session.goTo(moves, undone);
    };
    offers.standing = [say("Back to my game"), back];
    return session.moves === earlier;
  }

  #update() {
    this.#showFacts();
    const game = { ...this.#record, ...this.#game.history };
    try {
      sessionStorage.setItem(TAB_KEY, JSON.stringify({ version: 1, game, reveal: this.#reveal }));
    } catch {
      // Then a reload starts afresh.
    }
  }

  #showFacts() {
    const { buttons, session } = this.#game;
    const { title, rules } = this.#about;
    const count = say("Moves {number}", { number: session.moves.length });
    buttons.facts({ title, rules, count, passes: session.view?.passes ?? "" });
    buttons.update("reset", { usable: session.moves.length > 0 });
    buttons.update("reveal", { pressed: this.#reveal });
  }

  /** @returns {import("../../shared/protocol.js").ResumeRequest | null} */
  #remembered() {
    try {
      const { version, game, reveal } = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "");
      const isSound = ["start", "moves", "undone", "deal"].every(
        (field) => typeof game[field] === "string",
      );
      if (version !== 1 || !isSound) return null;
      this.#reveal = reveal === true;
      return { do: "resume", game: { countsAs: "", ...game } };
    } catch {
      return null;
    }
  }
}
