// The Analyse page: any deal or position, with the solver at hand. It leaves the saved game alone.

import { dropLink, linkRequest, pageSettings, visit } from "../game/arrival.js";
import { showShare } from "../game/share.js";
import { WholeGame } from "../game/whole-game.js";
import { PasteForm } from "./paste-form.js";

/** @typedef {import("../game/arrival.js").Game} Game */
/** @typedef {import("../game/arrival.js").Opened} Opened */

const TAB_KEY = "klondike:analysis";

/** @type {import("../../board/types.js").Mount} */
export function mount(board, signal) {
  const page = new AnalysePage(board, signal);
  page.inTurn(() => page.arrive());
}

class AnalysePage {
  #reveal = false;
  /** @type {Game} */
  #record;
  #board;
  #settings;
  #game;
  #form;
  #turn = Promise.resolve();
  /**
   * This deal's games under the rules that the menu has left, by the rules' name.
   * @type {Map<string, Game>}
   */
  #setAside = new Map();

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.#board = board;
    const settings = (this.#settings = pageSettings(board));
    const { links } = settings;
    this.#record = settings.game;
    const restart = () => game.gesture(() => this.#goTo([]));
    /** @type {WholeGame} */
    const game = (this.#game = new WholeGame(
      board,
      settings,
      {
        actions: {
          reset: restart,
          reveal: () => game.gesture(() => this.inTurn(() => this.#toggleReveal())),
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
        },
        restart,
        rewind: (moves) => this.#rewind(moves),
        solverPlays: () => {},
        lineWarning: () => "",
      },
      signal,
    ));
    this.#form = new PasteForm(
      (request) => this.inTurn(() => this.#paste(request)),
      (rules, name) => this.inTurn(() => this.#changeRules(rules, name)),
    );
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
    const request = link ?? this.#remembered();
    let fault = "";
    try {
      if (request && (await this.#open(request)) && link) this.#board.scrollIntoView();
    } catch (error) {
      const what = link ? "This link" : "Your last analysis";
      fault = `${what} cannot be opened. ${Object(error).message}`;
    }
    if (!this.#board.isConnected) return;
    if (link) dropLink();
    if (!game.isOpen && !game.isFetching) this.#openOwn();
    if (fault) game.status.say(fault, "warn");
  }

  #openOwn() {
    this.#reveal = false;
    this.#game.open(this.#settings);
    this.#form.showRules(this.#record);
    this.#game.status.say("Paste a deal of your own above, or try this one.");
    this.#showFacts();
  }

  /** @param {object} request */
  async #paste(request) {
    this.#form.showFault("");
    try {
      if (!(await this.#open(request))) return;
      this.#setAside.clear();
      this.#board.scrollIntoView({ block: "nearest" });
    } catch (error) {
      this.#form.showFault(Object(error).message);
      if (!this.#game.isOpen) this.#openOwn();
    }
  }

  /**
   * Moves mean something else under other rules, so each choice has its own.
   * @param {import("./paste-form.js").Rules} rules
   * @param {string} name
   */
  async #changeRules(rules, name) {
    const table = this.#game;
    const { view } = table.session;
    const game = { ...this.#record, ...table.history };
    const earlier = this.#setAside.set(game.rules, game).get(name);
    // No question may be put to the old rules while the menu shows the new.
    table.close();
    for (const button of ["hint", "solve", "review"]) {
      table.buttons.update(button, { usable: false });
    }
    this.#form.showFault("");
    try {
      const request = earlier ? { do: "resume", game: earlier } : { do: "rules", game, ...rules };
      if (!(await this.#open(request))) return;
      table.report(
        game.moves && !earlier
          ? `This is the start under ${name}. Choose ${game.rules} again to get your moves back.`
          : `The rules are now ${name}.`,
      );
    } catch (error) {
      this.#form.showFault(Object(error).message);
      this.#form.showRules(game);
      if (view) table.open({ game, view }, { reveal: this.#reveal });
    }
  }

  /**
   * Rejects if the engine refuses.
   * @param {object} request
   * @param {boolean} [reveal]
   */
  async #open(request, reveal = this.#reveal) {
    const opened = await this.#game.fetch({ played: [], ...request, reveal });
    if (!opened) return false;
    this.#record = opened.game;
    this.#reveal = reveal;
    this.#game.offers.standing = null;
    this.#game.open(opened, { reveal });
    this.#form.showRules(opened.game);
    this.#update();
    return true;
  }

  async #toggleReveal() {
    await this.#game.session.settled;
    const game = { ...this.#record, ...this.#game.history };
    await this.#open({ do: "resume", game }, !this.#reveal);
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
    offers.standing = ["Back to my game", back];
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
    const { title, rules } = this.#record;
    const count = `Moves ${session.moves.length}`;
    buttons.facts({ title, rules, count, passes: session.view?.passes ?? "" });
    buttons.update("reset", { usable: session.moves.length > 0 });
    buttons.update("reveal", { pressed: this.#reveal });
  }

  #remembered() {
    try {
      const { version, game, reveal } = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "");
      const isSound = Object.keys(this.#record).every((field) => typeof game[field] === "string");
      if (version !== 1 || !isSound) return null;
      this.#reveal = reveal === true;
      return { do: "resume", game };
    } catch {
      return null;
    }
  }
}
