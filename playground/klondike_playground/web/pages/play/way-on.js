// What Play offers at the end of a game: New game, and another grade or the path's next step.
// A daily deal leads on to the rest of today instead.

import { visit } from "../../game/arrival.js";
import { dailyQuery } from "../../game/daily-deal.js";
import { say, sayCount, sentences } from "../../shared/messages.js";
import { dailyRecord, dayAfter } from "../../store/daily.js";
import { stampAt } from "../../store/days.js";
import { chooseGrade, gradeOnOffer } from "../../store/grades.js";
import { NEEDED, nextStep, pathSteps } from "../../store/path.js";
import { FIVE, todaysFive } from "../../store/puzzle-sets.js";
import { attempts, loadAttempts } from "../../store/puzzles.js";
import { savedGames } from "../../store/saved-games.js";
import { dealLike } from "./dealer.js";
import { GRADE_WORDS, offerText } from "./view/grades.js";

/** @typedef {import("../../game/offers.js").Offer} Offer */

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
  const rest = isWon && variant && opened.game.daily && (await restOfToday(opened.game.daily, variant, links));
  if (rest) return { text: rest.text, offers: [rest.offer, again] };
  const isGraded = variant && dealLike(opened, variants).pick === "winnable";
  const offer = isGraded && gradeOnOffer(variant.id);
  if (offer && offer.isHarder === isWon) {
    const accept = () => {
      chooseGrade(offer.grade);
      newGame();
    };
    return { text: offerText(offer), offers: [[say("Try “{grade}”", { grade: GRADE_WORDS[offer.grade][0] }), accept], again] };
  }
  if (!isWon) return { offers: [again] };
  const step = await nextStep(links);
  const draw = Number(opened.about.draw);
  if (step && (step.id === "games" || step.draw === draw)) return { text: tally(step.count), offers: [again] };
  const isJustDone = (await pathSteps(links)).some((each) => each.draw === draw && each.count === NEEDED.wins);
  const done = isJustDone && say("That makes three wins.");
  if (!step) return { text: sentences(done), offers: [again] };
  /** @type {Offer} */
  const onward = [step.label, () => visit(step.address)];
  // The main button is the one that the words propose. Whoever has passed the step by came to play.
  if (!done) return { offers: [again, onward] };
  return { text: sentences(done, say("Next step: {step}", { step: step.text })), offers: [onward, again] };
}

/**
 * What follows a daily deal's win: today's deal after yesterday's, and the puzzles after today's.
 * @param {string} date
 * @param {import("../../shared/protocol.js").VariantRecord} mode
 * @param {Record<string, string>} links
 * @returns {Promise<{text: string, offer: Offer} | undefined>}
 */
async function restOfToday(date, mode, { play, puzzles }) {
  await loadAttempts();
  const now = stampAt();
  const { days, streak } = dailyRecord(savedGames(), mode.id, now);
  const text = streak > 1 ? sayCount("{count} day in a row.", "{count} days in a row.", streak) : "";
  if (dayAfter(date, 1) === now.on && play && !days.get(now.on)?.winner) {
    return { text, offer: [say("Today’s deal"), () => visit(play + dailyQuery(now.on, mode))] };
  }
  if (date !== now.on || !puzzles || todaysFive(attempts(), date).done === FIVE) return undefined;
  return { text, offer: [say("Today’s five puzzles"), () => visit(`${puzzles}?set=today`)] };
}

/** The wins towards a step. There may be none, since the solver's is not the player's. */
function tally(count = 0) {
  if (!count) return "";
  return sayCount("That is {count} win. Can you make it three?", "That is {count} wins. Can you make it three?", count);
}
