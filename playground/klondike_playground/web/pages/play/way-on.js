// What Play offers at the end of a game: another deal, another grade, or the path's next step.

import { visit } from "../../game/arrival.js";
import { say } from "../../shared/messages.js";
import { chooseGrade, gradeOnOffer } from "../../store/grades.js";
import { nextStep, wonDeals } from "../../store/path.js";
import { dealLike } from "./dealer.js";
import { GRADE_WORDS, offerText } from "./view/grades.js";

/** @typedef {import("../../game/offers.js").Offer} Offer */

/** Whoever has won more than this, and passed the path by, came to play. */
const MOST_WINS_LED = 5;

/**
 * @param {Omit<import("../../game/arrival.js").Opened, "view">} opened the game that has ended
 * @param {boolean} isWon
 * @param {import("../../game/arrival.js").PageSettings} settings
 * @param {() => void} newGame deals another like it
 * @returns {Promise<import("../../game/whole-game.js").WayOn>}
 */
export async function wayOn(opened, isWon, { links, variants }, newGame) {
  /** @type {Offer} */
  const again = [say("New game"), newGame];
  const variant = variants.find(({ name }) => name === opened.about.rules);
  const isGraded = variant && dealLike(opened, variants).pick === "winnable";
  const offer = isGraded && gradeOnOffer(variant.id);
  if (offer && offer.isHarder === isWon) {
    const accept = () => {
      chooseGrade(offer.grade);
      newGame();
    };
    return { text: offerText(offer), offers: [[say("Try “{grade}”", { grade: GRADE_WORDS[offer.grade][0] }), accept], again] };
  }
  const step = isWon && (await nextStep(links));
  if (!step) return { offers: [again] };
  const text = say("Next step: {step}", { step: step.text });
  if (step.id === "games" || step.draw === Number(opened.about.draw)) return { text, offers: [again] };
  /** @type {Offer} */
  const onward = [step.label, () => visit(step.address)];
  return wonDeals().length > MOST_WINS_LED ? { offers: [again, onward] } : { text, offers: [onward, again] };
}
