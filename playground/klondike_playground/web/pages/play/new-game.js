// The New game menu: the choices for the next deal, and the ways to another game.

import { Dialog } from "../../shared/dialog.js";
import { all } from "../../shared/dom.js";
import { say } from "../../shared/messages.js";
import { today } from "../../store/days.js";
import { chooseGrade, chosenGrade, gradeOnOffer } from "../../store/grades.js";
import { unfinishedGames } from "../../store/saved-games.js";
import { prefer, preferences } from "../../store/settings.js";
import { engine } from "../../worker/client.js";
import { passesOf, usualDeal } from "./dealer.js";
import { unfinishedDaily } from "./own-link.js";
import { newGameView } from "./view/new-game.js";

/** @typedef {import("../../shared/protocol.js").DealRequest} DealRequest */

/**
 * @typedef {object} Page
 * @property {import("../../shared/protocol.js").VariantRecord[]} variants
 * @property {string} [current] the key of the game on the table
 * @property {(request: DealRequest) => Promise<void>} deal rejects if refused
 * @property {() => unknown} restart
 * @property {(key: string) => unknown} resume
 * @property {(fault: string) => void} warn of a refusal that comes after the menu has closed
 * @property {() => void} changed a choice has been made
 */

/** There may be thousands of unfinished games. */
const GAMES_AT_A_TIME = 12;

export class NewGameMenu {
  gamesShown = GAMES_AT_A_TIME;
  /** “Any” is listed only for a player who chose it when it was on offer. */
  hasAnyGrade = chosenGrade() === "any";
  #dialog;

  /**
   * @param {Page} page
   * @param {AbortSignal} signal
   */
  constructor(page, signal) {
    this.page = page;
    this.unfinished = unfinishedGames().filter(({ key }) => key !== page.current);
    this.#dialog = new Dialog(say("New game"), ({ told }) => newGameView(this, told), signal);
    this.#dialog.element.classList.add("kd-halves", "kd-new-game");
  }

  /** The variant that is chosen, of those that allow the scoring. */
  get variant() {
    const { draw, scoring, passes1, passes3 } = preferences();
    const allowed = this.page.variants.filter((each) => String(each.draw) === draw && each.scorings.includes(scoring));
    const passes = draw === "3" ? passes3 : passes1;
    return allowed.find((each) => passesOf(each) === passes) ?? allowed[0];
  }

  get request() {
    const { draw, scoring } = preferences();
    return usualDeal({ draw, passes: passesOf(this.variant), scoring });
  }

  /** A grade, or `random`. */
  get difficulty() {
    const { pick, value } = this.request;
    return pick === "random" ? pick : value;
  }

  get gradeOnOffer() {
    return this.difficulty === "random" ? undefined : gradeOnOffer(this.variant.id);
  }

  /** @type {typeof prefer} */
  choose(name, value) {
    prefer(name, value);
    this.#dialog.redraw();
    this.page.changed();
  }

  /** @param {import("../../shared/protocol.js").VariantRecord} variant */
  chooseMode(variant) {
    // Vegas leaves no choice of passes. The player's own comes back with another scoring.
    if (variant.draw === 3 && this.request.scoring !== "vegas") prefer("passes3", passesOf(variant));
    this.choose("draw", String(variant.draw));
  }

  /** @param {string} difficulty */
  chooseDifficulty(difficulty) {
    const isRandom = difficulty === "random";
    if (!isRandom) chooseGrade(difficulty);
    this.choose(this.request.scoring === "vegas" ? "vegasDeal" : "deal", isRandom ? "random" : "winnable");
  }

  /** @param {Partial<DealRequest>} [which] */
  deal(which) {
    const dialog = this.#dialog;
    // A number may be refused, so the menu stays until it has been read.
    if (which?.pick !== "number") dialog.close();
    dialog.tell(engine.state === "ready" ? "" : say("The game is still loading…"));
    this.page
      .deal({ ...this.request, ...which })
      .then(dialog.close, ({ message }) => (dialog.element.open ? dialog.tell(message) : this.page.warn(message)));
  }

  playToday() {
    const begun = unfinishedDaily(today(), this.variant);
    if (begun) this.resume(begun.key);
    else this.deal({ pick: "today", value: today() });
  }

  restart() {
    this.#dialog.close();
    this.page.restart();
  }

  /** @param {string} key */
  resume(key) {
    this.#dialog.close();
    this.page.resume(key);
  }

  showOlder() {
    const first = this.gamesShown;
    this.gamesShown += GAMES_AT_A_TIME;
    this.#dialog.redraw();
    all(this.#dialog.element, ".kd-unfinished button")[first].focus();
  }
}
