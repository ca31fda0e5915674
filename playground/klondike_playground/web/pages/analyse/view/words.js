// What the review says at each place, and the buttons under it. A second try has its own words.

import { html } from "lit-html";
import { until } from "lit-html/directives/until.js";

import { withNames } from "../../../board/names.js";
import { visit } from "../../../game/arrival.js";
import { isTutorOn } from "../../../game/tutor.js";
import { offer } from "../../../session/status.js";
import { say, sayCount, sentences } from "../../../shared/messages.js";
import { preferences } from "../../../store/settings.js";

/** @typedef {import("../review.js").Review} Review */
/** @typedef {import("../review.js").Reply} Reply */
/** @typedef {import("../review.js").Note} Note */
/** @typedef {import("../../../game/offers.js").Offer} Offer */

/** A paragraph under the message's first sentence. @type {(text: string, ...extras: unknown[]) => unknown} */
const detail = (text, ...extras) => text && html`<span class="kd-detail">${withNames(text)} ${extras}</span>`;

/** @param {Note} note */
function headline({ mark, index, move }) {
  const names = { number: index + 1, move };
  if (mark === "mistake") return say("Move {number} ({move}) was a mistake.", names);
  return mark === "slip" ? say("Move {number} ({move}) was a small slip.", names) : say("Move {number} ({move}) was a good find.", names);
}

/** @type {(review: Review, reply: Reply) => void} */
export function tellOf(review, { verdict, chances, puzzles }) {
  const { status, session } = review.game;
  const { note, place } = review;
  const lesson = note && status.link("strategy", note.lesson, say("See the lesson"));
  const tone = !note ? "plain" : note.cause ? "warn" : "good";
  if (place.screen === "verdict") {
    const hindsight = html`<span class="kd-detail kd-hindsight">${until(review.hindsight.then(withNames))}</span>`;
    status.tell(verdict.headline, tone, detail(verdict.detail, lesson), hindsight, !review.tour.length && !note && tutorOffer(review));
  } else if (note) {
    status.tell(headline(note), tone, detail(sentences(note.remark, note.stakes), lesson));
  } else if (place.screen === "end") {
    const practice = sayCount("{count} mistake from this game is now a puzzle for you.", "{count} mistakes from this game are now puzzles for you.", puzzles.length);
    const hasPuzzles = puzzles.length > 0 && review.page.onward().puzzles;
    const more = hasPuzzles ? practice : say("“All moves” shows how your chance rose and fell.");
    status.tell(say("That is the end of the review."), "plain", detail(more), tutorOffer(review));
  } else {
    const chance = place.screen === "move" && say("Chance of winning: {chance}%.", { chance: chances[place.count] });
    status.tell(sentences(session.view?.told, chance));
  }
}

/** A player who has turned the tutor off is not asked again. @param {Review} review */
function tutorOffer(review) {
  const isOffered = review.page.onward().nextDeal && preferences().tutor === "auto" && !isTutorOn();
  const turnOn = offer(say("Turn it on"), () => review.turnTutorOn());
  return isOffered && detail(say("The tutor can warn you of a mistake as you make it."), turnOn);
}

/** @type {(review: Review, reply: Reply) => Offer[]} */
export function offersOf(review, reply) {
  const { note, place, attempt, tour } = review;
  const next = (isMain = false) => /** @type {Offer} */ ([say("Next"), () => review.next(), isMain]);
  if (place.screen === "astray") return [[say("Back to the review"), () => review.toMove(place.count), true]];
  if (!note) {
    const isLast = place.screen === "end" || (place.screen === "verdict" && !tour.length);
    return isLast ? waysOn(review, reply) : [next(true)];
  }
  if (!note.cause) return [next(true)];
  /** @type {Offer} */
  const showMe = [say("Show me"), () => review.showWay(note)];
  if (!attempt) return [[say("Try it again"), () => review.tryAgain(note), true], showMe, next()];
  const { judgement } = attempt;
  if (!judgement) return [showMe, next()];
  if (judgement.standing !== "mended") return [[say("Take it back"), () => attempt.takeBack(), judgement.takeBack], showMe, next()];
  const { here } = review.page.onward();
  return here ? [[say("Play from here"), here], next(true)] : [next(true)];
}

/**
 * The first that there is of these is the main one.
 * @type {(review: Review, reply: Reply) => Offer[]}
 */
function waysOn(review, { verdict, puzzles }) {
  const onward = review.page.onward();
  /** @type {[string, string | false | undefined][]} */
  const ways = [
    [say("Practise my mistakes"), puzzles.length > 0 && onward.puzzles],
    [say("Back to my game"), verdict.kind === "unfinished" && onward.game],
    [say("Next deal"), onward.nextDeal],
  ];
  /** @type {Offer[]} */
  const offers = ways.flatMap(([label, address]) => (address ? [[label, () => visit(address)]] : []));
  const [[label, action] = [say("Close the review"), review.page.close], ...others] = offers;
  return [[label, action, true], ...others];
}
