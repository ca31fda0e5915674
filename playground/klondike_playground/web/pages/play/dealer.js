// The deal that the player has asked for. However long the engine takes to load, it comes: neither
// a move on the old table nor a reload drops it. Only asking for another game does.

import { chosenGrade } from "../../store/grades.js";
import { preferences } from "../../store/settings.js";
import { playedNames } from "../../store/statistics.js";
import { takeKeptDeal } from "./kept-replies.js";

/** @typedef {import("../../shared/protocol.js").OpenRequest} OpenRequest */
/** @typedef {import("../../shared/protocol.js").DealRequest} DealRequest */
/** @typedef {{draw: string, passes: string, scoring: string}} Terms the rules, and the scoring */

const KEY = "klondike:asked";
const VERSION = 1;

export class Dealer {
  /** Whether anything has been asked for since the page opened. */
  wasAsked = false;
  /** @type {OpenRequest | undefined} */
  #wanted;
  #game;
  #loaded;
  #signal;

  /**
   * @param {import("../../game/whole-game.js").WholeGame} game
   * @param {Promise<unknown>} loaded resolves once the saved games have been read
   * @param {AbortSignal} signal
   */
  constructor(game, loaded, signal) {
    this.#game = game;
    this.#loaded = loaded;
    this.#signal = signal;
  }

  /**
   * @param {OpenRequest} request
   * @returns {Promise<import("../../game/arrival.js").Opened | undefined>} nothing if another game has
   *   been asked for since, or the page has been left; rejects if refused
   */
  async ask(request) {
    this.#want(request);
    const isWanted = () => this.#wanted === request && !this.#signal.aborted;
    try {
      await this.#loaded;
      const kept = await takeKeptDeal(request);
      if (kept && isWanted()) return kept;
      // A gesture on the table calls off a fetch, so it is made again.
      while (isWanted()) {
        const opened = await this.#game.fetch({ ...request, played: playedNames(), grade: chosenGrade() });
        if (opened && isWanted()) return opened;
      }
      return undefined;
    } finally {
      if (isWanted()) this.forget();
    }
  }

  /** The player has chosen one of their own games instead. */
  forget() {
    this.#want(undefined);
  }

  /** @param {OpenRequest | undefined} request */
  #want(request) {
    this.wasAsked = true;
    this.#wanted = request;
    try {
      if (request) sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, request }));
      else sessionStorage.removeItem(KEY);
    } catch {
      // With storage blocked, it is remembered for as long as the page is.
    }
  }
}

/**
 * What this tab was still waiting for when it left the page.
 * @returns {OpenRequest | undefined}
 */
export function unansweredRequest() {
  try {
    const { version, request } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return version === VERSION && ["deal", "link", "resume"].includes(request.do) ? request : undefined;
  } catch {
    return undefined;
  }
}

/** @param {import("../../shared/protocol.js").VariantRecord} variant */
export const passesOf = ({ passes }) => String(passes ?? "unlimited");

/**
 * A deal on these terms, shuffled as the player prefers.
 * @param {Terms} terms
 * @returns {DealRequest}
 */
export function usualDeal(terms) {
  const { deal, vegasDeal } = preferences();
  return { do: "deal", pick: terms.scoring === "vegas" ? vegasDeal : deal, value: chosenGrade(), ...terms };
}

/**
 * Another deal under a game's rules and scoring. Only a variant has a list of winnable deals.
 * @param {Omit<import("../../game/arrival.js").Opened, "view">} opened
 * @param {import("../../shared/protocol.js").VariantRecord[]} variants
 * @returns {DealRequest}
 */
export function dealLike({ game, about: { draw, passes, rules } }, variants) {
  const request = usualDeal({ draw, passes, scoring: game.scoring ?? "standard" });
  const variant = variants.find(({ name }) => name === rules);
  // Spelt as New game spells it, so that a game dealt ahead serves both.
  return variant ? { ...request, passes: passesOf(variant) } : { ...request, pick: "random" };
}

/**
 * A link that names no scoring shows no score to a player who wants none.
 * @param {import("../../shared/protocol.js").LinkRequest | null} link
 */
export function scoredAsPreferred(link) {
  if (!link || preferences().scoring !== "none") return link;
  const isNamed = link.pairs.some(([name]) => name === "scoring");
  return isNamed ? link : { ...link, pairs: [...link.pairs, ["scoring", "none"]] };
}
