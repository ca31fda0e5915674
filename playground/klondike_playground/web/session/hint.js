// A hint in stages, on the felt and the status line: its aim, then its move, then its whole plan.

import { make } from "../shared/dom.js";
import { say, sentences } from "../shared/messages.js";
import { withNames } from "../board/names.js";
import { preferences } from "../store/settings.js";
import { engine } from "../worker/client.js";

/** @typedef {{moves: string[], replies: {lesson: {start: string}}}} Session */
/**
 * @typedef {{table: import("../board/table.js").Table, status: import("./status.js").Status,
 *   session: Session}} Board
 */

/** An answer slower than this is a wait that the player is told of. */
const PATIENCE_MS = 350;

/** @type {WeakMap<Session, Hint>} the last hint of each game */
const given = new WeakMap();

/**
 * Give a hint or, if one is on show, its next stage.
 * @param {Board} board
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
    const hint = new Hint({ table, status, session }, reason, advice);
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

/** @typedef {"aim" | "move" | "plan"} Stage */

class Hint {
  /** @type {Stage} */
  #stage = "aim";
  /** The end of its message, which leaves the page when anything else is said. */
  #ending = make("span");
  #board;
  #moves;
  #reason;
  #advice;

  /**
   * @param {Board} board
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
    return this.#ending.isConnected && this.#moves === this.#board.session.moves;
  }

  /**
   * Whether the player was shown this hint's move, and has played on towards the same aim.
   * @param {Hint} later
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

  /** @param {Stage} stage */
  show(stage) {
    const { table } = this.#board;
    const { aim, plan, steps = "", aside, sections } = this.#advice;
    this.#stage = stage;
    if (stage === "aim" && aim) {
      table.light(aim.at);
      this.#tell(aim.text, sections.aim, this.#offer(say("Show move")));
    } else if (stage === "plan") {
      table.showPlan(plan);
      const words = make("span", { class: "kd-unseen" }, ...withNames(steps));
      this.#tell(sentences(aim?.text, say("Follow the arrows in order.")), sections.plan, words);
    } else {
      table.suggest(plan[0]);
      const offer = steps && this.#offer(say("Show plan"));
      this.#tell(sentences(this.#reason, aside), sections.move, offer);
    }
  }

  /**
   * @param {string} text
   * @param {string} section of the planning chapter
   * @param {Node | string} more
   */
  #tell(text, section, more) {
    const { status, table } = this.#board;
    const hadFocus = this.#ending.contains(document.activeElement);
    const label = say("Why?");
    const why =
      status.link("planning", `#${section}`, label) ||
      status.link("strategy", `#${this.#advice.topic}`, label);
    this.#ending = make("span", {}, why, ...(more ? [" ", more] : []));
    status.tell(text, "plain", this.#ending);
    if (hadFocus) {
      (this.#ending.querySelector("button") ?? table.element).focus({ preventScroll: true });
    }
  }

  /**
   * It stands in the message's last line: a row of its own would take room from the cards.
   * @param {string} label
   */
  #offer(label) {
    const button = make("button", { type: "button", class: "kd-go-on" }, label);
    button.addEventListener("click", () => this.goOn());
    return button;
  }
}
