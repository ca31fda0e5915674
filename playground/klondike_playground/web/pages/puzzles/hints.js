// A puzzle's help: the theme, the aim, a move, and then the solution. The opening words say
// that it costs, and each stage says so of the next.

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
    // A stray tap must not end a streak.
    if (stake === "streak" && !this.#isWarned) {
      this.#isWarned = true;
      return status.tell(say("Any hint ends your streak, and counts as a miss."), "plain", more(say("Show theme")));
    }
    if (!this.#stage && theme) {
      const news = this.#give(THEME, isFree);
      const text = sentences(say("Theme: {theme}.", { theme: theme.label }), theme.summary);
      return status.tell(text, "plain", more(isRated ? say("Show aim (costs points)") : say("Show aim")), news);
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
      return status.tell(text, "plain", more(isRated ? say("Show move (costs more)") : say("Show move")), news);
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
