// The grade of the next deal: the player's own choice, or Easy, and when to offer another.

import { prefer, preferences } from "./settings.js";
import { countedDeals } from "./statistics.js";

/** Easiest first. */
export const GRADES = ["easy", "medium", "hard", "expert"];
/** Winning steadily is this many wins in the last `RECENT` deals. */
const STEADY_WINS = 4;
const RECENT = 5;
export const RUN_OF_LOSSES = 3;

/** One of `GRADES`, or `any`, which an earlier release offered. */
export function chosenGrade() {
  const { grade, expert } = preferences();
  return expert === "on" ? "expert" : grade;
}

/** @param {string} grade */
export function chooseGrade(grade) {
  prefer("expert", grade === "expert" ? "on" : "off");
  if (grade !== "expert") prefer("grade", grade);
}

/**
 * The grade to offer in place of the chosen one, if any. Only the deals since the last of another
 * grade count. A step up is offered at every fourth win, so that it does not nag, and never to Expert.
 * @param {string} chosen
 * @param {{grade: string, isWon: boolean}[]} results oldest first
 * @returns {{grade: string, isHarder: boolean} | undefined}
 */
export function gradeToOffer(chosen, results) {
  const at = GRADES.indexOf(chosen);
  const since = results.map(({ grade }) => grade === chosen).lastIndexOf(false) + 1;
  const wins = results.slice(since).map(({ isWon }) => isWon);
  const winsIn = (/** @type {number} */ last) => wins.slice(-last).filter(Boolean).length;
  if (at > 0 && wins.length >= RUN_OF_LOSSES && winsIn(RUN_OF_LOSSES) === 0) return { grade: GRADES[at - 1], isHarder: false };
  const isSteady = wins.at(-1) && winsIn(RECENT) >= STEADY_WINS && winsIn(Infinity) % STEADY_WINS === 0;
  return isSteady && GRADES[at + 1] && GRADES[at + 1] !== "expert" ? { grade: GRADES[at + 1], isHarder: true } : undefined;
}

/**
 * What the saved games call for. A daily deal's grade is not the player's choice, so it has no say.
 * @param {string} variant its id, such as `draw1`
 */
export function gradeOnOffer(variant) {
  const results = [...countedDeals()].flatMap(([name, { entry, game: { grade, daily } }]) =>
    grade && !daily && name.startsWith(`${variant}:`) ? { grade, isWon: Boolean(entry.win) } : [],
  );
  return gradeToOffer(chosenGrade(), results);
}
