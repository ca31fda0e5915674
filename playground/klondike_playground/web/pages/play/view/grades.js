// The grades in words.

import { say, sayIn } from "../../../shared/messages.js";

/** Each one's name, and what it promises. @type {Record<string, [string, string]>} */
export const GRADE_WORDS = {
  easy: [say("Easy"), say("Simple play usually wins it")],
  medium: [say("Medium"), say("Good habits often win it")],
  hard: [say("Hard"), say("Takes planning, or the hints")],
  expert: [say("Expert"), say("Winnable, but expect to undo")],
  any: [sayIn("difficulty", "Any"), say("Easy, Medium or Hard")],
};

/** @param {{grade: string, isHarder: boolean}} offer */
export function offerText({ grade, isHarder }) {
  const [name] = GRADE_WORDS[grade];
  return isHarder
    ? say("You are winning steadily. Ready for “{grade}”?", { grade: name })
    : say("These deals have been tough. Try a step down, to “{grade}”?", { grade: name });
}
