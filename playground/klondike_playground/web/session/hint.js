// A hint in stages, on the felt and the status line: its aim, then its move, then its whole plan.

import { say, sentences } from "../shared/messages.js";
import { preferences } from "../store/settings.js";
import { engine } from "../worker/client.js";
import { ShownLine } from "./shown-line.js";
import { offer, quietOffer } from "./status.js";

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
 * @param {{along?: boolean, startsWith?: string}} [options] its first stage, and the rest for the request
 * @returns {Promise<boolean | undefined>} whether a move is worth playing, if an answer came
 */
export async function showHint({ table, status, session }, signal, { startsWith = preferences().hints, ...options } = {}) {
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
    const skipsAim = !advice.aim || startsWith === "move" || last?.leadsTo(hint);
    hint.show(skipsAim ? "move" : "aim");
    return true;
  } catch (error) {
    if (!signal.aborted) status.tell(Object(error).message, "warn");
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Keep what is left of a hint on show, while the player makes its moves.
 * @param {HintedGame} session
 * @param {import("./session.js").Change} change
 * @returns {boolean} whether it has the status line
 */
export function followHint(session, { kind }) {
  return given.get(session)?.follow(kind === "move") ?? false;
}

/** @typedef {"aim" | "move" | "plan"} HintStage */

class StagedHint {
  /** @type {HintStage} */
  #stage = "aim";
  /** @type {import("./status.js").Message | undefined} */
  #message;
  /** The moves that it has asked for, until the player leaves them. @type {ShownLine | undefined} */
  #line;
  #isTappedPast = false;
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
    const { status, session } = this.#board;
    const said = this.#stage === "plan" ? this.#line?.message : this.#message;
    const isOnOffer = Boolean(said?.lasting) && said?.lasting === status.message?.lasting;
    return (said === status.message || isOnOffer) && this.#moves === session.moves;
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

  /** @param {boolean} hasMoved or else the cards were changed some other way */
  follow(hasMoved) {
    const mayGoOn = hasMoved || this.#isTappedPast;
    this.#isTappedPast = hasMoved && Boolean(this.#line?.isTappedPast);
    if (this.#isTappedPast) this.#board.status.tell(say("That was one tap too many. Press Undo to go back."), "warn");
    else if (!mayGoOn || !this.#line?.follow()) this.#line = undefined;
    return Boolean(this.#line);
  }

  /** Whether the plan says more than its first move does. */
  get #hasPlan() {
    const { plan } = this.#advice;
    return plan.length > 1 && plan.some((move) => move !== "draw");
  }

  /** After the plan comes the move again, so that its reason can be read twice. */
  goOn() {
    this.show(this.#stage === "move" && this.#hasPlan ? "plan" : "move");
  }

  /**
   * @param {HintStage} stage
   * @param {string} [opening] said before a move's reason
   */
  show(stage, opening) {
    const { table } = this.#board;
    const { aim, plan, planSteps, aside, why } = this.#advice;
    this.#stage = stage;
    this.#line = undefined;
    // The first "Why?" is answered here, and only a later one by the book.
    const explain = () => this.#tell(why, this.#link(say("Read more"), "aim"));
    const asking = why && !this.#message ? quietOffer(say("Why?"), explain) : this.#link(say("Why?"));
    if (stage === "aim" && aim) {
      table.light(aim.at, () => this.#answerTap(aim.at));
      this.#tell(aim.text, asking);
    } else if (stage === "plan") {
      this.#line = new ShownLine(this.#board, planSteps, { extra: asking });
      this.#line.follow();
    } else {
      table.suggest(plan[0]);
      this.#line = new ShownLine(this.#board, planSteps.slice(0, 1));
      this.#tell(sentences(opening, this.#reason, aside), asking);
    }
  }

  /**
   * What an aim lights invites a tap. That makes the hint's move if it is this card's, or else shows it.
   * @param {string} lit a card or a pile
   */
  #answerTap(lit) {
    const { table } = this.#board;
    const [first] = this.#advice.plan;
    if (table.pile(lit)) this.show("move");
    else if (first.startsWith(lit)) table.act(first);
    else this.show("move", say("Not yet."));
  }

  /** A link to a stage's part of the book. @param {string} label */
  #link(label, stage = this.#stage) {
    const { status } = this.#board;
    const { sections, topic } = this.#advice;
    return status.link("planning", `#${sections[stage]}`, label) || status.link("strategy", `#${topic}`, label);
  }

  /**
   * @param {string} text
   * @param {unknown} why
   */
  #tell(text, why) {
    const { status } = this.#board;
    const next = this.#stage === "aim" ? say("Show move") : this.#hasPlan && say("Show plan");
    const onward = next && offer(next, () => this.goOn());
    status.tell(text, "plain", why, onward);
    // A refused move must not cost the player the hint.
    if (this.#stage === "aim") status.keep(onward);
    this.#message = status.message;
  }
}
