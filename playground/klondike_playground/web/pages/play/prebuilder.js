// Asks the idle engine for the replies that the player will want on coming back.

import { playedNames } from "../../store/statistics.js";
import { engine } from "../../worker/client.js";
import { dealLike } from "./dealer.js";
import { keepDeal, keepReplies, keptDeal } from "./kept-replies.js";
import { mayCache } from "./reply-cache.js";

/** @typedef {import("../../game/arrival.js").Opened} Opened */

/** Time for a move's cards to land. */
const SETTLE_MS = 400;
/** The last replies serve for a few moves more, so a quick player's battery is spared. */
const REST_MS = 2500;

/** @param {Opened} opened */
const momentOf = ({ game }) => [game.start, game.moves, game.undone].join("|");

export class Prebuilder {
  /** @type {Opened | undefined} */
  #latest;
  #lastBuilt = "";
  #isWorking = false;
  #restsUntil = 0;
  #timer = 0;
  #variants;
  #signal;

  /**
   * @param {import("../../shared/protocol.js").VariantRecord[]} variants
   * @param {AbortSignal} signal
   */
  constructor(variants, signal) {
    this.#variants = variants;
    this.#signal = signal;
    const plan = () => this.#plan();
    engine.addEventListener("change", plan, { signal });
    document.addEventListener("visibilitychange", plan, { signal });
    signal.addEventListener("abort", plan);
  }

  /** @param {Opened} opened the game on the table, as it now stands */
  follow(opened) {
    this.#latest = opened;
    this.#plan();
  }

  #plan() {
    // A player who has looked away, or gone to another page, may be about to close the tab.
    if (document.hidden || this.#signal.aborted) return void this.#work();
    const wait = Math.max(SETTLE_MS, this.#restsUntil - performance.now());
    this.#timer ||= setTimeout(() => this.#work(), wait);
  }

  async #work() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const opened = this.#latest;
    if (!opened || this.#isWorking || engine.state !== "ready") return;
    if (momentOf(opened) === this.#lastBuilt) return;
    this.#lastBuilt = momentOf(opened);
    this.#isWorking = true;
    try {
      if (await mayCache()) {
        await prebuild(opened);
        const isEnding = opened.view.status !== "playing" || opened.view.finish.length > 0;
        if (isEnding) await dealAhead(dealLike(opened, this.#variants));
      }
    } catch {
      // Without them, the next visit only has to wait for the engine.
    }
    this.#isWorking = false;
    this.#restsUntil = performance.now() + REST_MS;
    this.#plan();
  }
}

/** @param {Opened} opened */
async function prebuild(opened) {
  const { start, moves, undone } = opened.game;
  const replies = await engine.ask({ do: "prebuild", start, moves, undone }, { idle: true });
  await keepReplies(opened, replies);
}

/**
 * Whoever comes back to a game that is over will want the next.
 * @param {import("../../shared/protocol.js").DealRequest} request
 */
async function dealAhead(request) {
  if (await keptDeal(request)) return;
  const opened = await engine.ask({ ...request, played: playedNames() }, { idle: true });
  await prebuild(opened);
  await keepDeal(request, opened);
}
