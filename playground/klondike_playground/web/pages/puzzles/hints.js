// A puzzle's help: the theme, the aim, a move, and then the solution. What each costs is said first.

import { say, sentences } from "../../shared/messages.js";
import { offer } from "../../session/status.js";
import { keepHelp, keptHelp } from "./bookmark.js";

/** A second press as soon as this is a double tap, and must not buy the next stage. */
const DOUBLE_TAP_MS = 500;
const [THEME, AIM] = [1, 2];

export class Hints {
  /** How many of the stages before the move have been given here. */
  #stage = 0;
  /** The last of them that cost anything. */
  #paid = 0;
  #isWarned = false;
  #askedAt = -Infinity;
  /** The message that gave the move. @type {import("../../session/status.js").Message | undefined} */
  #moveHint;
  #page;
  #solving;

  /**
   * @param {import("./solving.js").PuzzleBoard} page
   * @param {import("./solving.js").Solving} solving
   */
  constructor(page, solving) {
    this.#page = page;
    this.#solving = solving;
  }

  /** The stage that this try has paid for, here or on an earlier visit. */
  get paid() {
    return Math.max(this.#paid, keptHelp(this.#solving.puzzle.id));
  }

  /** @returns {Promise<void>} */
  async next() {
    const { table, status } = this.#page;
    const solving = this.#solving;
    const { theme, stake, session } = solving;
    if (solving.isSolved || performance.now() - this.#askedAt < DOUBLE_TAP_MS) return;
    this.#askedAt = performance.now();
    const more = (/** @type {string} */ label) => offer(label, () => this.next());
    const isRated = stake === "rating";
    // The theme that is being trained is no secret.
    const isFree = !this.#stage && solving.isTraining;
    if (stake && !this.#isWarned && !solving.isTraining) {
      this.#isWarned = true;
      return status.tell(warning(stake), "plain", more(say("Show theme")));
    }
    if (!this.#stage && theme) {
      const news = this.#give(THEME, isFree);
      const text = sentences(say("Theme: {theme}.", { theme: theme.label }), theme.summary);
      return status.tell(text, "plain", more(isRated ? say("Show aim (half credit)") : say("Show aim")), news);
    }
    if (this.#moveHint && this.#moveHint === status.message) return solving.showSolution();
    await session.settled;
    const { verdict } = session.view ?? {};
    if (solving.signal.aborted || solving.isSolved) return;
    if (!verdict || !solving.brief) return status.tell(say("The game is still loading. Ask again in a moment."), "wait");
    if (this.#stage < AIM) {
      const news = this.#give(AIM, false);
      // The aim may be out of reach from here.
      const text = sentences(verdict.undo > 0 && verdict.advice, solving.brief.aim);
      return status.tell(text, "plain", more(isRated ? say("Show move (no credit)") : say("Show move")), news);
    }
    if (!verdict.undo) table.suggest(verdict.move);
    const solution = offer(say("Show solution"), () => this.next());
    status.tell(verdict.advice, "plain", solution, solving.decide({ result: "helped" }));
    this.#moveHint = status.message;
  }

  /**
   * @param {number} stage
   * @param {boolean} isFree
   */
  #give(stage, isFree) {
    const solving = this.#solving;
    this.#stage = stage;
    if (isFree || solving.outcome) return "";
    if (solving.stake === "streak") return solving.decide({ result: "helped" });
    keepHelp(solving.puzzle.id, (this.#paid = Math.max(this.paid, stage)));
    return "";
  }
}

/** @param {import("./solving.js").Stake} stake */
function warning(stake) {
  if (stake === "streak") return say("Any hint ends your streak, and counts as a miss.");
  if (stake === "today") return say("A hint will show in today’s result.");
  return say("With the theme, a solve earns ¾ of its credit; with the aim, ½; with a move, none.");
}
