// What the review says at each place, and the buttons under it. A second try has its own words.

import { html } from "lit-html";
import { until } from "lit-html/directives/until.js";

import { withNames } from "../../../board/names.js";
import { visit } from "../../../game/arrival.js";
import { isTutorOn, turnTutorOn } from "../../../game/newcomer.js";
import { detail, offer, quietOffer } from "../../../session/status.js";
import { say, sayCount, sentences } from "../../../shared/messages.js";
import { preferences } from "../../../store/settings.js";

/** @typedef {import("../review.js").Review} Review */
/** @typedef {import("../review.js").Reply} Reply */
/** @typedef {import("../review.js").Note} Note */
/** @typedef {import("../../../game/offers.js").Offer} Offer */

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
    const hindsight = html`<span class="kd-detail kd-hindsight">${until(review.awaitedHindsight.then((found) => hindsightView(review, found)))}</span>`;
    status.tell(verdict.headline, tone, detail(verdict.detail, lesson), hindsight);
  } else if (review.isAtWayBack) {
    const outlook = review.hindsight?.needsLuck
      ? say("Here, before move {number}, it would take luck to win.", { number: place.count + 1 })
      : say("Here, before move {number}, the game can still be won.", { number: place.count + 1 });
    status.tell(outlook, "plain", detail(review.hindsight?.wayBack ?? ""));
  } else if (note) {
    const lostIt = note.index === review.wayBack && review.hindsight?.finding === "lost-at" && review.hindsight.wayBack;
    status.tell(headline(note), tone, detail(sentences(note.remark, lostIt || note.stakes), lesson));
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

/** Under a move to try again, the way back is offered beside its words. @type {(review: Review, found: Review["hindsight"]) => unknown} */
function hindsightView(review, found) {
  const { featured, wayBack } = review;
  const isOffered = featured && wayBack !== undefined && wayBack !== featured.index;
  return [withNames(found?.text ?? ""), " ", isOffered ? quietOffer(...goingBack(review, wayBack)) : ""];
}

/** @type {(review: Review, count: number) => [string, () => unknown]} */
const goingBack = (review, count) => [say("Go to move {number}", { number: count + 1 }), () => review.toMove(count)];

/** Only where it would have spoken. A player who has turned it off is not asked again. @param {Review} review */
function tutorOffer(review) {
  const hasMistake = review.reply?.notes.some(({ mark }) => mark === "mistake");
  const isOffered = hasMistake && review.page.onward().nextDeal && preferences().tutor === "auto" && !isTutorOn();
  const turnOn = offer(say("Turn it on"), () => turnTutorOn(review.game.status));
  return isOffered && detail(say("The tutor can warn you of a mistake as you make it."), turnOn);
}

/** @type {(review: Review, reply: Reply) => Offer[]} */
export function offersOf(review, reply) {
  const { note, place, attempt, tour, wayBack } = review;
  const { here } = review.page.onward();
  const playOn = () => /** @type {Offer[]} */ (here ? [[say("Play from here"), here]] : []);
  const next = (isMain = false) => /** @type {Offer} */ ([say("Next"), () => review.next(), isMain]);
  if (place.screen === "astray") return [[say("Back to the review"), () => review.toMove(place.count), true], ...playOn()];
  const needsLuck = review.hindsight?.needsLuck;
  if (review.isAtWayBack) {
    /** @type {Offer} */
    const showWin = [say("Show a win"), () => review.showWin()];
    return withMain(review, [...(needsLuck ? newGame(review) : []), ...playOn(), showWin, next()]);
  }
  if (place.screen === "verdict" && !note && wayBack !== undefined) {
    const back = goingBack(review, wayBack);
    return withMain(review, needsLuck ? [...newGame(review), back] : [back, ...newGame(review)]);
  }
  if (!note) {
    const isLast = place.screen === "end" || (place.screen === "verdict" && !tour.length);
    return isLast ? withMain(review, waysOn(review, reply)) : [next(true)];
  }
  if (!note.cause) return [next(true)];
  /** @type {Offer} */
  const showMe = [say("Show me"), () => review.showWay(note)];
  if (!attempt) return [[say("Try it again"), () => review.tryAgain(note), true], showMe, next()];
  const { judgement } = attempt;
  if (!judgement) return [showMe, next()];
  // Whoever has mended the move that cost them the game wants that game back.
  const isRescue = reply.verdict.kind !== "won" && note === review.featured;
  if (judgement.standing === "mended") return isRescue ? withMain(review, [...playOn(), next()]) : [...playOn(), next(true)];
  /** @type {Offer} */
  const takeBack = [say("Take it back"), () => attempt.takeBack()];
  return withMain(review, judgement.takeBack ? [takeBack, showMe, next()] : [showMe, takeBack, next()]);
}

/** @type {(review: Review) => Offer[]} */
function newGame(review) {
  const { nextDeal } = review.page.onward();
  return nextDeal ? [[say("New game"), () => visit(nextDeal)]] : [];
}

/** @type {(review: Review, reply: Reply) => Offer[]} */
function waysOn(review, { verdict, puzzles }) {
  const onward = review.page.onward();
  const finding = review.hindsight?.finding;
  const goesOn = verdict.kind === "unfinished" ? review.wayBack === undefined : verdict.kind !== "won" && finding === "still-winnable";
  /** @type {[string, string | false | undefined][]} */
  const ways = [
    [say("Practise my mistakes"), puzzles.length > 0 && onward.puzzles],
    [say("Back to my game"), onward.laterGame || (goesOn && onward.game)],
  ];
  /** @type {Offer[]} */
  const offers = ways.flatMap(([label, address]) => (address ? [[label, () => visit(address)]] : []));
  return [...offers, ...newGame(review)];
}

/** The first way on is the main one. @type {(review: Review, offers: Offer[]) => Offer[]} */
function withMain(review, offers) {
  const [[label, action] = [say("Close the review"), review.page.close], ...others] = offers;
  return [[label, action, true], ...others];
}
