// A hint in stages, on the felt and the status line: its aim, then its move, then its whole plan.

import { say, sentences } from "../shared/messages.js";
import { preferences } from "../store/settings.js";
import { engine } from "../worker/client.js";
import { offer, unseen } from "./status.js";

/** @typedef {{moves: string[], replies: {lesson: {start: string}}}} HintedGame */
/**
 * @typedef {{table: import("../board/table.js").Table, status: import("./status.js").Status,
 *   session: HintedGame}} HintedBoard
 */

/** An answer slower than this is a wait that the player is told of. */
const PATIENCE_MS = 350;

/** @type {WeakMap<HintedGame, StagedHint>} the last hint of each game */
const given = new WeakMap();

/**
 * Give a hint or, if one is on show, its next stage.
 * @param {HintedBoard} board
 * @param {AbortSignal} signal abort it when the position changes, and the answer is dropped
 * @param {{along?: boolean}} [options] for the request
 * @returns {Promise<boolean | undefined>} whether a move is worth playing, if an answer came
 */
export async function showHint({ table, status, session }, signal, options) {
  const last = given.get(session);
  if (last?.isOnShow) {
    last.goOn();
    return true;
  }
  const { start } = session.replies.lesson;
  const moves = session.moves.join(" ");
  const timer = setTimeout(() => {
    const loading = say("The coach is still loading. Your hint will follow.");
    if (!signal.aborted) status.tell(engine.state === "ready" ? say("Thinking…") : loading, "wait");
  }, PATIENCE_MS);
  try {
    const { reason, move, advice } = await engine.ask({ do: "hint", start, moves, ...options }, { signal });
    signal.throwIfAborted();
    if (!move || !advice) {
      status.tell(reason, "warn");
      return false;
    }
    const hint = new StagedHint({ table, status, session }, reason, advice);
    given.set(session, hint);
    const skipsAim = !advice.aim || preferences().hints === "move" || last?.leadsTo(hint);
    hint.show(skipsAim ? "move" : "aim");
    return true;
  } catch (error) {
    if (!signal.aborted) status.tell(Object(error).message, "warn");
  } finally {
    clearTimeout(timer);
  }
}

/** @typedef {"aim" | "move" | "plan"} HintStage */

class StagedHint {
  /** @type {HintStage} */
  #stage = "aim";
  /** @type {import("./status.js").Message | undefined} */
  #message;
  #board;
  #moves;
  #reason;
  #advice;

  /**
   * @param {HintedBoard} board
   * @param {string} reason
   * @param {import("../shared/protocol.js").Advice} advice
   */
  constructor(board, reason, advice) {
    this.#board = board;
    this.#moves = board.session.moves;
    this.#reason = reason;
    this.#advice = advice;
  }

  get isOnShow() {
    return this.#message === this.#board.status.message && this.#moves === this.#board.session.moves;
  }

  /**
   * Whether the player was shown this hint's move, and has played on towards the same aim.
   * @param {StagedHint} later
   */
  leadsTo(later) {
    const hasPlayedOn = later.#moves.length > this.#moves.length;
    const isSameAim = later.#advice.aim?.at === this.#advice.aim?.at;
    return this.#stage !== "aim" && hasPlayedOn && isSameAim;
  }

  /** After the plan comes the move again, so that its reason can be read twice. */
  goOn() {
    this.show(this.#stage === "move" && this.#advice.steps ? "plan" : "move");
  }

  /** @param {HintStage} stage */
  show(stage) {
    const { table } = this.#board;
    const { aim, plan, steps = "", aside, sections } = this.#advice;
    this.#stage = stage;
    if (stage === "aim" && aim) {
      table.light(aim.at);
      this.#tell(aim.text, sections.aim, offer(say("Show move"), () => this.goOn()));
    } else if (stage === "plan") {
      table.showPlan(plan);
      this.#tell(sentences(aim?.text, say("Follow the arrows in order.")), sections.plan, unseen(steps));
    } else {
      table.suggest(plan[0]);
      const more = steps && offer(say("Show plan"), () => this.goOn());
      this.#tell(sentences(this.#reason, aside), sections.move, more);
    }
  }

  /**
   * @param {string} text
   * @param {string} section of the planning chapter
   * @param {unknown} more
   */
  #tell(text, section, more) {
    const { status } = this.#board;
    const label = say("Why?");
    const why =
      status.link("planning", `#${section}`, label) ||
      status.link("strategy", `#${this.#advice.topic}`, label);
    status.tell(text, "plain", why, more);
    this.#message = status.message;
  }
}
