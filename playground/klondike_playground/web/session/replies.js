// Where a board's replies come from: the prebuilt ones, if they hold the request, or else the engine.

import { say } from "../shared/messages.js";
import { engine } from "../worker/client.js";
import { assetUrl } from "../worker/site.js";

/** @typedef {import("../shared/protocol.js").TurnReply} Reply */
/**
 * The text that `service/prebuilt/format.py` writes and explains.
 * @typedef {[piles: number[], rest: number, answers: Record<string, number | number[]>]} PrebuiltMoment
 * @typedef {{piles: string[], first: [string[], number], shared: any[], moments: PrebuiltMoment[]}} Prebuilt
 */

export class Replies {
  /** Set for a board whose every moment was built, and which therefore needs no engine. */
  prebuiltOnly = false;
  /** Replies that the engine made on an earlier visit. @type {Promise<Prebuilt | undefined> | undefined} */
  kept;
  #url;
  /** @type {Promise<Prebuilt | null> | undefined} */
  #prebuilt;

  /**
   * @param {import("../shared/protocol.js").LessonRecord} lesson
   * @param {string} [url] of the prebuilt replies
   */
  constructor(lesson, url) {
    this.lesson = lesson;
    this.#url = url && assetUrl(url);
  }

  /** Fetch the prebuilt replies, if the engine cannot answer. A failure costs only time. */
  preload() {
    const isNeeded = engine.state !== "ready" || this.prebuiltOnly;
    if (!this.#url || !isNeeded) return null;
    return (this.#prebuilt ??= fetch(this.#url, { priority: "high" })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => {
        this.#prebuilt = undefined;
        return null;
      }));
  }

  /**
   * @param {string[]} moves the game so far
   * @param {string} action `show`, `reach`, a move, or `tap 9H`
   * @param {AbortSignal} signal
   * @returns {Promise<Reply>}
   */
  async ask(moves, action, signal) {
    const reply = lookUp(await this.kept, moves, action) ?? lookUp(await this.preload(), moves, action);
    if (reply) return reply;
    if (this.prebuiltOnly)
      throw new Error(say("This step could not be downloaded. Please try again."));
    return engine.ask(this.request(moves.join(" "), action), { signal });
  }

  /**
   * @param {string} moves
   * @param {string} action
   * @returns {import("../shared/protocol.js").TurnRequest | import("../shared/protocol.js").PuzzleRequest}
   */
  request(moves, action) {
    return { do: "turn", lesson: this.lesson, moves, action };
  }
}

/**
 * @param {Prebuilt | null | undefined} prebuilt
 * @param {string[]} played the game so far
 * @param {string} action
 * @returns {Reply | undefined}
 */
export function lookUp(prebuilt, played, action) {
  if (!prebuilt) return undefined;
  const { piles, first, shared, moments } = prebuilt;
  if (first[0].some((move, index) => move !== played[index])) return undefined;
  const moves = played.slice(first[0].length);
  let [moment] = moments;
  let added = shared[first[1]];
  for (const [index, taken] of (action === "show" ? moves : [...moves, action]).entries()) {
    const answer = moment[2][taken];
    if (typeof answer === "number" && index === moves.length) return shared[answer];
    if (!Array.isArray(answer)) return undefined;
    moment = moments[answer[0]];
    added = shared[answer[1]];
  }
  const { move, ...words } = added;
  const named = Object.fromEntries(piles.map((pile, index) => [pile, shared[moment[0][index]]]));
  return { move, view: { ...shared[moment[1]], piles: named, ...words } };
}
